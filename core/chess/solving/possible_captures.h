// A relaxation of a position: every capture that could ever be made if blocking and the order of moves were ignored.
// What is impossible here is impossible in the game, so the searches prune with it.
#pragma once

#include "core/chess/solving/rule_tables.h"

#include <utility>

namespace pw::chess::engine {

class PossibleCaptures {
public:
    PossibleCaptures(const RuleTables& tables, const Position& position);

    /// The squares on which any piece that leaves this square might capture.
    Mask exits(Square square) const { return exits_[square]; }
    /// The squares that a piece of this kind might leave.
    Mask departures(Kind kind) const { return departures_[indexOf(kind)]; }

    /// No line leaves fewer pieces than this.
    int fewestLeft() const;
    /// Two sets of squares whose pieces can never meet, where there are such.
    std::optional<std::pair<Mask, Mask>> separation() const;

private:
    void floodFillBothSides();
    Mask floodFill(Kind kind, Mask arrivals, Mask victims);
    Mask leadingTo(Mask goal) const;
    Mask sinks() const;
    Mask kingsRange() const;
    int fewestByCounting() const;

    const RuleTables& tables_;
    Position position_;
    Targets exits_;                       ///< Set only for occupied squares: this is made at every step of the search.
    std::array<Mask, kKinds> departures_; ///< Set only for the kinds on the board.
};

} // namespace pw::chess::engine
