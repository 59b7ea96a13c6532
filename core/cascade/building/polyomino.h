// The shapes that a match can have, and their placements in the stacks.
#pragma once

#include "core/cascade/running/stacks.h"
#include "core/common/random.h"

namespace pw::cascade {

/// A polyomino's blocks in one column, which are contiguous.
struct Segment {
    int bottom = 0; ///< Relative to the polyomino's lowest block.
    int blocks = 0;

    int end() const { return bottom + blocks; }
};

struct Polyomino {
    std::vector<Segment> segments; ///< From the left.
    int height = 0;
    int surplus = 0; ///< How many more blocks it has than the smallest match.

    int width() const { return static_cast<int>(segments.size()); }
};

/// A polyomino at a position in the stacks.
struct Placement {
    const Polyomino* polyomino = nullptr;
    Spot corner; ///< At the lower left.

    int firstColumn() const { return corner.column; }
    int lastColumn() const { return corner.column + polyomino->width() - 1; }
    int blocksIn(int column) const { return segmentIn(column).blocks; }
    Spot bottomIn(int column) const { return {column, corner.level + segmentIn(column).bottom}; }
    Spot topIn(int column) const { return {column, corner.level + segmentIn(column).end() - 1}; }
    const Segment& segmentIn(int column) const { return polyomino->segments[column - corner.column]; }

    template <typename Visit>
    void forEachSpot(Visit visit) const {
        for (int column = firstColumn(); column <= lastColumn(); ++column) {
            for (Spot spot = bottomIn(column); spot.level <= topIn(column).level; ++spot.level) {
                visit(spot);
            }
        }
    }
};

/// A placement to try for the next match.
struct Candidate {
    Placement placement;
    int cost = 0; ///< Lower is better.
};

/// The smallest matches that fit in `room`. Large groups have thousands, so only the narrowest are returned.
std::vector<Polyomino> polyominoesOf(Rules rules, Size room, Random& random);
/// A few narrow polyominoes of each size between one smallest match and two.
std::vector<Polyomino> oversizePolyominoesOf(Rules rules, Size room, Random& random);

} // namespace pw::cascade
