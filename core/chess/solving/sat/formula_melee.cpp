// What melee adds to the formula: sides, and what can be said of turns without an order.
#include "core/chess/solving/sat/formula.h"

#include <algorithm>

namespace pw::chess::engine {

/// Each capture on a square changes its side, so as many enemies come there as friends, or one more.
void Formula::encodeSides(Square square) {
    const Facts& facts = facts_[square];
    for (const Kind kind : tables_.kinds()) {
        clauses_.implies(leftBy(square, kind), isMarked(kind) ? facts.black : !facts.black);
    }
    const bool black = isMarked(position_.at(square));
    Literals enemies;
    Literals friends{black ? !facts.black : facts.black};
    for (const Square source : Squares{position_.occupied()}) {
        for (const bool marked : {false, true}) {
            Literals ways;
            for (const Edge& edge : facts.arrivals) {
                if (edge.from == source && isMarked(edge.kind) == marked) {
                    ways.push_back(edge.made);
                }
            }
            if (!ways.empty()) {
                (marked == black ? friends : enemies).push_back(clauses_.either(ways));
            }
        }
    }
    const int most = static_cast<int>(std::min(enemies.size(), friends.size())) + 1;
    clauses_.impliesAnyOf(facts.visited, enemies);
    const Literals ofEnemies = clauses_.tally(enemies, most);
    const Literals ofFriends = clauses_.tally(friends, most);
    for (int count = 1; count <= most; ++count) {
        clauses_.implies(ofEnemies[count], ofFriends[count]);
        clauses_.implies(ofFriends[count], ofEnemies[count]);
    }
}

/// Only counting would tell the solver which side the survivors are on, and it counts badly.
void Formula::encodeLastTurns() {
    const int captures = position_.pieces() - survivors_;
    const int byWhite = (captures + (tables_.blackToMove(position_) ? 0 : 1)) / 2;
    const int blacksLeft = countOf(position_.marked()) - byWhite;
    if (blacksLeft < 0 || blacksLeft > survivors_) {
        clauses_.anyOf({kFalse});
        return;
    }
    Literals blackSurvivals;
    for (const Square square : Squares{position_.occupied()}) {
        const Facts& facts = facts_[square];
        if (survivors_ > 1) {
            blackSurvivals.push_back(!clauses_.either({!facts.survives, !facts.black}));
            continue;
        }
        clauses_.implies(facts.survives, blacksLeft == 1 ? facts.black : !facts.black);
        // The last capture takes the piece that made the one before.
        Literals losers{captures < 2 ? kTrue : kFalse};
        for (const Edge& edge : facts.arrivals) {
            losers.push_back(isMarked(edge.kind) == (blacksLeft == 0) ? edge.made : kFalse);
        }
        clauses_.impliesAnyOf(facts.survives, losers);
    }
    if (survivors_ > 1) {
        clauses_.exactly(blacksLeft, blackSurvivals);
    }
}

} // namespace pw::chess::engine
