// Cascades the plain way, by scanning the whole grid at every step, for tests to compare the engine with.
#pragma once

#include "core/cascade/chain.h"

#include <algorithm>
#include <array>
#include <set>

namespace pw::test {

class PlainCascade {
public:
    struct Result {
        std::vector<int> cleared;
        std::vector<int> scores;
        std::vector<std::string> start;
        std::vector<std::string> final;
        std::vector<std::vector<int>> clearingSteps; ///< Row by row, as `start`.
    };

    explicit PlainCascade(const cascade::Field& field)
        : rules_(field.rules), size_(field.size), hidden_(field.hidden()), tiles_(size_.cells()) {
        for (int index = 0; index < size_.cells(); ++index) {
            const char block = field.blocks->at({index / size_.columns + 1, index % size_.columns + 1});
            tiles_[index].block = rules_.puyo && block == cascade::kPuyoGarbage ? cascade::kGarbage : block;
        }
        fall();
        for (int index = 0; index < size_.cells(); ++index) {
            tiles_[index].origin = index;
        }
    }

    Result run() {
        Result result{.start = rows()};
        result.clearingSteps.assign(size_.rows, std::vector(size_.columns, cascade::kNever));
        while (step(result)) {
            fall();
        }
        result.final = rows();
        return result;
    }

private:
    struct Tile {
        char block = cascade::kEmpty;
        int origin = 0;
    };
    /// Here rows and columns count from 0.
    using Cells = std::vector<Cell>;

    static std::array<Cell, 4> around(Cell cell) {
        const auto [row, column] = cell;
        return {{{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}};
    }

    int indexOf(Cell cell) const { return cell.row * size_.columns + cell.column; }

    char seen(Cell cell) const {
        const bool inside =
            cell.row >= hidden_ && cell.row < size_.rows && cell.column >= 0 && cell.column < size_.columns;
        return inside ? tiles_[indexOf(cell)].block : cascade::kEmpty;
    }

    std::vector<std::string> rows() const {
        std::vector<std::string> rows(size_.rows);
        for (int index = 0; index < size_.cells(); ++index) {
            rows[index / size_.columns] += tiles_[index].block;
        }
        return rows;
    }

    void fall() {
        for (int column = 0; column < size_.columns; ++column) {
            for (int row = size_.rows - 1, landing = row; row >= 0; --row) {
                if (tiles_[indexOf({row, column})].block != cascade::kEmpty) {
                    std::swap(tiles_[indexOf({row, column})], tiles_[indexOf({landing--, column})]);
                }
            }
        }
    }

    void addGroup(Cell first, std::vector<char>& visited, std::vector<Cells>& matches) {
        cells_ = {first};
        visited[indexOf(first)] = 1;
        for (std::size_t done = 0; done < cells_.size(); ++done) {
            for (const Cell next : around(cells_[done])) {
                if (seen(next) == seen(first) && visited[indexOf(next)] == 0) {
                    visited[indexOf(next)] = 1;
                    cells_.push_back(next);
                }
            }
        }
        if (std::ssize(cells_) >= rules_.matchSize) {
            matches.push_back(cells_);
        }
    }

    void addRectangle(Cell corner, Size size, std::vector<Cells>& matches) {
        cells_.clear();
        for (int index = 0; index < size.cells(); ++index) {
            cells_.push_back({corner.row + index / size.columns, corner.column + index % size.columns});
            if (seen(cells_.back()) != seen(corner)) {
                return;
            }
        }
        matches.push_back(cells_);
    }

    std::vector<Cells> matches() {
        std::vector<Cells> matches;
        std::vector<char> visited(tiles_.size());
        for (Cell cell; cell.row < size_.rows; ++cell.row) {
            for (cell.column = 0; cell.column < size_.columns; ++cell.column) {
                if (seen(cell) == cascade::kEmpty || seen(cell) == cascade::kGarbage || visited[indexOf(cell)] != 0) {
                    continue;
                }
                if (rules_.shape == cascade::Shape::Group) {
                    addGroup(cell, visited, matches);
                } else if (rules_.shape == cascade::Shape::Square) {
                    addRectangle(cell, {2, 2}, matches);
                } else {
                    addRectangle(cell, {1, rules_.matchSize}, matches);
                    addRectangle(cell, {rules_.matchSize, 1}, matches);
                }
            }
        }
        return matches;
    }

    int score(const std::vector<Cells>& groups, int step, int cleared) const {
        int bonus = step < 4 ? std::array{0, 8, 16}[step - 1] : 32 * (step - 3);
        std::set<char> colors;
        for (const Cells& group : groups) {
            const int blocks = static_cast<int>(group.size());
            bonus += blocks == 4 ? 0 : blocks > 10 ? 10 : blocks - 3;
            colors.insert(seen(group.front()));
        }
        bonus += colors.size() == 1 ? 0 : 3 << std::min<std::size_t>(colors.size() - 2, 3);
        return 10 * cleared * std::clamp(bonus, 1, 999);
    }

    bool step(Result& result) {
        const std::vector<Cells> found = matches();
        std::set<Cell> gone;
        for (const Cells& match : found) {
            gone.insert(match.begin(), match.end());
        }
        if (gone.empty()) {
            return false;
        }
        const int number = static_cast<int>(result.cleared.size()) + 1;
        result.cleared.push_back(static_cast<int>(gone.size()));
        result.scores.push_back(rules_.scored() ? score(found, number, result.cleared.back()) : 0);
        for (const Cell cell : std::set(gone)) {
            std::ranges::copy_if(around(cell), std::inserter(gone, gone.end()),
                                 [this](Cell next) { return seen(next) == cascade::kGarbage; });
        }
        for (const Cell cell : gone) {
            Tile& tile = tiles_[indexOf(cell)];
            tile.block = cascade::kEmpty;
            result.clearingSteps[tile.origin / size_.columns][tile.origin % size_.columns] = number;
        }
        return true;
    }

    cascade::Rules rules_;
    Size size_;
    int hidden_;
    std::vector<Tile> tiles_; ///< Row by row from the top.
    Cells cells_;
};

/// The steps that the blocks take under the field's rules.
inline int plainLength(cascade::Field field, const cascade::Blocks& blocks) {
    field.blocks = blocks;
    return static_cast<int>(PlainCascade(field).run().cleared.size());
}

inline cascade::Field fieldOf(std::string_view rules, Size size, std::optional<int> hiddenRows = {},
                              std::optional<int> colors = {}) {
    return {size, cascade::rulesNamed(rules).value(), hiddenRows, colors};
}

} // namespace pw::test
