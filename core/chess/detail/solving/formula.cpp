#include "core/chess/detail/solving/formula.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace pw::chess::engine {

Formula::Formula(const RuleTables& tables, const Position& position, int survivors, const Control& control)
    : tables_(tables),
      position_(position),
      occupied_(position.occupied()),
      survivors_(survivors),
      control_(control),
      possible_(tables, position),
      facts_(tables.start().pieces()) {
    declare();
    Literals survivals;
    for (const Square square : Squares{occupied_}) {
        if (control.stopped()) {
            return;
        }
        survivals.push_back(facts_[square].survives);
        encodeOrder(square);
        encodeDeparture(square);
        encodeArrivals(square);
        if (tables.rules() == Rules::Solo) {
            encodeSafeKing(square);
        } else if (tables.rules() == Rules::Melee) {
            encodeSides(square);
        }
    }
    clauses_.exactly(survivors, survivals);
    if (tables.rules() == Rules::Melee) {
        encodeEnemyVictims();
        encodeTurns();
    }
}

void Formula::declare() {
    for (const Square square : Squares{occupied_}) {
        for (const Square lower : Squares{occupied_ & (maskOf(square) - 1)}) {
            facts_[square].before[lower] = clauses_.fresh();
            facts_[lower].before[square] = !before(square, lower);
        }
    }
    for (const Square square : Squares{occupied_}) {
        Facts& facts = facts_[square];
        facts.survives = clauses_.fresh();
        facts.visited = clauses_.fresh();
        facts.black = tables_.rules() == Rules::Melee ? clauses_.fresh() : kFalse;
        for (const Kind kind : tables_.kinds()) {
            if (holds(possible_.departures(kind), square)) {
                facts.leftBy[indexOf(kind)] = clauses_.fresh();
            }
        }
        for (const Square target : Squares{possible_.exits(square)}) {
            facts.to[target] = clauses_.fresh();
            facts.lastOn[target] = clauses_.fresh();
            facts_[target].sources |= maskOf(square);
        }
    }
}

/// `before` is a total order if no three squares form a ring.
void Formula::encodeOrder(Square square) {
    for (const Square middle : Squares{occupied_ & (maskOf(square) - 1)}) {
        for (const Square low : Squares{occupied_ & (maskOf(middle) - 1)}) {
            clauses_.anyOf({before(low, middle), before(middle, square), before(square, low)});
            clauses_.anyOf({before(middle, low), before(square, middle), before(low, square)});
        }
    }
}

/// Unless the square survives, one piece leaves it, for one target that it reaches along an empty path.
void Formula::encodeDeparture(Square from) {
    const Facts& facts = facts_[from];
    Literals fates{facts.survives};
    for (const Square to : Squares{possible_.exits(from)}) {
        fates.push_back(facts.to[to]);
        clauses_.implies(facts.to[to], before(from, to));
        for (const Square blocker : Squares{tables_.between(from, to) & occupied_}) {
            clauses_.implies(facts.to[to], before(blocker, from));
            clauses_.implies(facts.to[to], !facts_[blocker].survives);
        }
        Literals able;
        for (const Kind kind : tables_.kinds()) {
            if (holds(tables_.reach(kind, from), to)) {
                able.push_back(leftBy(from, kind));
            }
        }
        clauses_.impliesAnyOf(facts.to[to], able);
    }
    clauses_.exactly(1, fates);

    Literals leavers{facts.survives};
    for (const Kind kind : tables_.kinds()) {
        leavers.push_back(leftBy(from, kind));
        Literals targets;
        for (const Square to : Squares{tables_.reach(kind, from) & occupied_}) {
            targets.push_back(facts.to[to]);
        }
        clauses_.impliesAnyOf(leftBy(from, kind), targets);
    }
    clauses_.exactly(1, leavers);
}

/// The piece that leaves a square is the last to arrive on it, or else the one that stood there.
void Formula::encodeArrivals(Square square) {
    const Facts& facts = facts_[square];
    clauses_.anyOf({facts.visited, facts.survives, leftBy(square, position_.at(square))});
    Literals lasts;
    for (const Square source : Squares{facts.sources}) {
        const Literal last = facts_[source].lastOn[square];
        lasts.push_back(last);
        clauses_.implies(last, facts_[source].to[square]);
        clauses_.implies(facts_[source].to[square], facts.visited);
        for (const Square other : Squares{facts.sources & ~maskOf(source)}) {
            clauses_.anyOf({!last, !facts_[other].to[square], before(other, source)});
        }
        for (const Kind kind : tables_.kinds()) {
            if (holds(tables_.reach(kind, source), square)) {
                clauses_.anyOf({!last, !leftBy(source, kind), facts.survives, leftBy(square, tables_.becomes(kind))});
            }
        }
    }
    clauses_.impliesAnyOf(facts.visited, lasts);
    clauses_.atMostOne(lasts);

    // The same read backwards. It follows from the above, but the solver would have to find that out.
    for (const Kind kind : tables_.kinds()) {
        Literals bringers{kind == position_.at(square) ? !facts.visited : kFalse};
        for (const Square source : Squares{facts.sources}) {
            const Literal last = facts_[source].lastOn[square];
            for (const Kind earlier : tables_.kinds()) {
                if (tables_.becomes(earlier) == kind && holds(tables_.reach(earlier, source), square) &&
                    leftBy(source, earlier) != kFalse) {
                    bringers.push_back(last);
                    clauses_.anyOf({!last, !leftBy(square, kind), leftBy(source, earlier)});
                }
            }
        }
        clauses_.impliesAnyOf(leftBy(square, kind), bringers);
    }
}

/// Under solo, nothing follows a king onto a square. Its first square is no one's target to begin with.
void Formula::encodeSafeKing(Square from) {
    for (const bool marked : {false, true}) {
        const Literal king = leftBy(from, kindOf(PieceType::King, marked));
        for (const Square to : Squares{possible_.exits(from)}) {
            clauses_.anyOf({!king, !facts_[from].to[to], facts_[from].lastOn[to]});
        }
    }
}

Answer Formula::solve(std::optional<Move> opening, int conflicts) {
    if (control_.stopped()) {
        return {};
    }
    Literals assumptions;
    if (opening) {
        assumptions.push_back(facts_[opening->from].to[opening->to]);
        for (const Square other : Squares{occupied_ & ~maskOf(opening->from)}) {
            assumptions.push_back(before(opening->from, other));
        }
    }
    Answer answer{clauses_.solve(assumptions, conflicts, control_)};
    if (answer.status == Status::Solved) {
        answer.line = decode();
        replay(answer.line);
    }
    return answer;
}

Answer Formula::solve(std::optional<Move> opening, int conflicts, Budget& effort) {
    // Measured prices. Even a call without conflicts has to give every variable a value.
    const Work pieces = position_.pieces();
    const Work perConflict = pieces * (tables_.rules() == Rules::Melee ? 150 : 50);
    const Work perCall = pieces * pieces * pieces * (std::exchange(paidFor_, true) ? 2 : 20);
    if (!effort.spend(perCall)) {
        return {};
    }
    Answer answer = solve(opening, static_cast<int>(std::min<Work>(conflicts, effort.left() / perConflict + 1)));
    effort.spend(clauses_.conflicts() * perConflict);
    return answer;
}

void Formula::exclude(const Moves& solution) {
    Literals differences;
    for (const Move move : solution) {
        differences.push_back(!facts_[move.from].to[move.to]);
        // A capture is the same whichever side makes it, and however many its piece has made.
        for (const Kind kind : tables_.kinds()) {
            if (typeOf(kind) != move.piece) {
                differences.push_back(leftBy(move.from, kind));
            }
        }
    }
    clauses_.anyOf(differences);
}

Moves Formula::decode() const {
    Moves line;
    for (const Square from : Squares{occupied_}) {
        for (const Square to : Squares{possible_.exits(from)}) {
            if (clauses_.isTrue(facts_[from].to[to])) {
                const auto leaves = [&](Kind kind) { return clauses_.isTrue(leftBy(from, kind)); };
                line.push_back(moveOf(from, to, *std::ranges::find_if(tables_.kinds(), leaves)));
            }
        }
    }
    std::ranges::sort(line, [&](Move one, Move other) { return clauses_.isTrue(before(one.from, other.from)); });
    return line;
}

/// Guards against a flaw in the formula, with rules that share nothing with it.
void Formula::replay(const Moves& line) const {
    Board board = tables_.boardOf(position_);
    for (const Capture& capture : tables_.capturesOf(line)) {
        if (const auto fault = whyIllegal(board, capture)) {
            throw std::logic_error("the SAT solver's line is illegal: " + *fault);
        }
        board = afterCapture(std::move(board), capture);
    }
    if (std::ssize(board.pieces) != survivors_) {
        throw std::logic_error("the SAT solver's line does not win");
    }
}

} // namespace pw::chess::engine
