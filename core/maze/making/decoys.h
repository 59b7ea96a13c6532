// Adds wrong turns to a maze that has one shortest route, and keeps that route the only shortest.
#pragma once

#include "core/common/random.h"
#include "core/maze/solver.h"

namespace pw::maze {

struct DecoyStyle {
    /// About how much the wrong turns may add to the effort that `Study::difficulty` counts.
    double effort = std::numeric_limits<double>::max();
    double clutter = 0.8; ///< The chance that a decoy forks at a state.
    bool holes = false;   ///< Where no detour fits, a lure that cannot be reached will do.
};

/// Takes time in proportion to the maze's size.
Maze withDecoys(const Maze& maze, const DecoyStyle& style, Random& random, const Control& control);
/// Higher for decisions all the way, forward and backward, and for wrong turns that cost much.
double deceptionOf(const Study& found);

} // namespace pw::maze
