// Grows a board backwards, taking back one capture at a time. What is left of a unique puzzle after a winning capture
// is unique too, so only unique boards are grown further. The root is a lone survivor, or the sketch made unique.
#pragma once

#include "core/chess/making/plan.h"
#include "core/chess/solving/budget.h"

#include <set>

namespace pw::chess::engine {

using BoardSet = std::set<std::vector<Piece>>;

/// A board that is not among `unwanted`, unless `patience` runs out or the control stops.
std::optional<SolvedBoard> growBoard(const Plan& plan, std::uint64_t seed, Work patience, const BoardSet& unwanted,
                                     const Control& control);

} // namespace pw::chess::engine
