// A position as a problem for a SAT solver. Search drowns in the orders of independent captures, but a solution is
// really a tree, in which each square but the survivor's is left exactly once. The formula describes only that tree.
// When the solver finds one that cannot be put in order, the reason becomes a new clause (formula_order.cpp).
#pragma once

#include "core/chess/solving/possible_captures.h"
#include "core/chess/solving/sat/clauses.h"
#include "core/chess/solving/sat/precedence.h"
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
    Answer solve(std::optional<Move> opening, int conflicts);
    /// The same, with no more conflicts than `effort` can pay for. Its unit is a piece looked at by search.
    Answer solve(std::optional<Move> opening, int conflicts, Budget& effort);
    /// Rules out a set of captures, in every order.
    void exclude(const Moves& solution);
    /// Moves on to the position after a legal capture, keeping all that has been learnt.
    void play(Move move);

private:
    /// A capture that might be made.
    struct Edge {
        Square from = 0;
        Square to = 0;
        Kind kind = Kind::None;
        Literal made;
    };

    /// What the formula says of one square. Entries for what cannot happen are false.
    struct Facts {
        Literal survives;                   ///< It is never left.
        Literal visited;                    ///< Some piece captures on it.
        Literal black;                      ///< Under melee, the last piece to stand on it is black.
        std::array<Literal, kKinds> leftBy; ///< The kind of piece that leaves it.
        std::array<Literal, kMaxPieces> to; ///< Where that piece captures.
        std::vector<Edge> departures;
        std::vector<Edge> arrivals;
    };

    Literal leftBy(Square square, Kind kind) const { return facts_[square].leftBy[indexOf(kind)]; }
    /// The captures from `sources` that would put a piece of this kind on the square.
    Literals bringers(Square square, Kind kind, Mask sources) const;

    void declare();
    void encodeDeparture(Square from);
    void encodeArrivals(Square square);
    void encodeSafeKing(Square square);
    /// A literal which implies that `move` is the next capture.
    Literal opensWith(Move move);

    void encodeSides(Square square);
    void encodeLastTurns();

    void encodeNoRings();
    void encodeLastArrival(Square square, Precedence& order);
    Tree decode(const Position& position) const;
    /// The tree's line. If it has none, a clause rules it out for as long as `guard` holds.
    std::optional<Moves> orderOrForbid(const Tree& tree, bool blackOpens, Literal guard);
    void forbidIslands(const Tree& tree, Literal guard);
    Literals waysToFree(const Tree& tree, Mask knot) const;
    Literals waysToAlternate(const Tree& tree, const Alternation& failure) const;
    void replay(const Moves& line) const;

    const RuleTables& tables_;
    Position position_;
    int survivors_;
    const Control& control_;
    Clauses clauses_;
    std::vector<Facts> facts_;
    std::map<Move, Literal> openings_;
    /// The assumption under which rings are ruled out in the crowded middle of the board, too.
    Literal strict_ = kTrue;
    /// The squares on which the order of arrivals has tied a knot, to be encoded after `mostKnots_` knots.
    Mask contested_ = 0;
    int knots_ = 0;
    int mostKnots_ = 20;
    /// Trees that took more than `mostStates_` to order are set aside under this assumption, until no others are left.
    Literal hurried_ = kTrue;
    Work mostStates_ = 2000;
    Work spent_ = 0;  ///< By the last call, in conflicts or their like.
    int paidFor_ = 0; ///< The clauses that have been charged to a budget.
};

} // namespace pw::chess::engine
