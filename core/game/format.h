// What a game provides to have one of its text forms recognised, read and written.
#pragma once

#include "core/game/collector.h"
#include "core/text/grid/table.h"

#include <span>
#include <variant>

namespace pw {

/// How sure a form is that some text is its own. A mistyped puzzle is claimed too, so that it gets its error.
enum class FormatMatch : std::uint8_t { No, Maybe, Yes };

/// A form of several lines that is told by its first few, as a contest's input is.
struct BlockFormat {
    bool (*opens)(const Lines& lines);
    /// Takes one puzzle, or one list of them, and adds it. Throws Error.
    void (*read)(Lines& lines, Collector& collector);
    /// Otherwise a line above is a note.
    bool takesTitle = false;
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
    /// The line above, unless it is part of a puzzle. The form resets it if it belongs to this one.
    std::optional<TextLine> above;
    std::string notes;
    bool statesMover = false;

    std::string_view after() const { return textAfter(line.text, text); }
};

/// A form whose puzzles are items of a post, where those of all games may be mixed.
struct ItemFormat {
    enum class Shape : std::uint8_t {
        /// Asked about links. The game that the user named wins with any claim, and otherwise the surest does.
        /// Between two that are as sure, the user is asked.
        Link,
        /// Asked about other words. Maybe counts only where no prose leads up to the word.
        Word,
        /// As Word, but one to a line, and Maybe counts only at its start.
        Line,
    };

    Shape shape;
    /// `word` is a view into `line`.
    FormatMatch (*match)(std::string_view word, std::string_view line);
    /// Throws Error.
    AnyValue (*read)(Item& item, Collector& collector);
    /// What a link starts with, if the word is the part of one that follows its "?". May be null.
    std::optional<std::string_view> (*urlPrefixOf)(std::string_view word) = nullptr;
    /// A site whose links hold a word in this form.
    std::string_view site;
};

/// A form that is rows of cells, so that each grid of a file is told by its own cells.
struct GridFormat {
    Alphabet alphabet;
    /// Whether the table can only be this game's. One with a fault may be claimed, to have that reported.
    bool (*match)(const Table& table);
    /// The table has no fault. Throws Error.
    AnyValue (*read)(const Table& table);
};

/// A puzzle's place in the text that is being written, and what its form has to say about it.
struct WriteContext {
    std::string_view name;
    std::size_t index = 0;
    std::size_t count = 0;
    std::vector<std::string> losses;
    std::vector<std::string> warnings;
};

struct Format {
    std::string_view name;
    std::string_view title; ///< For people, so `translatable`.
    /// Forms of one type are tried by ascending rank, and the first match wins.
    int rank;
    std::variant<BlockFormat, ItemFormat, GridFormat> reader;
    /// One puzzle, in whole lines. Throws Error for a position that the form cannot hold. See `kWriter`.
    std::string (*write)(const AnyValue& position, WriteContext& context);
    /// Whether its name goes above a puzzle even in text that is meant for other programs.
    bool alwaysTitled = false;

    bool isGrid() const { return std::holds_alternative<GridFormat>(reader); }
};

/// A link cannot be mistaken for anything else.
inline constexpr int kLinkRank = 0;

template <typename Position>
Position positionTakenBy(std::string (*write)(const Position&, WriteContext&));

/// A form's `write`, from a function that takes the game's own type of position.
template <auto Write>
inline constexpr auto kWriter = +[](const AnyValue& position, WriteContext& context) {
    return Write(position.as<decltype(positionTakenBy(Write))>(), context);
};

} // namespace pw
