// Beam search, for melee. An early mistake there shows only many captures later, which defeats depth-first search.
#pragma once

#include "core/chess/solving/budget.h"
#include "core/chess/solving/rule_tables.h"

namespace pw::chess::engine {

/// Any line that leaves at most `survivors` pieces. It keeps the `width` best positions after each capture, so it
/// returns Unsolvable only if it never dropped one. Each position scored costs one unit of the budget.
SearchResult beamSearch(const RuleTables& tables, const Position& position, int survivors, int width, Budget& budget);

} // namespace pw::chess::engine
