// The formula's clauses for melee: the sides, and the constraints on turns that need no order of captures.
#include "core/chess/solving/sat/formula.h"

#include <algorithm>

namespace pw::chess::engine {

/// Each capture on a square changes its side, so as many enemies come there as friends, or one more.
void Formula::encodeSides(Square square) {
    const SquareLiterals& literals = squares_[square];
    for (const Kind kind : tables_.kinds()) {
        clauses_.implies(leftBy(square, kind), hasVariantBit(kind) ? literals.black : !literals.black);
    }
    const bool black = hasVariantBit(position_.at(square));
    Literals enemies;
    Literals friends{black ? !literals.black : literals.black};
    for (const Square source : Squares{position_.occupied()}) {
        for (const bool marked : {false, true}) {
            Literals clause;
            for (const Edge& edge : literals.arrivals) {
                if (edge.from == source && hasVariantBit(edge.kind) == marked) {
                    clause.push_back(edge.made);
                }
            }
            if (!clause.empty()) {
                (marked == black ? friends : enemies).push_back(clauses_.either(clause));
            }
        }
    }
    const int most = static_cast<int>(std::min(enemies.size(), friends.size())) + 1;
    clauses_.impliesAnyOf(literals.visited, enemies);
    const Literals ofEnemies = clauses_.unaryCounter(enemies, most);
    const Literals ofFriends = clauses_.unaryCounter(friends, most);
    for (int count = 1; count <= most; ++count) {
        clauses_.implies(ofEnemies[count], ofFriends[count]);
        clauses_.implies(ofFriends[count], ofEnemies[count]);
    }
}

/// States which side the survivors are on. That follows by counting, which SAT solvers do badly.
void Formula::encodeLastTurns() {
    const int captures = position_.pieces() - survivors_;
    const int byWhite = (captures + (tables_.blackToMove(position_) ? 0 : 1)) / 2;
    const int blacksLeft = countOf(position_.marked()) - byWhite;
    if (blacksLeft < 0 || blacksLeft > survivors_) {
        clauses_.addClause({kFalse});
        return;
    }
    Literals blackSurvivals;
    for (const Square square : Squares{position_.occupied()}) {
        const SquareLiterals& literals = squares_[square];
        if (survivors_ > 1) {
            blackSurvivals.push_back(!clauses_.either({!literals.survives, !literals.black}));
            continue;
        }
        clauses_.implies(literals.survives, blacksLeft == 1 ? literals.black : !literals.black);
        // The last capture takes the piece that made the one before.
        Literals losers{captures < 2 ? kTrue : kFalse};
        for (const Edge& edge : literals.arrivals) {
            losers.push_back(hasVariantBit(edge.kind) == (blacksLeft == 0) ? edge.made : kFalse);
        }
        clauses_.impliesAnyOf(literals.survives, losers);
    }
    if (survivors_ > 1) {
        clauses_.exactly(blacksLeft, blackSurvivals);
    }
}

} // namespace pw::chess::engine
