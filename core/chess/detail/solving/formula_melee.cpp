// What melee adds to the formula: sides, enemies and turns.
#include "core/chess/detail/solving/formula.h"

namespace pw::chess::engine {

void Formula::encodeSides(Square square) {
    const Facts& facts = facts_[square];
    for (const Kind kind : tables_.kinds()) {
        clauses_.implies(leftBy(square, kind), isMarked(kind) ? facts.black : !facts.black);
    }
    if (survivors_ == 1) {
        // Only counting would tell the solver who makes the last capture, and it counts badly.
        const bool blackWins = tables_.blackToMove(position_) == (position_.pieces() % 2 == 0);
        for (const Square to : Squares{possible_.exits(square)}) {
            clauses_.anyOf({!facts.lastOn[to], !facts_[to].survives, blackWins ? facts.black : !facts.black});
        }
    }
}

/// Each capture takes an enemy: the piece that stood on the target, or one that came there earlier.
void Formula::encodeEnemyVictims() {
    std::vector<Literals> victimsOf(facts_.size());
    for (const Square square : Squares{occupied_}) {
        if (control_.stopped()) {
            return;
        }
        Literals firstVisitors;
        for (const Square source : Squares{facts_[square].sources}) {
            const Facts& captor = facts_[source];
            const Literal takes = clauses_.fresh();
            clauses_.implies(takes, captor.to[square]);
            clauses_.implies(takes, isMarked(position_.at(square)) ? !captor.black : captor.black);
            firstVisitors.push_back(takes);
            victimsOf[source].push_back(takes);
        }
        clauses_.impliesAnyOf(facts_[square].visited, firstVisitors);
        clauses_.atMostOne(firstVisitors);

        // The piece that leaves this square is taken in its turn, unless it is the last on its target.
        const Facts& victim = facts_[square];
        Literals fates{victim.survives};
        Mask rivals = 0;
        for (const Square to : Squares{possible_.exits(square)}) {
            fates.push_back(victim.lastOn[to]);
            rivals |= facts_[to].sources;
        }
        for (const Square rival : Squares{rivals & ~maskOf(square)}) {
            const Literal takes = follows(square, rival);
            for (const Square to : Squares{possible_.exits(square)}) {
                clauses_.anyOf({!takes, !victim.to[to], facts_[rival].to[to]});
            }
            for (const Square to : Squares{possible_.exits(rival)}) {
                clauses_.anyOf({!takes, victim.to[to], !facts_[rival].to[to]});
            }
            fates.push_back(takes);
            victimsOf[rival].push_back(takes);
        }
        clauses_.exactly(1, fates);
    }
    for (const Square square : Squares{occupied_}) {
        victimsOf[square].push_back(facts_[square].survives);
        clauses_.exactly(1, victimsOf[square]);
    }
}

/// The captures form one queue in which the sides alternate.
void Formula::encodeTurns() {
    std::vector<Literals> placesOf(facts_.size());
    Literals openers;
    Literals closers;
    for (const Square square : Squares{occupied_}) {
        const Facts& facts = facts_[square];
        openers.push_back(clauses_.fresh());
        clauses_.implies(openers.back(), tables_.blackToMove(position_) ? facts.black : !facts.black);
        placesOf[square].insert(placesOf[square].end(), {openers.back(), facts.survives});
        closers.push_back(clauses_.fresh());
        Literals sequels{closers.back(), facts.survives};
        for (const Square next : Squares{occupied_ & ~maskOf(square)}) {
            sequels.push_back(follows(square, next));
            placesOf[next].push_back(sequels.back());
        }
        clauses_.exactly(1, sequels);
    }
    clauses_.exactly(1, openers);
    clauses_.exactly(1, closers);
    for (const Square square : Squares{occupied_}) {
        clauses_.exactly(1, placesOf[square]);
    }
}

/// A new literal which implies that `late` is left after `early`, and by the other side.
Literal Formula::follows(Square early, Square late) {
    const Literal literal = clauses_.fresh();
    clauses_.implies(literal, before(early, late));
    clauses_.anyOf({!literal, facts_[early].black, facts_[late].black});
    clauses_.anyOf({!literal, !facts_[early].black, !facts_[late].black});
    return literal;
}

} // namespace pw::chess::engine
