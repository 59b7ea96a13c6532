// The eight ways to turn or mirror a rectangular board.
#pragma once

#include "core/common/geometry.h"

#include <array>

namespace pw {

/// The flips come first, and then the transposition.
struct Symmetry {
    bool flipsRows = false;
    bool flipsColumns = false;
    bool transposes = false;

    /// Whether left turns become right turns.
    constexpr bool mirrors() const { return (flipsRows != flipsColumns) != transposes; }
    constexpr Size of(Size size) const { return transposes ? Size{size.columns, size.rows} : size; }
    constexpr Cell of(Cell cell, Size size) const {
        const int row = flipsRows ? size.rows + 1 - cell.row : cell.row;
        const int column = flipsColumns ? size.columns + 1 - cell.column : cell.column;
        return transposes ? Cell{column, row} : Cell{row, column};
    }
    /// The place of a cell's image, counted along the rows from 0.
    constexpr int placeOf(Cell cell, Size size) const {
        const Cell image = of(cell, size);
        return (image.row - 1) * of(size).columns + image.column - 1;
    }
};

inline constexpr std::array<Symmetry, 8> kSymmetries{{{false, false, false},
                                                      {false, true, false},
                                                      {true, false, false},
                                                      {true, true, false},
                                                      {false, false, true},
                                                      {false, true, true},
                                                      {true, false, true},
                                                      {true, true, true}}};

} // namespace pw
