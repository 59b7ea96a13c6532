// The normalising stage for grids. However one was laid out, it becomes rows of cells that keep their places.
#pragma once

#include "core/game/reading.h"
#include "core/text/cells.h"

#include <functional>

namespace pw {

/// What a game's grids are made of.
struct Alphabet {
    /// The character that stands for a cell, with '.' for an empty one. The usual empty marks are never asked about.
    std::optional<char> (*letterOf)(std::string_view cell);
    std::string_view choices; ///< What a cell should have been, for messages.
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
    explicit Table(const Lines& lines) : start(lines.peek()), rest(lines) {}

    TextLine start;
    Lines rest;
    std::string name;
    std::string notes;
    bool counted = false;
    std::vector<Row> rows;
    /// A character for each cell of each row, with '?' for one that is not in the alphabet.
    std::vector<std::string> letters;
    std::optional<Axis> rowAxis;
    std::optional<Axis> columnAxis;
    /// The first reason why this is no grid of the game.
    std::optional<Error> fault;
    std::vector<Problem> warnings;
    std::vector<std::string_view> lostOnSave;
};

/// The grid at `lines`, with its title and its size or count. It ends before a line that `isItem` accepts.
Table tableAt(const Lines& lines, const Alphabet& alphabet, const std::function<bool(const TextLine&)>& isItem = {});

} // namespace pw
