// However a grid was laid out, it becomes rows of cells that keep their places.
#pragma once

#include "core/text/grid/cells.h"

#include <functional>

namespace pw {

/// What a game's grids are made of.
struct Alphabet {
    /// The character that stands for a cell, with '.' for an empty one. The usual empty marks are never asked about.
    std::optional<char> (*letterOf)(std::string_view cell);
    /// What a cell should have been, for messages.
    std::string (*choices)();
    int maxSide = 0;
    /// Any letter or digit is a cell, so that words look like rows, and a lone number above is a count.
    bool open = false;

    std::optional<char> read(std::string_view cell) const { return isEmptyMark(cell) ? '.' : letterOf(cell); }
    bool has(std::string_view cell) const { return read(cell).has_value(); }
};

/// The coordinates along one side.
struct Axis {
    bool letters = false;
    int first = 0; ///< "a" is 1.
    int step = 0;
    bool operator==(const Axis&) const = default;
};

struct Table {
    /// The line of numbers above the rows.
    enum class Header : std::uint8_t { None, Dimensions, Number };

    explicit Table(const Lines& lines) : start(lines.peek()), rest(lines) {}

    TextLine start; ///< Below any title.
    Lines rest;
    bool endsAtTitle = false; ///< The first line of the rest touches the rows, and is not one of them.
    Header header = Header::None;
    std::string name; ///< Of an array's variable.
    std::string notes;
    std::vector<Row> rows;
    /// A character for each cell of each row, with '?' for one that is not in the alphabet.
    std::vector<std::string> letters;
    std::optional<Axis> rowAxis;
    std::optional<Axis> columnAxis;
    /// The first reason why this is no grid of the game.
    std::optional<Error> fault;
    std::vector<std::string> lostOnSave;
};

/// Whether a puzzle in some other format starts at a line, given the line above it.
using Boundary = std::function<bool(const Lines& at, const TextLine& above)>;

/// The grid at `lines`, with its size or count. A title above it is skipped.
Table tableAt(const Lines& lines, const Alphabet& alphabet, const Boundary& endsAt = {});

} // namespace pw
