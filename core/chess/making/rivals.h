// Whether a board has a solution other than a known one.
#pragma once

#include "core/chess/solving/budget.h"
#include "core/chess/solving/refuted.h"

namespace pw::chess::engine {

/// Solved if there is a rival, Unsolvable if `known` is the only solution, and Stopped if that was too hard to tell.
/// `cleared` holds first captures that are known to lead to no rival. The unit of `effort` is a piece looked at.
Status findRival(const RuleTables& tables, const Moves& known, Refuted cleared, Budget& effort, const Control& control);

} // namespace pw::chess::engine
