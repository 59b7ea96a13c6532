#include "core/cascade/building/band_order.h"

#include <utility>

namespace pw::cascade {

BandOrder::BandOrder(const Field& field) : size_(field.size), rules_(field.rules) {
    if (rules_.shape == Shape::Square) {
        return; // Each change of direction would cost a square, so there is only one band.
    }
    // Thin bands are fastest. Lines need taller ones to fill exactly, since a line adds one block or many to a column.
    const int matchSize = rules_.matchSize;
    const bool lines = rules_.shape == Shape::Line;
    const int bandRows = lines ? 2 * matchSize : matchSize;
    const int lastBandRows = lines ? 15 * matchSize / 4 : 2 * matchSize;
    lowerRows_ = std::max(0, size_.rows - field.hidden() - lastBandRows);
    lowerBands_ = lowerRows_ / bandRows;
    overshoot_ = lines ? matchSize + 1 : matchSize;
}

int BandOrder::room(BandProgress progress, const Stacks& stacks, int index) const {
    return std::max(0, goal(progress) - stacks.height(along(progress, index)));
}

int BandOrder::roomBefore(BandProgress progress, const Stacks& stacks, int index) const {
    int cells = 0;
    for (int earlier = progress.first; earlier < index; ++earlier) {
        cells += room(progress, stacks, earlier);
    }
    return cells;
}

/// The chain cannot cross a full column, so it continues on one side and abandons the other.
BandProgress BandOrder::besideFullColumn(BandProgress progress, const Stacks& stacks, int wall, bool endsAtWall) const {
    const int behind = roomBefore(progress, stacks, wall);
    const int ahead = stacks.room() - progress.abandoned - behind;
    if (behind > (endsAtWall ? 0 : ahead)) {
        progress.last = wall - 1;
        progress.abandoned += ahead;
    } else {
        progress.first = wall + 1;
        progress.abandoned += behind;
    }
    return progress;
}

/// Whether only the last horizontal line could fill the next column, and one of its columns is at the ceiling.
bool BandOrder::blockedAtSide(BandProgress progress, const Stacks& stacks) const {
    const int lastLine = size_.columns - rules_.matchSize;
    if (rules_.shape != Shape::Line || inLastBand(progress) || lastLine <= 0 || progress.first < lastLine) {
        return false;
    }
    for (int index = lastLine; index <= progress.last; ++index) {
        if (stacks.height(along(progress, index)) == ceiling(progress)) {
            return true;
        }
    }
    return false;
}

BandProgress BandOrder::after(BandProgress progress, const Stacks& stacks, Placement placement) const {
    progress.surplus += placement.polyomino->surplus;
    const auto [from, to] =
        std::minmax({along(progress, placement.firstColumn()), along(progress, placement.lastColumn())});
    // The chain never returns to columns that it has left far behind.
    const int earliest = from - rules_.matchSize + (inLastBand(progress) ? 0 : 1);
    progress.abandoned += inLastBand(progress) ? roomBefore(progress, stacks, earliest) : 0;
    progress.first = std::max(progress.first, earliest);
    for (int index = from; inLastBand(progress) && index <= std::min(to, progress.last); ++index) {
        if (room(progress, stacks, index) == 0) {
            progress = besideFullColumn(progress, stacks, index, index == to);
        }
    }
    if (earlyTurns_ && blockedAtSide(progress, stacks)) {
        ++progress.band;
        progress.first = 0;
    }
    while (progress.first <= progress.last && room(progress, stacks, progress.first) == 0) {
        if (++progress.first > progress.last && !inLastBand(progress)) {
            ++progress.band;
            progress.first = 0;
        }
    }
    return progress;
}

std::optional<int> BandOrder::skipped(BandProgress before, BandProgress after, const Stacks& stacks) const {
    if (inLastBand(before)) {
        return 0;
    }
    const int end = after.band == before.band ? after.first : size_.columns;
    for (int index = before.first; index < end; ++index) {
        if (stacks.height(along(before, index)) < floor(before)) {
            return std::nullopt;
        }
    }
    return after.band == before.band ? roomBefore(before, stacks, end) : 0;
}

bool BandOrder::leftWell(BandProgress before, BandProgress after, const Stacks& stacks) const {
    const auto height = [&](int index) { return stacks.height(along(before, index)); };
    const int end = after.band == before.band ? after.first : size_.columns;
    for (int index = std::max(1, before.first - 1); index + 1 < end; ++index) {
        if (height(index) < std::min(height(index - 1), height(index + 1))) {
            return true;
        }
    }
    return false;
}

int BandOrder::expectedWaste(BandProgress progress, const Stacks& stacks) const {
    if (rules_.shape != Shape::Line || !inLastBand(progress)) {
        return 0;
    }
    // Vertical lines fill whole multiples of `length`, so the remainder is how many horizontal lines must start there.
    const int length = rules_.matchSize;
    std::array<int, 9> started{}; // The horizontal lines that start at each of the last `length` indexes.
    int crossing = 0;
    int expectedWaste = 0;
    for (int index = progress.first; index <= std::min(progress.last, progress.first + 3 * length); ++index) {
        int& starting = started[index % length];
        crossing -= std::exchange(starting, 0);
        const int rest = room(progress, stacks, index) - crossing;
        if (rest < 0) {
            expectedWaste -= rest;
        } else if (index + length - 1 > progress.last) {
            expectedWaste += rest % length;
        } else {
            // The chain cannot leave a column without a horizontal line.
            starting = crossing == 0 && rest > 0 && rest % length == 0 ? length : rest % length;
            crossing += starting;
        }
    }
    return expectedWaste;
}

} // namespace pw::cascade
