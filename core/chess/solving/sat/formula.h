// A position as a SAT problem. Depth-first search wastes time on the orders of independent captures, so the formula
// describes only a solution's tree, in which each square but the survivor's is left exactly once. When the solver finds
// a tree that cannot be put in order, the reason becomes a new clause (formula_order.cpp).
#pragma once

#include "core/chess/solving/possible_captures.h"
#include "core/chess/solving/sat/clauses.h"
#include "core/chess/solving/trees/tree.h"

#include <map>

namespace pw::chess::engine {

class Formula {
public:
    /// For lines that leave exactly `survivors` pieces, which must be fewer than there are.
    /// If `control` stops the building, every answer is Stopped.
    Formula(const RuleTables& tables, const Position& position, int survivors, const Control& control);

    const Position& position() const { return position_; }

    /// A winning line, which starts with `opening` if there is one. It has been replayed under the rules.
    SearchResult solve(std::optional<Move> opening, int conflicts);
    /// The same, with the conflicts also limited by `effort`, and charged to it.
    SearchResult solve(std::optional<Move> opening, int conflicts, Budget& effort);
    /// Rules out a set of captures, in every order.
    void exclude(const Moves& solution);
    /// Moves on to the position after a legal capture, keeping all that has been learnt.
    void play(Move move);

private:
    class Precedence;

    /// A capture that might be made.
    struct Edge {
        Square from = 0;
        Square to = 0;
        Kind kind = Kind::None;
        Literal made;
    };

    /// The literals for one square. Entries for what cannot happen are false.
    struct SquareLiterals {
        Literal survives;                   ///< It is never left.
        Literal visited;                    ///< Some piece captures on it.
        Literal black;                      ///< Under melee, the last piece to stand on it is black.
        std::array<Literal, kKinds> leftBy; ///< The kind of piece that leaves it.
        std::array<Literal, kMaxPieces> to; ///< Where that piece captures.
        std::vector<Edge> departures;
        std::vector<Edge> arrivals;
    };

    Literal leftBy(Square square, Kind kind) const { return squares_[square].leftBy[indexOf(kind)]; }
    /// The captures from `sources` that would put a piece of this kind on the square.
    Literals arrivalsAs(Square square, Kind kind, Mask sources) const;

    void declare();
    void encodeDeparture(Square from);
    void encodeArrivals(Square square);
    void encodeSafeKing(Square square);
    /// A literal which implies that `move` is the next capture.
    Literal opensWith(Move move);

    void encodeSides(Square square);
    void encodeLastTurns();

    void encodeNoCycles();
    void encodeLastArrival(Square square, Precedence& order);
    Tree decode(const Position& position) const;
    /// The tree's line. If it has none, a clause rules it out for as long as `guard` holds.
    std::optional<Moves> orderOrForbid(const Tree& tree, bool blackOpens, Literal guard);
    void forbidIslands(const Tree& tree, Literal guard);
    Literals deadlockClause(const Tree& tree, Mask deadlock) const;
    Literals alternationClause(const Tree& tree, const Alternation& failure) const;
    void replay(const Moves& line) const;

    const RuleTables& tables_;
    Position position_;
    int survivors_;
    const Control& control_;
    Clauses clauses_;
    std::vector<SquareLiterals> squares_;
    std::map<Move, Literal> openings_;
    /// The assumption that enables the clauses against cycles in the densest part of the precedence graph.
    Literal strict_ = kTrue;
    /// The squares on which the order of arrivals has caused a deadlock. It is encoded after `maxDeadlocks_` deadlocks.
    Mask contested_ = 0;
    int deadlocks_ = 0;
    int maxDeadlocks_ = 20;
    /// The assumption that excludes trees which took more than `maxStates_` to order, until no others are left.
    Literal skipSlowTrees_ = kTrue;
    Work maxStates_ = 2000;
    Work spent_ = 0;         ///< By the last call, in conflicts or equivalent work.
    int chargedClauses_ = 0; ///< The clauses that have been charged to a budget.
};

} // namespace pw::chess::engine
