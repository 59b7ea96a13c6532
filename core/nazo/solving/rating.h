// How hard a puzzle is, and a quick verdict on one of many small ones.
#pragma once

#include "core/nazo/solving/search.h"

namespace pw::nazo::detail {

/// `search` has begun on the puzzle, and `line` is its canonical solution.
double difficultyOf(const Nazo& nazo, const Line& line, Count solutions, Search& search);

/// The difficulties at which medium, hard and expert begin.
std::array<double, 3> levelStartsFor(int pairs);

struct Appraisal {
    Count solutions = 0;   ///< Exact if below what was enough, and not stopped.
    Line line;             ///< The only solution,
    double difficulty = 0; ///< and its difficulty, when there is just one.
    bool stopped = false;
    Count visits = 0;
};

/// Counts on this thread, up to `enough` solutions.
Appraisal appraise(const Nazo& nazo, Count enough, Search& search, const Control& control,
                   Count mostVisits = kMaxCount);

} // namespace pw::nazo::detail
