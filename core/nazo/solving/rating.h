// Rates a puzzle's difficulty, and analyses small puzzles in bulk for generating and suggesting.
#pragma once

#include "core/nazo/solving/search.h"

namespace pw::nazo {

/// `search` has begun on the puzzle, and `line` is its canonical solution.
double difficultyOf(const Nazo& nazo, const Line& line, Count solutions, Search& search);

/// The difficulties at which medium, hard and expert begin.
std::array<double, 3> levelStartsFor(int pairs);

struct QuickAnalysis {
    Count solutions = 0;   ///< Exact if below `enough`, and not stopped.
    Line line;             ///< Set when there is exactly one solution.
    double difficulty = 0; ///< Likewise.
    bool stopped = false;
    Count visits = 0;
};

/// Counts on this thread, up to `enough` solutions.
QuickAnalysis analyzeQuickly(const Nazo& nazo, Count enough, Search& search, const Control& control,
                             Count maxVisits = kMaxCount);

} // namespace pw::nazo
