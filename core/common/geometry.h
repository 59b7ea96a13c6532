// Places and sizes on a rectangular board. Rows and columns count from 1.
#pragma once

#include <compare>
#include <string>

namespace pw {

/// Cells order by row, then by column.
struct Cell {
    int row = 0;
    int column = 0;

    auto operator<=>(const Cell&) const = default;
};

struct Size {
    int rows = 0;
    int columns = 0;

    constexpr int cells() const { return rows * columns; }
    constexpr bool contains(Cell cell) const {
        return cell.row >= 1 && cell.row <= rows && cell.column >= 1 && cell.column <= columns;
    }
    bool operator==(const Size&) const = default;
};

/// "(3,1)"
inline std::string toText(Cell cell) {
    return '(' + std::to_string(cell.row) + ',' + std::to_string(cell.column) + ')';
}

/// "13×6"
inline std::string toText(Size size) {
    return std::to_string(size.rows) + "×" + std::to_string(size.columns);
}

} // namespace pw
