#include "core/cascade/detail/route.h"

namespace pw::cascade::detail {

Route::Route(Size area, int visible, int bandRows, int matchSize)
    : area_(area), visible_(visible), bands_(std::max(1, visible / bandRows)), matchSize_(matchSize), lag_(matchSize) {}

int Route::goal(Front front) const {
    return inLastBand(front) ? area_.rows : floor({.band = front.band + 1});
}

Front Route::after(Front front, const Stacks& stacks, Placement placement) const {
    const int height = goal(front);
    const auto room = [&](int column) { return std::max(0, height - stacks.height(along(front, column))); };
    const auto [from, to] = std::minmax({along(front, placement.firstColumn()), along(front, placement.lastColumn())});
    for (; front.first < from - lag_; ++front.first) {
        front.waste += room(front.first);
    }
    // A full column is a wall, and the chain goes on at one side of it only.
    for (int wall = from; inLastBand(front) && wall <= std::min(to, front.last); ++wall) {
        if (room(wall) > 0) {
            continue;
        }
        int behind = 0;
        for (int column = front.first; column < wall; ++column) {
            behind += room(column);
        }
        const int ahead = area_.cells() - stacks.blockCount() - front.waste - behind;
        if (wall > std::max(from, front.first) && (wall == to || behind > ahead)) {
            front.waste += ahead;
            front.last = wall - 1;
        } else {
            front.waste += behind;
            front.first = wall + 1;
        }
    }
    while (front.first <= front.last && room(front.first) == 0) {
        ++front.first;
    }
    if (front.first > front.last && !inLastBand(front)) {
        return {.band = front.band + 1, .last = front.last};
    }
    return front;
}

std::optional<int> Route::cost(Front front, const Stacks& stacks, Placement placement) const {
    const bool last = inLastBand(front);
    const int height = goal(front);
    const int ceiling = last ? height : std::min(height + matchSize_, area_.rows - 1);
    int cost = 0;
    for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
        const int place = along(front, column);
        if (place < (last ? front.first : 0) || place > front.last) {
            return std::nullopt;
        }
        const int blocks = placement.blocksIn(column);
        const int newHeight = stacks.height(column) + blocks;
        if (newHeight > ceiling) {
            return std::nullopt;
        }
        cost += blocks * std::abs(place - front.first) + 2 * std::clamp(newHeight - height, 0, blocks);
    }
    return cost;
}

} // namespace pw::cascade::detail
