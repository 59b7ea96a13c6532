// What the formula knows of order: that no captures wait for each other in a ring, and what it learns from each tree
// that cannot be played.
#include "core/chess/solving/sat/formula.h"

#include <algorithm>

namespace pw::chess::engine {

/// A square is left after those in its way, and before its target.
void Formula::encodeNoRings() {
    Precedence order(clauses_);
    for (const Square from : Squares{position_.occupied()}) {
        for (const Square to : Squares{position_.occupied()}) {
            if (const Literal capture = facts_[from].to[to]; capture != kFalse) {
                clauses_.implies(capture, order.before(from, to));
                for (const Square blocker : Squares{tables_.between(from, to) & position_.occupied()}) {
                    clauses_.implies(capture, order.before(blocker, from));
                    clauses_.implies(capture, !facts_[blocker].survives);
                }
            }
        }
    }
    for (const Square square : Squares{contested_ & position_.occupied()}) {
        encodeLastArrival(square, order);
    }
    order.forbidRings(position_.occupied(), strict_, control_);
}

/// The piece that leaves a square came there after all the others. That seldom matters, and is costly to say.
void Formula::encodeLastArrival(Square square, Precedence& order) {
    const Facts& facts = facts_[square];
    Mask sources = 0;
    for (const Edge& edge : facts.arrivals) {
        sources |= maskOf(edge.from) & position_.occupied();
    }
    std::array<Literal, kMaxPieces> isLast;
    Literals lasts;
    for (const Square source : Squares{sources}) {
        isLast[source] = lasts.emplace_back(clauses_.fresh());
        clauses_.implies(isLast[source], facts_[source].to[square]);
        for (const Square other : Squares{sources & ~maskOf(source)}) {
            clauses_.anyOf({!isLast[source], !facts_[other].to[square], order.before(other, source)});
        }
    }
    for (const Edge& edge : facts.arrivals) {
        if (holds(sources, edge.from)) {
            const Literal last = isLast[edge.from];
            clauses_.impliesAnyOf(edge.made, tables_.isSoloKing(edge.kind) ? Literals{last} : lasts);
            clauses_.anyOf({!last, !edge.made, facts.survives, leftBy(square, tables_.becomes(edge.kind))});
        }
    }
}

/// The part of the solver's tree that is still to be played in `position`.
Tree Formula::decode(const Position& position) const {
    std::vector<Branch> branches;
    Mask black = 0;
    for (const Square from : Squares{position.occupied()}) {
        const Facts& facts = facts_[from];
        black |= clauses_.isTrue(facts.black) ? maskOf(from) : 0;
        const auto edge =
            std::ranges::find_if(facts.departures, [this](const Edge& each) { return clauses_.isTrue(each.made); });
        if (edge != facts.departures.end()) {
            branches.push_back({from, edge->to, edge->kind});
        }
    }
    Tree tree = treeOf(tables_, position.occupied(), branches);
    tree.black = black;
    return tree;
}

std::optional<Moves> Formula::orderOrForbid(const Tree& tree, bool blackOpens, Literal guard) {
    Unwinding unwound = unwind(tree);
    if (unwound.stuck != 0) {
        const Mask knot = knotIn(tree, unwound.stuck);
        forbidIslands(tree, guard);
        clauses_.impliesAnyOf(guard, waysToFree(tree, knot));
        // One clause rules out one way to tie a knot, and there may be a great many ways.
        const Mask contested = tree.contestedIn(knot);
        contested_ |= contested;
        if (contested != 0 && ++knots_ == mostKnots_) {
            mostKnots_ *= 3;
            encodeNoRings();
        }
        return std::nullopt;
    }
    if (tables_.rules() != Rules::Melee) {
        return std::move(unwound.line);
    }
    Alternation turns = alternate(tree, blackOpens, mostStates_);
    constexpr Work kStatesPerConflict = 400;
    spent_ += turns.states / kStatesPerConflict;
    if (turns.status == Status::Solved) {
        return std::move(turns.line);
    }
    Literals ways;
    if (turns.status == Status::Unsolvable) {
        ways = waysToAlternate(tree, turns);
    } else {
        hurried_ = hurried_ == kTrue ? clauses_.fresh() : hurried_;
        ways.push_back(!hurried_);
        for (const Square square : Squares{tree.leavers()}) {
            ways.push_back(!facts_[square].to[tree.target[square]]);
        }
    }
    clauses_.impliesAnyOf(guard, ways);
    return std::nullopt;
}

/// An island is a set of squares that holds no survivor, and that no capture leaves. The clauses against rings say as
/// much, but the solver takes very long to see it of a large island.
void Formula::forbidIslands(const Tree& tree, Literal guard) {
    const auto forbid = [&](Mask island) {
        Literals ways;
        for (const Square from : Squares{island}) {
            ways.push_back(facts_[from].survives);
            for (const Square to : Squares{tree.squares & ~island}) {
                ways.push_back(facts_[from].to[to]);
            }
        }
        clauses_.impliesAnyOf(guard, ways);
    };
    const Mask adrift = tree.squares & ~tree.leadingTo(tree.survivors);
    for (Mask rest = adrift; rest != 0;) {
        Square onRing = lowest(rest);
        for (int step = 0; step < kMaxPieces; ++step) {
            onRing = tree.target[onRing];
        }
        const Mask island = tree.leadingTo(maskOf(onRing));
        forbid(island);
        rest &= ~island;
        if (rest == 0 && island != adrift) {
            forbid(adrift);
        }
    }
}

/// Each capture of the knot waits for another of them. In any solution, one of the reasons for that is gone.
Literals Formula::waysToFree(const Tree& tree, Mask knot) const {
    Literals ways;
    for (const Square from : Squares{knot}) {
        const Square to = tree.target[from];
        if (const Mask passers = tree.passersBy[from] & knot; passers != 0) {
            ways.push_back(!facts_[lowest(passers)].to[tree.target[lowest(passers)]]);
        } else if (holds(knot, to)) {
            // Any other target in the knot would be no better.
            ways.push_back(facts_[from].survives);
            for (const Square other : Squares{tree.squares & ~knot}) {
                ways.push_back(facts_[from].to[other]);
            }
        } else {
            // It cannot be the last on its target, and all that can are in the knot.
            ways.insert(ways.end(), {!facts_[from].to[to], !leftBy(from, tree.leaver[from])});
            ways.push_back(holds(tree.survivors, to) ? kFalse : !leftBy(to, tree.leaver[to]));
            for (const Edge& edge : facts_[to].arrivals) {
                const bool closes = (tree.closers[to] & only(edge.kind)) != 0 && holds(tree.squares, edge.from);
                if (closes && !holds(knot, edge.from)) {
                    ways.push_back(edge.made);
                } else if (closes && holds(tree.survivors, to) && tree.target[edge.from] == to) {
                    ways.push_back(!edge.made); // A king, which has to be the last.
                }
            }
        }
    }
    return ways;
}

/// A tree that can be played has other survivors, or a capture that was wanted, or lacks one that was in the way.
Literals Formula::waysToAlternate(const Tree& tree, const Alternation& failure) const {
    Literals ways;
    for (const Square square : Squares{tree.squares}) {
        const Facts& facts = facts_[square];
        if (holds(tree.survivors, square)) {
            ways.insert(ways.end(), {!facts.survives, holds(tree.black, square) ? !facts.black : facts.black});
        }
        if (holds(failure.crossing, square)) {
            ways.push_back(!facts.to[tree.target[square]]);
        }
        for (const Edge& edge : facts.arrivals) {
            const bool made = holds(tree.visitors[square], edge.from) && tree.leaver[edge.from] == edge.kind;
            if (!made && holds(tree.leavers(), edge.from) && (failure.wanted[square] & only(edge.kind)) != 0) {
                ways.push_back(edge.made);
            }
        }
    }
    return ways;
}

} // namespace pw::chess::engine
