// Makes a sketch unique by adding pieces: they are scattered, then moved and changed one at a time (annealing).
#pragma once

#include "core/chess/making/plan.h"
#include "core/chess/solving/budget.h"

namespace pw::chess::engine {

/// One short attempt at a unique board of `pieces` pieces. If that is fewer than the plan's, the level is ignored, and
/// the side to move is the one that growing will turn into the plan's.
std::optional<SolvedBoard> fillSketch(const Plan& plan, int pieces, Random& random, Budget& effort,
                                      const Control& control);

} // namespace pw::chess::engine
