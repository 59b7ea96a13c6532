// The outlines that a smallest match can have.
#pragma once

#include "core/cascade/running/stacks.h"
#include "core/common/random.h"

namespace pw::cascade::detail {

/// The blocks that a figure has in one column, which touch each other.
struct Run {
    int bottom = 0; ///< Above the figure's lowest block.
    int blocks = 0;

    int end() const { return bottom + blocks; }
};

struct Figure {
    std::vector<Run> runs; ///< From the left.
    int height = 0;
    int surplus = 0; ///< Its blocks beyond the smallest match.

    int width() const { return static_cast<int>(runs.size()); }
};

/// A figure at a place in the stacks.
struct Placement {
    const Figure* figure = nullptr;
    Spot corner; ///< At the lower left.

    int firstColumn() const { return corner.column; }
    int lastColumn() const { return corner.column + figure->width() - 1; }
    int blocksIn(int column) const { return runIn(column).blocks; }
    Spot bottomIn(int column) const { return {column, corner.level + runIn(column).bottom}; }
    Spot topIn(int column) const { return {column, corner.level + runIn(column).end() - 1}; }
    const Run& runIn(int column) const { return figure->runs[column - corner.column]; }

    template <typename Visit>
    void forEachSpot(Visit visit) const {
        for (int column = firstColumn(); column <= lastColumn(); ++column) {
            for (Spot spot = bottomIn(column); spot.level <= topIn(column).level; ++spot.level) {
                visit(spot);
            }
        }
    }
};

/// The figures that fit in `room`. Large groups have thousands: of those, the narrowest and a sample of the next.
std::vector<Figure> figuresOf(Rules rules, Size room, Random& random);
/// A few narrow figures of each size between one smallest match and two.
std::vector<Figure> oversizeFiguresOf(Rules rules, Size room, Random& random);

} // namespace pw::cascade::detail
