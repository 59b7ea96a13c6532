// Counts a board's solutions, but no further than the caller cares. That makes most boards far cheaper than a study.
#pragma once

#include "core/chess/solving/budget.h"
#include "core/chess/solving/rule_tables.h"

namespace pw::chess::engine {

struct Tally {
    int solutions = 0;
    bool complete = false; ///< There are no others.
    Moves line;            ///< The first that was found.
    double chance = 0;     ///< That random play wins, if the tally is complete.

    bool unique() const { return complete && solutions == 1; }
};

/// Ends on finding more than `most` solutions. Each position looked at costs a unit of the budget for each piece.
Tally tallyUpTo(int most, const RuleTables& tables, Budget& budget);

} // namespace pw::chess::engine
