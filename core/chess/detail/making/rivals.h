// Whether a board has a solution other than a known one: the generator's test of uniqueness.
#pragma once

#include "core/chess/detail/solving/budget.h"
#include "core/chess/detail/solving/rule_tables.h"

namespace pw::chess::engine {

/// Solved if there is a rival, Unsolvable if `known` is the only solution, and Stopped if that was too hard to tell.
/// The position after the first known capture must have no rival.
/// The work done is charged to `effort`, in positions or their like.
Status findRival(const RuleTables& tables, const Moves& known, Budget& effort, const Control& control);

} // namespace pw::chess::engine
