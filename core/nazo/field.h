// The blocks of a Nazo Puyo field: six columns of thirteen rows. Row 1 is the floor.
#pragma once

#include "core/common/geometry.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace pw::nazo {

inline constexpr int kColumns = 6;
inline constexpr int kRows = 13;
/// Blocks above this row neither match nor vanish.
inline constexpr int kVisibleRows = 12;
inline constexpr Size kFieldSize{kRows, kColumns};
/// Pairs enter here, so the game is lost when this column fills the visible rows.
inline constexpr int kEntryColumn = 3;
inline constexpr int kMatchSize = 4;

/// One of kColors, or one of the three below.
using Block = char;
inline constexpr std::string_view kColors = "RGBYP";
inline constexpr Block kEmpty = '.';
inline constexpr Block kGarbage = '#';
inline constexpr Block kHard = 'H';
inline constexpr std::string_view kBlocks = "RGBYP#H";

constexpr bool isColor(Block block) {
    return block != kEmpty && block != kGarbage && block != kHard;
}

/// "red", "garbage", "hard garbage"
std::string wordFor(Block block);

/// For each column, the row of its top block, or 0.
using Heights = std::array<int, kColumns>;

class Field {
public:
    Field() { blocks_.fill(kEmpty); }

    Block at(Cell cell) const { return blocks_[indexOf(cell)]; }
    void set(Cell cell, Block block) { blocks_[indexOf(cell)] = block; }
    /// The row of the column's top block, even one in mid-air; 0 for an empty column.
    int height(int column) const;
    Heights heights() const;
    bool empty() const { return *this == Field(); }

    auto operator<=>(const Field&) const = default;

private:
    static int indexOf(Cell cell) { return (cell.column - 1) * kRows + cell.row - 1; }

    std::array<Block, kFieldSize.cells()> blocks_;
};

/// Every cell, column by column from the floor up.
inline constexpr auto kCells = [] {
    std::array<Cell, kFieldSize.cells()> cells;
    for (int index = 0; index < kFieldSize.cells(); ++index) {
        cells[index] = {index % kRows + 1, index / kRows + 1};
    }
    return cells;
}();

constexpr std::array<Cell, 4> sidesOf(Cell cell) {
    return {{{cell.row + 1, cell.column},
             {cell.row, cell.column + 1},
             {cell.row - 1, cell.column},
             {cell.row, cell.column - 1}}};
}

/// Top row first, without the empty rows at the top.
std::vector<std::string> rowsOf(const Field& field);
/// From up to thirteen rows of six blocks, top row first. Throws Error for any other rows.
Field fieldFrom(const std::vector<std::string>& rows);

} // namespace pw::nazo
