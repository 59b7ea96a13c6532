// Where solutions part: what a designer has to see to mend a board that is not unique.
#pragma once

#include "core/chess/solver.h"
#include "core/chess/solving/rule_tables.h"

namespace pw::chess::engine {

/// Takes one line for each of two or more solutions, and the captures that every solution is known to make.
Fork forkOf(const RuleTables& tables, const std::vector<Moves>& lines, const Moves& shared);

} // namespace pw::chess::engine
