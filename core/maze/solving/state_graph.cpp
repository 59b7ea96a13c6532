#include "core/maze/solving/state_graph.h"

namespace pw::maze {

StateGraph::StateGraph(const Maze& maze)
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
    if (const State state = follow({*maze.entrance, Turn::Forward}); size_.contains(state.cell)) {
        first_ = idOf(state, size_);
    }
}

StateGraph StateGraph::withEveryArrow(Maze maze) {
    constexpr Signs kEveryArrow = 0xFFF;
    maze.signs = {maze.size(), kEveryArrow};
    return StateGraph(maze);
}

Maze StateGraph::addedTo(Maze maze) const {
    for (int column = 1; column <= size_.columns; ++column) {
        Grid<Signs>::Column signs = maze.signs.column(column);
        std::transform(signs.begin(), signs.end(), signs_.begin() + idOf({{1, column}}, size_) / 4, signs.begin(),
                       std::bit_or<Signs>());
        maze.signs.setColumn(column, std::move(signs));
    }
    return maze;
}

} // namespace pw::maze
