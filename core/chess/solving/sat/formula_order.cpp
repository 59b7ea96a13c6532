// The formula's clauses on order: no captures wait for each other in a cycle, and each tree that cannot be played is
// forbidden by a new clause.
#include "core/chess/solving/sat/formula.h"

#include <algorithm>

namespace pw::chess::engine {

/// Literals for "this square is left before that one", kept acyclic. A total order would take a clause for every three
/// squares, so only the pairs that are used get a literal.
class Formula::Precedence {
public:
    explicit Precedence(Clauses& clauses) : clauses_(clauses), before_(kMaxPieces) {}

    Literal before(Square early, Square late) {
        if (!holds(later_[early], late)) {
            before_[early][late] = holds(later_[late], early) ? !before_[late][early] : clauses_.newLiteral();
            later_[early] |= maskOf(late);
            earlier_[late] |= maskOf(early);
        }
        return before_[early][late];
    }

    /// Vertex elimination: removes the least connected square and joins its neighbours, until any cycle has shrunk to a
    /// pair, which is a contradiction. Call it last. The clauses for the densest part of the graph hold only when
    /// `strict` does.
    void forbidCycles(Mask squares, Literal strict, const Control& control) {
        constexpr int kDense = 60;
        const auto joins = [&](Square square) {
            return countOf(earlier_[square] & squares) * countOf(later_[square] & squares);
        };
        for (bool dense = false; squares != 0 && !control.stopped();) {
            Square middle = lowest(squares);
            for (const Square square : Squares{squares}) {
                middle = joins(square) < joins(middle) ? square : middle;
            }
            dense = dense || joins(middle) > kDense;
            squares &= ~maskOf(middle);
            for (const Square early : Squares{earlier_[middle] & squares}) {
                for (const Square late : Squares{later_[middle] & squares & ~maskOf(early)}) {
                    clauses_.addClause({dense ? !strict : kFalse, !before_[early][middle], !before_[middle][late],
                                        before(early, late)});
                }
            }
        }
    }

private:
    Clauses& clauses_;
    std::vector<std::array<Literal, kMaxPieces>> before_;
    Targets earlier_{};
    Targets later_{};
};

/// A square is left after the squares that block its capture, and before its target.
void Formula::encodeNoCycles() {
    Precedence order(clauses_);
    for (const Square from : Squares{position_.occupied()}) {
        for (const Square to : Squares{position_.occupied()}) {
            if (const Literal capture = squares_[from].to[to]; capture != kFalse) {
                clauses_.implies(capture, order.before(from, to));
                for (const Square blocker : Squares{tables_.between(from, to) & position_.occupied()}) {
                    clauses_.implies(capture, order.before(blocker, from));
                    clauses_.implies(capture, !squares_[blocker].survives);
                }
            }
        }
    }
    for (const Square square : Squares{contested_ & position_.occupied()}) {
        encodeLastArrival(square, order);
    }
    order.forbidCycles(position_.occupied(), strict_, control_);
}

/// The piece that leaves a square arrived there last. This takes many clauses, so it is encoded only where needed.
void Formula::encodeLastArrival(Square square, Precedence& order) {
    const SquareLiterals& literals = squares_[square];
    Mask sources = 0;
    for (const Edge& edge : literals.arrivals) {
        sources |= maskOf(edge.from) & position_.occupied();
    }
    std::array<Literal, kMaxPieces> isLast;
    Literals lastSources;
    for (const Square source : Squares{sources}) {
        isLast[source] = lastSources.emplace_back(clauses_.newLiteral());
        clauses_.implies(isLast[source], squares_[source].to[square]);
        for (const Square other : Squares{sources & ~maskOf(source)}) {
            clauses_.addClause({!isLast[source], !squares_[other].to[square], order.before(other, source)});
        }
    }
    for (const Edge& edge : literals.arrivals) {
        if (holds(sources, edge.from)) {
            const Literal last = isLast[edge.from];
            clauses_.impliesAnyOf(edge.made, tables_.isSoloKing(edge.kind) ? Literals{last} : lastSources);
            clauses_.addClause(
                {!last, !edge.made, literals.survives, leftBy(square, tables_.kindAfterCapture(edge.kind))});
        }
    }
}

/// The part of the solver's tree that is still to be played in `position`.
Tree Formula::decode(const Position& position) const {
    std::vector<Branch> branches;
    Mask black = 0;
    for (const Square from : Squares{position.occupied()}) {
        const SquareLiterals& literals = squares_[from];
        black |= clauses_.isTrue(literals.black) ? maskOf(from) : 0;
        const auto edge =
            std::ranges::find_if(literals.departures, [this](const Edge& each) { return clauses_.isTrue(each.made); });
        if (edge != literals.departures.end()) {
            branches.push_back({from, edge->to, edge->kind});
        }
    }
    Tree tree = treeOf(tables_, position.occupied(), branches);
    tree.black = black;
    return tree;
}

std::optional<Moves> Formula::orderOrForbid(const Tree& tree, bool blackOpens, Literal guard) {
    Ordering ordering = orderCaptures(tree);
    if (ordering.stuck != 0) {
        const Mask deadlock = deadlockIn(tree, ordering.stuck);
        forbidIslands(tree, guard);
        clauses_.impliesAnyOf(guard, deadlockClause(tree, deadlock));
        // One clause forbids only one deadlock, and the same squares may have very many.
        const Mask contested = tree.contestedIn(deadlock);
        contested_ |= contested;
        if (contested != 0 && ++deadlocks_ == maxDeadlocks_) {
            maxDeadlocks_ *= 3;
            encodeNoCycles();
        }
        return std::nullopt;
    }
    if (tables_.rules() != Rules::Melee) {
        return std::move(ordering.line);
    }
    Alternation turns = alternate(tree, blackOpens, maxStates_);
    constexpr Work kStatesPerConflict = 400;
    spent_ += turns.states / kStatesPerConflict;
    if (turns.status == Status::Solved) {
        return std::move(turns.line);
    }
    Literals clause;
    if (turns.status == Status::Unsolvable) {
        clause = alternationClause(tree, turns);
    } else {
        skipSlowTrees_ = skipSlowTrees_ == kTrue ? clauses_.newLiteral() : skipSlowTrees_;
        clause.push_back(!skipSlowTrees_);
        for (const Square square : Squares{tree.leavers()}) {
            clause.push_back(!squares_[square].to[tree.target[square]]);
        }
    }
    clauses_.impliesAnyOf(guard, clause);
    return std::nullopt;
}

/// An island is a set of squares that holds no survivor, and that no capture leaves. The clauses against cycles imply
/// that there is none, but the solver is very slow to deduce that for a large island.
void Formula::forbidIslands(const Tree& tree, Literal guard) {
    const auto forbid = [&](Mask island) {
        Literals clause;
        for (const Square from : Squares{island}) {
            clause.push_back(squares_[from].survives);
            for (const Square to : Squares{tree.squares & ~island}) {
                clause.push_back(squares_[from].to[to]);
            }
        }
        clauses_.impliesAnyOf(guard, clause);
    };
    const Mask disconnected = tree.squares & ~tree.leadingTo(tree.survivors);
    for (Mask rest = disconnected; rest != 0;) {
        Square onCycle = lowest(rest);
        for (int step = 0; step < kMaxPieces; ++step) {
            onCycle = tree.target[onCycle];
        }
        const Mask island = tree.leadingTo(maskOf(onCycle));
        forbid(island);
        rest &= ~island;
        if (rest == 0 && island != disconnected) {
            forbid(disconnected);
        }
    }
}

/// Each capture of the deadlock waits for another of them. Any solution makes one of these literals true.
Literals Formula::deadlockClause(const Tree& tree, Mask deadlock) const {
    Literals clause;
    for (const Square from : Squares{deadlock}) {
        const Square to = tree.target[from];
        if (const Mask blocked = tree.blockedCaptures[from] & deadlock; blocked != 0) {
            clause.push_back(!squares_[lowest(blocked)].to[tree.target[lowest(blocked)]]);
        } else if (holds(deadlock, to)) {
            // Any other target in the deadlock would be no better.
            clause.push_back(squares_[from].survives);
            for (const Square other : Squares{tree.squares & ~deadlock}) {
                clause.push_back(squares_[from].to[other]);
            }
        } else {
            // It cannot be the last on its target, and all that can are in the deadlock.
            clause.insert(clause.end(), {!squares_[from].to[to], !leftBy(from, tree.leaver[from])});
            clause.push_back(holds(tree.survivors, to) ? kFalse : !leftBy(to, tree.leaver[to]));
            for (const Edge& edge : squares_[to].arrivals) {
                const bool canBeLast = (tree.lastKinds[to] & only(edge.kind)) != 0 && holds(tree.squares, edge.from);
                if (canBeLast && !holds(deadlock, edge.from)) {
                    clause.push_back(edge.made);
                } else if (canBeLast && holds(tree.survivors, to) && tree.target[edge.from] == to) {
                    clause.push_back(!edge.made); // A king, which has to be the last.
                }
            }
        }
    }
    return clause;
}

/// A tree that can be played has other survivors, or a capture that was wanted, or lacks one that was in the way.
Literals Formula::alternationClause(const Tree& tree, const Alternation& failure) const {
    Literals clause;
    for (const Square square : Squares{tree.squares}) {
        const SquareLiterals& literals = squares_[square];
        if (holds(tree.survivors, square)) {
            clause.insert(clause.end(),
                          {!literals.survives, holds(tree.black, square) ? !literals.black : literals.black});
        }
        if (holds(failure.crossing, square)) {
            clause.push_back(!literals.to[tree.target[square]]);
        }
        for (const Edge& edge : literals.arrivals) {
            const bool made = holds(tree.visitors[square], edge.from) && tree.leaver[edge.from] == edge.kind;
            if (!made && holds(tree.leavers(), edge.from) && (failure.wanted[square] & only(edge.kind)) != 0) {
                clause.push_back(edge.made);
            }
        }
    }
    return clause;
}

} // namespace pw::chess::engine
