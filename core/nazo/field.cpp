#include "core/nazo/field.h"

#include "core/text/lines.h"

namespace pw::nazo {

std::string_view wordFor(Block block) {
    constexpr std::array<std::string_view, kBlocks.size() + 1> kWords{"red",    "green",   "blue",         "yellow",
                                                                      "purple", "garbage", "hard garbage", "empty"};
    return kWords[std::min(kBlocks.find(block), kBlocks.size())];
}

int Field::height(int column) const {
    int row = kRows;
    while (row > 0 && at({row, column}) == kEmpty) {
        --row;
    }
    return row;
}

Heights Field::heights() const {
    Heights all{};
    for (int column = 1; column <= kColumns; ++column) {
        all[column - 1] = height(column);
    }
    return all;
}

std::vector<std::string> rowsOf(const Field& field) {
    const int top = std::ranges::max(field.heights());
    std::vector<std::string> rows(top, std::string(kColumns, kEmpty));
    for (const Cell cell : kCells) {
        if (cell.row <= top) {
            rows[top - cell.row][cell.column - 1] = field.at(cell);
        }
    }
    return rows;
}

Field fieldFrom(const std::vector<std::string>& rows) {
    const int top = static_cast<int>(rows.size());
    if (top > kRows) {
        throw Error("a Nazo Puyo field has at most 13 rows, but this has " + std::to_string(top));
    }
    Field field;
    for (int row = 1; row <= top; ++row) {
        const std::string& blocks = rows[top - row];
        if (blocks.size() != kColumns) {
            throw Error("expected a row of 6 cells, but found " + inQuotes(blocks));
        }
        for (int column = 1; column <= kColumns; ++column) {
            const Block block = blocks[column - 1];
            if (block != kEmpty && kBlocks.find(block) == std::string_view::npos) {
                throw Error("expected only R, G, B, Y, P, #, H and . in a row, but found " + inQuotes(blocks));
            }
            field.set({row, column}, block);
        }
    }
    return field;
}

} // namespace pw::nazo
