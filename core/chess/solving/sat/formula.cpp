#include "core/chess/solving/sat/formula.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace pw::chess::engine {

Formula::Formula(const RuleTables& tables, const Position& position, int survivors, const Control& control)
    : tables_(tables), position_(position), survivors_(survivors), control_(control), facts_(tables.start().pieces()) {
    declare();
    Literals survivals;
    for (const Square square : Squares{position.occupied()}) {
        if (control.stopped()) {
            return;
        }
        survivals.push_back(facts_[square].survives);
        encodeDeparture(square);
        encodeArrivals(square);
        if (tables.rules() == Rules::Solo) {
            encodeSafeKing(square);
        } else if (tables.rules() == Rules::Melee) {
            encodeSides(square);
        }
    }
    clauses_.exactly(survivors, survivals);
    // Under melee the hard part is the sides, so looser tries do not pay.
    strict_ = tables.rules() == Rules::Melee ? kTrue : clauses_.fresh();
    encodeNoRings();
    if (tables.rules() == Rules::Melee) {
        encodeLastTurns();
    }
}

void Formula::declare() {
    const PossibleCaptures possible(tables_, position_);
    for (const Square from : Squares{position_.occupied()}) {
        Facts& facts = facts_[from];
        facts.survives = clauses_.fresh();
        facts.visited = clauses_.fresh();
        facts.black = tables_.rules() == Rules::Melee ? clauses_.fresh() : kFalse;
        std::vector<Kind> leavers;
        std::ranges::copy_if(tables_.kinds(), std::back_inserter(leavers),
                             [&](Kind kind) { return holds(possible.departures(kind), from); });
        for (const Kind kind : leavers) {
            facts.leftBy[indexOf(kind)] = clauses_.fresh();
        }
        for (const Square to : Squares{possible.exits(from)}) {
            const auto able = [&](Kind kind) { return holds(tables_.reach(kind, from), to); };
            const bool alone = std::ranges::count_if(leavers, able) == 1;
            facts.to[to] = clauses_.fresh();
            for (const Kind kind : leavers) {
                if (able(kind)) {
                    facts.departures.push_back({from, to, kind, alone ? facts.to[to] : clauses_.fresh()});
                    facts_[to].arrivals.push_back(facts.departures.back());
                }
            }
        }
    }
}

/// Unless the square survives, one piece leaves it, for one target that it reaches.
void Formula::encodeDeparture(Square from) {
    const Facts& facts = facts_[from];
    const auto meansOneOf = [&](Literal whole, auto isPart) {
        Literals parts;
        for (const Edge& edge : facts.departures) {
            if (isPart(edge)) {
                parts.push_back(edge.made);
                clauses_.implies(edge.made, whole);
            }
        }
        clauses_.impliesAnyOf(whole, parts);
    };
    Literals fates{facts.survives};
    for (const Square to : Squares{position_.occupied()}) {
        if (facts.to[to] != kFalse) {
            fates.push_back(facts.to[to]);
            meansOneOf(facts.to[to], [to](const Edge& edge) { return edge.to == to; });
        }
    }
    clauses_.exactly(1, fates);
    Literals leavers{facts.survives};
    for (const Kind kind : tables_.kinds()) {
        leavers.push_back(leftBy(from, kind));
        meansOneOf(leftBy(from, kind), [kind](const Edge& edge) { return edge.kind == kind; });
    }
    clauses_.exactly(1, leavers);
}

Literals Formula::bringers(Square square, Kind kind, Mask sources) const {
    Literals literals;
    for (const Edge& edge : facts_[square].arrivals) {
        if (tables_.becomes(edge.kind) == kind && holds(sources, edge.from)) {
            literals.push_back(edge.made);
        }
    }
    return literals;
}

/// The piece that leaves a square is one that came there, or else, if none did, the one that stood there.
void Formula::encodeArrivals(Square square) {
    const Facts& facts = facts_[square];
    Literals visits;
    for (const Square source : Squares{position_.occupied()}) {
        visits.push_back(facts_[source].to[square]);
        clauses_.implies(visits.back(), facts.visited);
    }
    clauses_.impliesAnyOf(facts.visited, visits);
    if (survivors_ == 1 && position_.pieces() > 1) {
        clauses_.implies(facts.survives, facts.visited);
    }
    clauses_.anyOf({facts.visited, facts.survives, leftBy(square, position_.at(square))});
    for (const Kind kind : tables_.kinds()) {
        Literals reasons = bringers(square, kind, position_.occupied());
        reasons.push_back(kind == position_.at(square) ? !facts.visited : kFalse);
        clauses_.impliesAnyOf(leftBy(square, kind), reasons);
    }
}

/// Under solo, nothing follows a king onto a square. Its first square is no one's target to begin with.
void Formula::encodeSafeKing(Square square) {
    Literals kings;
    for (const Edge& edge : facts_[square].arrivals) {
        if (tables_.isSoloKing(edge.kind)) {
            kings.push_back(edge.made);
            clauses_.anyOf({!edge.made, facts_[square].survives, leftBy(square, tables_.becomes(edge.kind))});
        }
    }
    clauses_.atMostOne(kings);
}

Literal Formula::opensWith(Move move) {
    const auto [entry, isNew] = openings_.try_emplace(move);
    if (!isNew) {
        return entry->second;
    }
    const Literal opens = entry->second = clauses_.fresh();
    const Kind mover = position_.at(move.from);
    const Kind arrived = tables_.becomes(mover);
    const Mask rest = position_.occupied() & ~maskOf(move.from);
    clauses_.implies(opens, facts_[move.from].to[move.to]);
    clauses_.implies(opens, leftBy(move.from, mover));
    // Any later capture on the target takes the mover, so what leaves there must have come later still.
    Literals reasons = bringers(move.to, arrived, rest);
    reasons.insert(reasons.end(), {!opens, tables_.isSoloKing(mover) ? kFalse : !leftBy(move.to, arrived)});
    for (const Square other : Squares{rest}) {
        clauses_.implies(opens, !facts_[other].to[move.from]);
        if (tables_.isSoloKing(mover)) {
            clauses_.implies(opens, !facts_[other].to[move.to]);
        } else {
            clauses_.impliesAnyOf(facts_[other].to[move.to], reasons);
        }
    }
    return opens;
}

void Formula::play(Move move) {
    const Literal played = opensWith(move);
    for (const auto& [other, opens] : std::exchange(openings_, {})) {
        clauses_.anyOf({opens == played ? opens : !opens});
    }
    position_ = tables_.after(position_, move);
}

Answer Formula::solve(std::optional<Move> opening, int conflicts) {
    if (control_.stopped()) {
        return {};
    }
    const Literal guard = opening ? opensWith(*opening) : kTrue;
    const Position start = opening ? tables_.after(position_, *opening) : position_;
    // When the solver makes no headway it gets a few loose tries, in which rings may form, for the islands they show.
    constexpr int kLooseTries = 20;
    const Work mostPerTry = 300 + conflicts / 8;
    int looseTries = 0;
    for (spent_ = 0; spent_ < conflicts && !control_.stopped();) {
        const bool loose = looseTries > 0 && strict_ != kTrue;
        const auto allowed = static_cast<int>(std::min(mostPerTry, conflicts - spent_));
        const Status status = clauses_.solve({guard, hurried_, loose ? !strict_ : strict_}, allowed, control_);
        // Even a try without conflicts has to give every variable a value.
        constexpr int kPerTry = 4;
        spent_ += clauses_.conflicts() + kPerTry;
        looseTries = std::max(0, looseTries - 1);
        if (status == Status::Stopped) {
            looseTries = loose ? 0 : kLooseTries;
            continue;
        }
        if (status == Status::Unsolvable && hurried_ != kTrue && clauses_.isToBlame(hurried_)) {
            clauses_.anyOf({!std::exchange(hurried_, kTrue)});
            mostStates_ *= 4;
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

Answer Formula::solve(std::optional<Move> opening, int conflicts, Budget& effort) {
    const Work perConflict = Work{tables_.rules() == Rules::Melee ? 160 : 40} * position_.pieces(); // As measured.
    constexpr Work kPerClause = 12;
    const int unpaid = clauses_.size() - paidFor_;
    paidFor_ += unpaid;
    if (!effort.spend(kPerClause * unpaid)) {
        return {};
    }
    Answer answer = solve(opening, static_cast<int>(std::min<Work>(conflicts, effort.left() / perConflict + 1)));
    effort.spend(spent_ * perConflict);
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
