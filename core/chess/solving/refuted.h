// Captures known to lose. A losing capture still loses after any capture on other squares, because the two could have
// been played the other way round. Under melee they could not, so there nothing is carried forward.
#pragma once

#include "core/chess/solving/rule_tables.h"

namespace pw::chess::engine {

class RefutedMoves {
public:
    bool contains(Move move) const { return holds(sources_, move.from) && holds(targets_[move.from], move.to); }

    void add(Move move) {
        targets_[move.from] = (holds(sources_, move.from) ? targets_[move.from] : 0) | maskOf(move.to);
        sources_ |= maskOf(move.from);
    }

    RefutedMoves after(const RuleTables& tables, Move move) const {
        RefutedMoves next;
        next.sources_ = tables.rules() == Rules::Melee ? 0 : sources_ & ~move.squares();
        for (const Square from : Squares{next.sources_}) {
            next.targets_[from] = targets_[from] & ~move.squares();
        }
        return next;
    }

private:
    Mask sources_ = 0;
    Targets targets_; ///< Set only for `sources_`: clearing the rest would slow the search.
};

} // namespace pw::chess::engine
