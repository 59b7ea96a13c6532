// What `complete` and `suggest` do for mazes, and the decoys that `complete` and `generate` both add.
#pragma once

#include "core/common/random.h"
#include "core/game/game.h"
#include "core/maze/solver.h"

namespace pw::maze {

struct DecoyStyle {
    /// About how much the wrong turns may add to the effort that `Study::difficulty` counts.
    double effort = std::numeric_limits<double>::max();
    double clutter = 0.8; ///< The chance that a decoy forks at a state.
    bool holes = false;   ///< Where no detour fits, add a white hole: a path into the route that cannot be reached.
};

/// Adds wrong turns to a maze that has one shortest route, and keeps that route the only shortest. Takes linear time.
Maze withDecoys(const Maze& maze, const DecoyStyle& style, Random& random, const Control& control);
/// A score that is higher for many decisions, forward and backward, and for costly wrong turns.
double deceptionOf(const Study& found);

bool suggestArrows(const Maze& maze, SuggestionList& list, const Control& control);
Completion completeWithDecoys(const Maze& maze, const Request& request, const Control& control);

} // namespace pw::maze
