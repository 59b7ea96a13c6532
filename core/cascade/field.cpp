#include "core/cascade/field.h"

namespace pw::cascade {

std::string nameOf(Rules rules) {
    if (rules.puyo) {
        return "puyo";
    }
    if (rules.shape == Shape::Square) {
        return "square";
    }
    return (rules.shape == Shape::Group ? "group" : "line") + std::to_string(rules.matchSize);
}

std::optional<Rules> rulesNamed(std::string_view name) {
    const std::vector<Rules> all = allRules();
    const auto found = std::ranges::find(all, name, nameOf);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

std::vector<Rules> allRules() {
    std::vector<Rules> all;
    for (const Shape shape : {Shape::Group, Shape::Line}) {
        for (int matchSize = 2; matchSize <= 9; ++matchSize) {
            all.push_back({shape, matchSize});
        }
    }
    all.push_back({Shape::Square, 4});
    all.push_back(kPuyoRules);
    return all;
}

std::string_view alphabetOf(Rules rules) {
    return rules.puyo ? "RGBYP" : "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
}

int Field::hidden() const {
    return std::clamp(hiddenRows.value_or(rules.puyo ? size.rows - kPuyoVisibleRows : 0), 0, size.rows);
}

std::string_view Field::palette() const {
    return alphabetOf(rules).substr(0, colors.value_or(rules.puyo ? 4 : 26));
}

std::vector<std::string> rowsOf(const Blocks& blocks) {
    const Size size = blocks.size();
    std::vector<std::string> rows(size.rows, std::string(size.columns, kEmpty));
    for (int column = 1; column <= size.columns; ++column) {
        for (int row = 1; row <= size.rows; ++row) {
            rows[row - 1][column - 1] = blocks.at({row, column});
        }
    }
    return rows;
}

Blocks blocksFrom(const std::vector<std::string>& rows) {
    std::vector<Blocks::Column> columns(rows.empty() ? 0 : rows.front().size(), Blocks::Column(rows.size()));
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            columns[column][row] = rows[row][column];
        }
    }
    return Blocks(std::move(columns));
}

} // namespace pw::cascade
