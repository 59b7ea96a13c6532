// What a game provides to have one of its text forms recognised, read and written.
#pragma once

#include "core/game/reading/collector.h"
#include "core/game/reading/table.h"

#include <span>
#include <variant>

namespace pw {

/// How sure a form is that some text is its own. A mistyped puzzle is claimed too, so that it gets its error.
enum class Claim : std::uint8_t { No, Maybe, Yes };

/// A form that takes a whole file, as a contest's input does.
struct FileFormat {
    bool (*fits)(const Lines& lines);
    void (*read)(const Lines& lines, Collector& collector);
};

/// A puzzle that stands on a line of a post, perhaps among others and among words.
struct Item {
    TextLine line;
    /// The word or link that was claimed. The form extends it over whatever else it reads of the line.
    std::string_view text;
    /// What stands between it and the last item, or the start of the line.
    std::string_view before;
    /// The form takes the lines that go on with the puzzle.
    Lines below;
    std::optional<TextLine> title;
    /// A lone number above. The form resets it if it is a count; otherwise it names the puzzle.
    std::optional<TextLine> number;
    std::string notes;
    /// A warning that something was left out which a game with a weaker claim would have read.
    std::string doubt;

    std::string_view after() const { return line.text.substr(text.data() + text.size() - line.text.data()); }
};

/// A form whose puzzles are items of a post, where those of all games may be mixed.
struct ItemFormat {
    enum class Shape : std::uint8_t {
        /// Asked about links. The game that the user named wins with any claim, and otherwise the surest does.
        Link,
        /// Asked about other words. Maybe counts only where no prose leads up to the word.
        Word,
        /// As Word, but one to a line, and Maybe counts only at its start.
        Line,
    };

    Shape shape;
    /// `after` is the rest of the line.
    Claim (*claims)(std::string_view word, std::string_view after);
    /// Throws Error.
    AnyValue (*read)(Item& item, Collector& collector);
};

/// A form that is rows of cells, so that each grid of a file is told by its own cells.
struct GridFormat {
    Alphabet alphabet;
    /// Whether the table can only be this game's. One with a fault may be claimed, to have that reported.
    bool (*claims)(const Table& table);
    /// The table has no fault. Throws Error.
    AnyValue (*read)(const Table& table, Collector& collector);
};

/// A puzzle's place in the text that is being written, and what its form has to say about it.
struct Slot {
    std::string_view name;
    std::size_t index = 0;
    std::size_t count = 0;
    std::vector<std::string> losses;
    std::vector<std::string> warnings;
};

struct Format {
    std::string_view name;
    std::string_view title; ///< For people.
    /// Of the forms that fit a text's opening lines, the lowest rank is final. Grids come after all others.
    int rank;
    std::variant<FileFormat, ItemFormat, GridFormat> reader;
    /// One puzzle, in whole lines. Throws Error for a position that the form cannot hold. See `kWriter`.
    std::string (*write)(const AnyValue& position, Slot& slot);
    /// Whether its name goes above a puzzle even in text that is meant for other programs.
    bool alwaysTitled = false;

    bool bare() const { return std::holds_alternative<GridFormat>(reader); }
};

/// A link cannot be mistaken for anything else.
inline constexpr int kLinkRank = 0;

template <typename Position>
Position positionTakenBy(std::string (*write)(const Position&, Slot&));

/// A form's `write`, from a function that takes the game's own type of position.
template <auto Write>
inline constexpr auto kWriter =
    +[](const AnyValue& position, Slot& slot) { return Write(position.as<decltype(positionTakenBy(Write))>(), slot); };

} // namespace pw
