// Finds the puzzles among the words of a line, by asking every game's item forms about each word.
#pragma once

#include "core/game/format.h"

namespace pw {

struct GameFormat {
    std::string_view kind;
    const Format* form = nullptr;
};

class ItemFinder {
public:
    struct Found {
        std::string_view word;
        GameFormat owner; ///< Without a form for a link that no game knows.
        Claim claim = Claim::Yes;
        /// The owner's kind and those of weaker claims, when there are any and the user has not chosen.
        std::vector<std::string> kinds;

        bool is(ItemFormat::Shape shape) const {
            return owner.form != nullptr && std::get<ItemFormat>(owner.form->reader).shape == shape;
        }
    };

    /// `forms` are in order of rank. `chosen` is the kind that the user named, or empty.
    ItemFinder(const std::vector<GameFormat>& forms, std::string_view chosen);

    /// The first item in the rest of a line. `opensLine` says that no item stands before it.
    std::optional<Found> find(std::string_view rest, bool opensLine) const;
    /// As `find`, but passing over links that no game knows.
    std::optional<Found> findKnown(std::string_view line) const;
    /// Whether the line has an item beyond doubt, or is nothing but a link.
    bool holdsItem(std::string_view line) const;
    /// Whether a word says no more than what form follows it, as "FEN" does.
    bool namesForm(std::string_view word) const;
    Error unknownLink(const TextLine& line, std::string_view link) const;

private:
    Found ownerOfLink(std::string_view link, std::string_view after) const;

    std::vector<GameFormat> forms_;
    std::string_view chosen_;
};

} // namespace pw
