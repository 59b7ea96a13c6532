#include "core/chess/solving/sat/precedence.h"

namespace pw::chess::engine {

Literal Precedence::before(Square early, Square late) {
    if (!holds(later_[early], late)) {
        before_[early][late] = holds(later_[late], early) ? !before_[late][early] : clauses_.fresh();
        later_[early] |= maskOf(late);
        earlier_[late] |= maskOf(early);
    }
    return before_[early][late];
}

/// Squares are taken out one by one, the least connected first, and their neighbours joined, so that any ring shrinks
/// to a pair, which is a contradiction (vertex elimination).
void Precedence::forbidRings(Mask squares, Literal strict, const Control& control) {
    constexpr int kCrowded = 60;
    const auto joins = [&](Square square) {
        return countOf(earlier_[square] & squares) * countOf(later_[square] & squares);
    };
    for (bool crowded = false; squares != 0 && !control.stopped();) {
        Square middle = lowest(squares);
        for (const Square square : Squares{squares}) {
            middle = joins(square) < joins(middle) ? square : middle;
        }
        crowded = crowded || joins(middle) > kCrowded;
        squares &= ~maskOf(middle);
        for (const Square early : Squares{earlier_[middle] & squares}) {
            for (const Square late : Squares{later_[middle] & squares & ~maskOf(early)}) {
                clauses_.anyOf(
                    {crowded ? !strict : kFalse, !before_[early][middle], !before_[middle][late], before(early, late)});
            }
        }
    }
}

} // namespace pw::chess::engine
