// Beam search, for melee. There an early mistake shows only many captures later, and depth-first search sinks into it.
#pragma once

#include "core/chess/solving/budget.h"
#include "core/chess/solving/rule_tables.h"

namespace pw::chess::engine {

/// Any line that leaves no more than `survivors` pieces. After each capture it keeps the `width` most promising
/// positions, so it says Unsolvable only if there never were more. Each position rated costs one unit of the budget.
Answer beamSearch(const RuleTables& tables, const Position& position, int survivors, int width, Budget& budget);

} // namespace pw::chess::engine
