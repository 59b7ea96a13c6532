// Tests whether a board has exactly one solution, far more cheaply than `study` does.
#pragma once

#include "core/chess/solving/refuted.h"

namespace pw::chess::engine {

struct SolutionCount {
    int solutions = 0;
    bool complete = false; ///< There are no other solutions.
    Moves line;            ///< The first that was found.
    double chance = 0;     ///< The chance that random play wins, if `complete`.

    bool unique() const { return complete && solutions == 1; }
};

/// Stops on finding more than `most` solutions. Each position visited costs a unit of the budget for each piece.
SolutionCount countSolutions(int most, const RuleTables& tables, Budget& budget);

/// Solved if there is another solution, Unsolvable if `known` is the only one, and Stopped if that is too hard to tell.
/// `refuted` holds first captures that are known to lead to no other solution.
Status findOtherSolution(const RuleTables& tables, const Moves& known, RefutedMoves refuted, Budget& effort,
                         const Control& control);

} // namespace pw::chess::engine
