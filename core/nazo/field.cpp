#include "core/nazo/field.h"

#include "core/common/error.h"
#include "core/common/messages.h"

#include <algorithm>

namespace pw::nazo {

std::string wordFor(Block block) {
    const std::array words{msg("red"),    msg("green"),   msg("blue"),         msg("yellow"),
                           msg("purple"), msg("garbage"), msg("hard garbage"), msg("empty")};
    return words[std::min(kBlocks.find(block), kBlocks.size())];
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
        throw Error(msg("a Nazo Puyo field has at most 13 rows, but this has {}", top));
    }
    Field field;
    for (int row = 1; row <= top; ++row) {
        const std::string& blocks = rows[top - row];
        if (blocks.size() != kColumns) {
            throw Error(msg("expected a row of 6 cells, but found {}", inQuotes(blocks)));
        }
        for (int column = 1; column <= kColumns; ++column) {
            const Block block = blocks[column - 1];
            if (block != kEmpty && kBlocks.find(block) == std::string_view::npos) {
                throw Error(msg("expected only R, G, B, Y, P, #, H and . in a row, but found {}", inQuotes(blocks)));
            }
            field.set({row, column}, block);
        }
    }
    return field;
}

} // namespace pw::nazo
