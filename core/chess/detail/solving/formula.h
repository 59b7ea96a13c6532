// A position as a problem for a SAT solver. Search drowns in the orders of independent captures, but a solution is
// really a tree, in which each square but the survivor's is left exactly once. The formula describes that tree.
#pragma once

#include "core/chess/detail/solving/budget.h"
#include "core/chess/detail/solving/clauses.h"
#include "core/chess/detail/solving/possible_captures.h"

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

private:
    /// What the formula says of one square. Entries for what cannot happen are false.
    struct Facts {
        Literal survives;                       ///< It is never left.
        Literal visited;                        ///< Some piece captures on it.
        Literal black;                          ///< Under melee, the piece that leaves it is black.
        std::array<Literal, kKinds> leftBy;     ///< The kind of piece that leaves it.
        std::array<Literal, kMaxPieces> to;     ///< Where that piece captures.
        std::array<Literal, kMaxPieces> lastOn; ///< As `to`, and it is the last to capture there.
        std::array<Literal, kMaxPieces> before; ///< It is left before that square is.
        Mask sources = 0;                       ///< The squares from which it might be visited.
    };

    Literal leftBy(Square square, Kind kind) const { return facts_[square].leftBy[indexOf(kind)]; }
    Literal before(Square early, Square late) const { return facts_[early].before[late]; }

    void declare();
    void encodeOrder(Square square);
    void encodeDeparture(Square from);
    void encodeArrivals(Square square);
    void encodeSafeKing(Square from);

    void encodeSides(Square square);
    void encodeEnemyVictims();
    void encodeTurns();
    Literal follows(Square early, Square late);

    Moves decode() const;
    void replay(const Moves& line) const;

    const RuleTables& tables_;
    Position position_;
    Mask occupied_;
    int survivors_;
    const Control& control_;
    PossibleCaptures possible_;
    Clauses clauses_;
    std::vector<Facts> facts_;
    bool paidFor_ = false; ///< The building has been charged to a budget.
};

} // namespace pw::chess::engine
