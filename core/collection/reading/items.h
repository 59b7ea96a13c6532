// Finds the puzzles among the words of a line, by asking every game's item forms about each word.
#pragma once

#include "core/collection/reading/context.h"

namespace pw {

struct FoundItem {
    std::string_view word;
    const GameFormat<ItemFormat>* owner = nullptr; ///< Null for a link that no game knows.
    FormatMatch match = FormatMatch::Yes;
    std::vector<std::string> kinds; ///< When several games claim a link alike, and the user has not chosen.

    bool is(ItemFormat::Shape shape) const { return owner != nullptr && owner->reader->shape == shape; }
};

class ItemFinder {
public:
    explicit ItemFinder(const ReadContext& context) : context_(context) {}

    /// The first item in `rest`, which is the end of `line`. `first` says that no item stands before it.
    std::optional<FoundItem> find(std::string_view line, std::string_view rest, bool first) const;
    /// The first item of a line, passing over links that no game knows.
    std::optional<FoundItem> findKnown(std::string_view line) const;
    bool holdsItem(std::string_view line) const;

    /// Whether a word says no more than what form follows it, as "FEN" does.
    bool namesFormat(std::string_view word) const;
    /// What a link starts with, if the word is the rest of one.
    std::optional<std::string_view> urlPrefixOf(std::string_view word) const;
    /// For a line without an item: a link's code without its address, or an item with a slip that hides it.
    std::optional<Error> findNearMiss(const TextLine& line) const;
    Error unknownLink(const TextLine& line, std::string_view link) const;

private:
    FoundItem ownerOfLink(std::string_view link, std::string_view line) const;

    const ReadContext& context_;
};

} // namespace pw
