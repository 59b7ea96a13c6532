#include "core/maze/detail/lattice.h"

namespace pw::maze {

Lattice::Lattice(const Maze& maze)
    : size_(maze.size()), goal_(idOf({*maze.goal}, size_) / 4), stride_{-1, size_.rows, 1, -size_.rows} {
    signs_.reserve(size_.cells());
    for (int column = 1; column <= size_.columns; ++column) {
        signs_.insert(signs_.end(), maze.signs.column(column).begin(), maze.signs.column(column).end());
    }
    const auto close = [this](Cell cell, Heading outward) {
        for (const Heading arriving : kHeadings) {
            if (const std::optional<Turn> turn = turnBetween(arriving, outward)) {
                signs_[idOf({cell}, size_) / 4] &= static_cast<Signs>(~bitOf(arriving, *turn));
            }
        }
    };
    for (int column = 1; column <= size_.columns; ++column) {
        close({1, column}, Heading::North);
        close({size_.rows, column}, Heading::South);
    }
    for (int row = 1; row <= size_.rows; ++row) {
        close({row, 1}, Heading::West);
        close({row, size_.columns}, Heading::East);
    }
    signs_[goal_] = 0;
}

} // namespace pw::maze
