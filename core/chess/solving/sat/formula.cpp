#include "core/chess/solving/sat/formula.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace pw::chess::engine {

Formula::Formula(const RuleTables& tables, const Position& position, int survivors, const Control& control)
    : tables_(tables),
      position_(position),
      survivors_(survivors),
      control_(control),
      squares_(tables.start().pieces()) {
    declare();
    Literals survivals;
    for (const Square square : Squares{position.occupied()}) {
        if (control.stopped()) {
            return;
        }
        survivals.push_back(squares_[square].survives);
        encodeDeparture(square);
        encodeArrivals(square);
        if (tables.rules() == Rules::Solo) {
            encodeSafeKing(square);
        } else if (tables.rules() == Rules::Melee) {
            encodeSides(square);
        }
    }
    clauses_.exactly(survivors, survivals);
    // Under melee the hard part is the sides' turns, so allowing cycles for a while gains nothing.
    strict_ = tables.rules() == Rules::Melee ? kTrue : clauses_.newLiteral();
    encodeNoCycles();
    if (tables.rules() == Rules::Melee) {
        encodeLastTurns();
    }
}

void Formula::declare() {
    const PossibleCaptures possible(tables_, position_);
    for (const Square from : Squares{position_.occupied()}) {
        SquareLiterals& literals = squares_[from];
        literals.survives = clauses_.newLiteral();
        literals.visited = clauses_.newLiteral();
        literals.black = tables_.rules() == Rules::Melee ? clauses_.newLiteral() : kFalse;
        for (const Kind kind : tables_.kinds()) {
            literals.leftBy[indexOf(kind)] = holds(possible.departures(kind), from) ? clauses_.newLiteral() : kFalse;
        }
        for (const Square to : Squares{possible.exits(from)}) {
            const auto able = [&](Kind kind) {
                return leftBy(from, kind) != kFalse && holds(tables_.reach(kind, from), to);
            };
            const bool alone = std::ranges::count_if(tables_.kinds(), able) == 1;
            literals.to[to] = clauses_.newLiteral();
            for (const Kind kind : tables_.kinds()) {
                if (able(kind)) {
                    literals.departures.push_back({from, to, kind, alone ? literals.to[to] : clauses_.newLiteral()});
                    squares_[to].arrivals.push_back(literals.departures.back());
                }
            }
        }
    }
}

/// Unless the square survives, one piece leaves it, for one target that it reaches.
void Formula::encodeDeparture(Square from) {
    const SquareLiterals& literals = squares_[from];
    const auto meansOneOf = [&](Literal whole, auto isPart) {
        Literals parts;
        for (const Edge& edge : literals.departures) {
            if (isPart(edge)) {
                parts.push_back(edge.made);
                clauses_.implies(edge.made, whole);
            }
        }
        clauses_.impliesAnyOf(whole, parts);
    };
    Literals outcomes{literals.survives};
    for (const Square to : Squares{position_.occupied()}) {
        if (literals.to[to] != kFalse) {
            outcomes.push_back(literals.to[to]);
            meansOneOf(literals.to[to], [to](const Edge& edge) { return edge.to == to; });
        }
    }
    clauses_.exactly(1, outcomes);
    Literals leavers{literals.survives};
    for (const Kind kind : tables_.kinds()) {
        leavers.push_back(leftBy(from, kind));
        meansOneOf(leftBy(from, kind), [kind](const Edge& edge) { return edge.kind == kind; });
    }
    clauses_.exactly(1, leavers);
}

Literals Formula::arrivalsAs(Square square, Kind kind, Mask sources) const {
    Literals literals;
    for (const Edge& edge : squares_[square].arrivals) {
        if (tables_.kindAfterCapture(edge.kind) == kind && holds(sources, edge.from)) {
            literals.push_back(edge.made);
        }
    }
    return literals;
}

/// The piece that leaves a square is one that came there, or else, if none did, the one that stood there.
void Formula::encodeArrivals(Square square) {
    const SquareLiterals& literals = squares_[square];
    Literals visits;
    for (const Square source : Squares{position_.occupied()}) {
        visits.push_back(squares_[source].to[square]);
        clauses_.implies(visits.back(), literals.visited);
    }
    clauses_.impliesAnyOf(literals.visited, visits);
    if (survivors_ == 1 && position_.pieces() > 1) {
        clauses_.implies(literals.survives, literals.visited);
    }
    clauses_.addClause({literals.visited, literals.survives, leftBy(square, position_.at(square))});
    for (const Kind kind : tables_.kinds()) {
        Literals reasons = arrivalsAs(square, kind, position_.occupied());
        reasons.push_back(kind == position_.at(square) ? !literals.visited : kFalse);
        clauses_.impliesAnyOf(leftBy(square, kind), reasons);
    }
}

/// Under solo, no piece captures on a square after a king has. The king's starting square is never a target.
void Formula::encodeSafeKing(Square square) {
    Literals kings;
    for (const Edge& edge : squares_[square].arrivals) {
        if (tables_.isSoloKing(edge.kind)) {
            kings.push_back(edge.made);
            clauses_.addClause(
                {!edge.made, squares_[square].survives, leftBy(square, tables_.kindAfterCapture(edge.kind))});
        }
    }
    clauses_.atMostOne(kings);
}

Literal Formula::opensWith(Move move) {
    const auto [entry, isNew] = openings_.try_emplace(move);
    if (!isNew) {
        return entry->second;
    }
    const Literal opens = entry->second = clauses_.newLiteral();
    const Kind mover = position_.at(move.from);
    const Kind arrived = tables_.kindAfterCapture(mover);
    const Mask rest = position_.occupied() & ~maskOf(move.from);
    clauses_.implies(opens, squares_[move.from].to[move.to]);
    clauses_.implies(opens, leftBy(move.from, mover));
    // Any later capture on the target takes the mover, so what leaves there must have come later still.
    Literals reasons = arrivalsAs(move.to, arrived, rest);
    reasons.insert(reasons.end(), {!opens, tables_.isSoloKing(mover) ? kFalse : !leftBy(move.to, arrived)});
    for (const Square other : Squares{rest}) {
        clauses_.implies(opens, !squares_[other].to[move.from]);
        if (tables_.isSoloKing(mover)) {
            clauses_.implies(opens, !squares_[other].to[move.to]);
        } else {
            clauses_.impliesAnyOf(squares_[other].to[move.to], reasons);
        }
    }
    return opens;
}

void Formula::play(Move move) {
    const Literal played = opensWith(move);
    for (const auto& [other, opens] : std::exchange(openings_, {})) {
        clauses_.addClause({opens == played ? opens : !opens});
    }
    position_ = tables_.after(position_, move);
}

SearchResult Formula::solve(std::optional<Move> opening, int conflicts) {
    if (control_.stopped()) {
        return {};
    }
    const Literal guard = opening ? opensWith(*opening) : kTrue;
    const Position start = opening ? tables_.after(position_, *opening) : position_;
    // When the solver makes no progress it gets a few loose tries, which allow cycles and so reveal islands.
    constexpr int kLooseTries = 20;
    const Work maxPerTry = 300 + conflicts / 8;
    int looseTries = 0;
    for (spent_ = 0; spent_ < conflicts && !control_.stopped();) {
        const bool loose = looseTries > 0 && strict_ != kTrue;
        const auto allowed = static_cast<int>(std::min(maxPerTry, conflicts - spent_));
        const Status status = clauses_.solve({guard, skipSlowTrees_, loose ? !strict_ : strict_}, allowed, control_);
        // Even a try without conflicts has to give every variable a value.
        constexpr int kPerTry = 4;
        spent_ += clauses_.conflicts() + kPerTry;
        looseTries = std::max(0, looseTries - 1);
        if (status == Status::Stopped) {
            looseTries = loose ? 0 : kLooseTries;
            continue;
        }
        if (status == Status::Unsolvable && skipSlowTrees_ != kTrue && clauses_.isFailedAssumption(skipSlowTrees_)) {
            clauses_.addClause({!std::exchange(skipSlowTrees_, kTrue)});
            maxStates_ *= 4;
        } else if (status != Status::Solved) {
            return {status};
        } else if (std::optional<Moves> line = orderOrForbid(decode(start), tables_.blackToMove(start), guard)) {
            if (opening) {
                line->insert(line->begin(), *opening);
            }
            replay(*line);
            return {Status::Solved, std::move(*line)};
        }
    }
    return {};
}

SearchResult Formula::solve(std::optional<Move> opening, int conflicts, Budget& effort) {
    const Work perConflict = Work{tables_.rules() == Rules::Melee ? 160 : 40} * position_.pieces(); // As measured.
    constexpr Work kPerClause = 12;
    const int uncharged = clauses_.size() - chargedClauses_;
    chargedClauses_ += uncharged;
    if (!effort.spend(kPerClause * uncharged)) {
        return {};
    }
    SearchResult answer = solve(opening, static_cast<int>(std::min<Work>(conflicts, effort.left() / perConflict + 1)));
    effort.spend(spent_ * perConflict);
    return answer;
}

void Formula::exclude(const Moves& solution) {
    Literals differences;
    for (const Move move : solution) {
        differences.push_back(!squares_[move.from].to[move.to]);
        // A capture is the same whichever side makes it, and however many its piece has made.
        for (const Kind kind : tables_.kinds()) {
            if (typeOf(kind) != move.piece) {
                differences.push_back(leftBy(move.from, kind));
            }
        }
    }
    clauses_.addClause(differences);
}

/// Checks the line with the rules of board.h, which share no code with the formula, to catch a bug in it.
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
