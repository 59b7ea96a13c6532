// A hopeful view of a position: every capture that could ever be made if nothing blocked it and nobody had to wait.
// What is impossible even here is impossible in the game, and that is what prunes the search.
#pragma once

#include "core/chess/solving/rule_tables.h"

#include <utility>

namespace pw::chess::engine {

class PossibleCaptures {
public:
    PossibleCaptures(const RuleTables& tables, const Position& position);

    /// Where whatever leaves a square might capture.
    Mask exits(Square square) const { return exits_[square]; }
    /// The squares that a piece of this kind might leave.
    Mask departures(Kind kind) const { return departures_[indexOf(kind)]; }

    /// No line leaves fewer pieces than this.
    int fewestLeft() const;
    /// Two sets of squares whose pieces can never meet, where there are such.
    std::optional<std::pair<Mask, Mask>> separation() const;

private:
    void spreadBothSides();
    Mask spread(Kind kind, Mask arrivals, Mask prey);
    Mask leadingTo(Mask goal) const;
    Mask traps() const;
    Mask kingsRange() const;
    int fewestByCounting() const;

    const RuleTables& tables_;
    Position position_;
    Targets exits_;                       ///< Set only for occupied squares: this is made at every step of the search.
    std::array<Mask, kKinds> departures_; ///< Set only for the kinds on the board.
};

} // namespace pw::chess::engine
