#include "core/cascade/building/route.h"

#include <utility>

namespace pw::cascade::detail {

Route::Route(const Field& field) : size_(field.size), rules_(field.rules) {
    if (rules_.shape == Shape::Square) {
        return; // Each turn at the side would cost a square, so one band is all.
    }
    // Thin bands are quickest. Lines need more height to come out even, since a column takes one block or many.
    const int matchSize = rules_.matchSize;
    const bool lines = rules_.shape == Shape::Line;
    const int bandRows = lines ? 2 * matchSize : matchSize;
    const int lastBandRows = lines ? 15 * matchSize / 4 : 2 * matchSize;
    lowerRows_ = std::max(0, size_.rows - field.hidden() - lastBandRows);
    lowerBands_ = lowerRows_ / bandRows;
    overshoot_ = lines ? matchSize + 1 : matchSize;
}

int Route::room(Front front, const Stacks& stacks, int place) const {
    return std::max(0, goal(front) - stacks.height(along(front, place)));
}

int Route::roomBefore(Front front, const Stacks& stacks, int place) const {
    int cells = 0;
    for (int earlier = front.first; earlier < place; ++earlier) {
        cells += room(front, stacks, earlier);
    }
    return cells;
}

/// A full column is a wall, and the chain goes on at one side of it only.
Front Route::besideWall(Front front, const Stacks& stacks, int wall, bool endsAtWall) const {
    const int behind = roomBefore(front, stacks, wall);
    const int ahead = stacks.room() - front.abandoned - behind;
    if (behind > (endsAtWall ? 0 : ahead)) {
        front.last = wall - 1;
        front.abandoned += ahead;
    } else {
        front.first = wall + 1;
        front.abandoned += behind;
    }
    return front;
}

/// Whether only the last flat line could serve the front, and one of its columns has reached the ceiling.
bool Route::jammedAtSide(Front front, const Stacks& stacks) const {
    const int lastLine = size_.columns - rules_.matchSize;
    if (rules_.shape != Shape::Line || inLastBand(front) || lastLine <= 0 || front.first < lastLine) {
        return false;
    }
    for (int place = lastLine; place <= front.last; ++place) {
        if (stacks.height(along(front, place)) == ceiling(front)) {
            return true;
        }
    }
    return false;
}

Front Route::after(Front front, const Stacks& stacks, Placement placement) const {
    front.surplus += placement.figure->surplus;
    const auto [from, to] = std::minmax({along(front, placement.firstColumn()), along(front, placement.lastColumn())});
    // The chain is not coming back for columns that it has left far behind.
    const int earliest = from - rules_.matchSize + (inLastBand(front) ? 0 : 1);
    front.abandoned += inLastBand(front) ? roomBefore(front, stacks, earliest) : 0;
    front.first = std::max(front.first, earliest);
    for (int place = from; inLastBand(front) && place <= std::min(to, front.last); ++place) {
        if (room(front, stacks, place) == 0) {
            front = besideWall(front, stacks, place, place == to);
        }
    }
    if (earlyTurns_ && jammedAtSide(front, stacks)) {
        ++front.band;
        front.first = 0;
    }
    while (front.first <= front.last && room(front, stacks, front.first) == 0) {
        if (++front.first > front.last && !inLastBand(front)) {
            ++front.band;
            front.first = 0;
        }
    }
    return front;
}

std::optional<int> Route::skipped(Front before, Front after, const Stacks& stacks) const {
    if (inLastBand(before)) {
        return 0;
    }
    const int end = after.band == before.band ? after.first : size_.columns;
    for (int place = before.first; place < end; ++place) {
        if (stacks.height(along(before, place)) < floor(before)) {
            return std::nullopt;
        }
    }
    return after.band == before.band ? roomBefore(before, stacks, end) : 0;
}

bool Route::leftWell(Front before, Front after, const Stacks& stacks) const {
    const auto height = [&](int place) { return stacks.height(along(before, place)); };
    const int end = after.band == before.band ? after.first : size_.columns;
    for (int place = std::max(1, before.first - 1); place + 1 < end; ++place) {
        if (height(place) < std::min(height(place - 1), height(place + 1))) {
            return true;
        }
    }
    return false;
}

int Route::debt(Front front, const Stacks& stacks) const {
    if (rules_.shape != Shape::Line || !inLastBand(front)) {
        return 0;
    }
    // Upright lines fill a column in whole lengths, so the rest of its room says how many flat lines must start there.
    const int length = rules_.matchSize;
    std::array<int, 9> started{}; // In each of the last `length` places.
    int crossing = 0;
    int debt = 0;
    for (int place = front.first; place <= std::min(front.last, front.first + 3 * length); ++place) {
        int& starting = started[place % length];
        crossing -= std::exchange(starting, 0);
        const int rest = room(front, stacks, place) - crossing;
        if (rest < 0) {
            debt -= rest;
        } else if (place + length - 1 > front.last) {
            debt += rest % length;
        } else {
            // The chain cannot leave a column without a flat line.
            starting = crossing == 0 && rest > 0 && rest % length == 0 ? length : rest % length;
            crossing += starting;
        }
    }
    return debt;
}

} // namespace pw::cascade::detail
