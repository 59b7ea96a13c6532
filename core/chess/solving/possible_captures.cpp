#include "core/chess/solving/possible_captures.h"

#include <algorithm>

namespace pw::chess::engine {

PossibleCaptures::PossibleCaptures(const RuleTables& tables, const Position& position)
    : tables_(tables), position_(position) {
    for (const Square square : Squares{position.occupied()}) {
        exits_[square] = 0;
    }
    if (tables.rules() == Rules::Melee) {
        spreadBothSides();
        return;
    }
    // Under solo a type has two kinds, and the marked one carries on from where the fresh one captures.
    std::array<Mask, kPieceTypes> arrivalsOf{};
    const Mask prey = tables.mortal(position);
    for (const Kind kind : tables.kinds()) {
        Mask& arrivals = arrivalsOf[static_cast<std::size_t>(typeOf(kind))];
        arrivals = spread(kind, arrivals, prey);
    }
}

/// Under melee a piece can capture only where an enemy might stand, so each side's ground widens the other's.
void PossibleCaptures::spreadBothSides() {
    Mask black = position_.marked();
    Mask white = position_.occupied() & ~black;
    for (std::pair<Mask, Mask> before; before != std::pair(white, black);) {
        before = {white, black};
        for (const Kind kind : tables_.kinds()) {
            (isMarked(kind) ? black : white) |= spread(kind, 0, isMarked(kind) ? white : black);
        }
    }
}

/// Follows the pieces of one kind, with those that become it on `arrivals`, as they capture among `prey`.
/// Returns where they might do so.
Mask PossibleCaptures::spread(Kind kind, Mask arrivals, Mask prey) {
    const Mask own = position_.squaresOf(kind);
    const Mask occupied = position_.occupied();
    const Mask goesOn = tables_.becomes(kind) == kind ? prey : 0;
    const bool oneWay = typeOf(kind) == PieceType::Pawn;
    Mask captured = 0;
    Mask departures = 0;
    Mask seen = own | arrivals;
    for (Mask waiting = seen; waiting != 0;) {
        const Square square = lowest(waiting);
        const Mask neighbours = tables_.reach(kind, square) & occupied;
        // A visitor empties the neighbour that it comes from, so it needs a second one to go on to.
        const bool canLeave = oneWay || holds(own, square) || (neighbours & (neighbours - 1)) != 0;
        const Mask targets = canLeave ? neighbours & prey : 0;
        exits_[square] |= targets;
        departures |= targets != 0 ? maskOf(square) : 0;
        captured |= targets;
        waiting = (waiting & (waiting - 1)) | (targets & goesOn & ~seen);
        seen |= waiting;
    }
    departures_[indexOf(kind)] = departures;
    return captured;
}

/// The squares from which a chain of captures might lead into `goal`, and `goal` itself.
Mask PossibleCaptures::leadingTo(Mask goal) const {
    const Mask occupied = position_.occupied();
    for (Mask before = 0; before != goal;) {
        before = goal;
        for (const Square square : Squares{occupied & ~goal}) {
            goal |= (exits_[square] & goal) != 0 ? maskOf(square) : 0;
        }
    }
    return goal;
}

/// One square from each trap: a smallest group of squares that no piece can leave. Each trap keeps a piece for ever.
Mask PossibleCaptures::traps() const {
    // Every trap gets one candidate. Any other candidate leads to a trap whose own is higher.
    Mask candidates = 0;
    for (Mask covered = 0; covered != position_.occupied();) {
        const Mask candidate = maskOf(lowest(position_.occupied() & ~covered));
        candidates |= candidate;
        covered = leadingTo(covered | candidate);
    }
    Mask found = 0;
    for (Mask covered = 0; candidates != 0; candidates &= ~covered) {
        const Mask candidate = std::bit_floor(candidates);
        found |= candidate;
        covered = candidate == candidates ? candidate : leadingTo(covered | candidate);
    }
    return found;
}

/// Where the king of a solo game might end.
Mask PossibleCaptures::kingsRange() const {
    Mask range = position_.kings();
    for (Kind king = position_.at(lowest(range)); !isSpent(king); king = tables_.becomes(king)) {
        for (const Square square : Squares{range}) {
            range |= tables_.reach(king, square) & position_.occupied();
        }
    }
    return range;
}

int PossibleCaptures::fewestByCounting() const {
    const Mask unmarked = position_.occupied() & ~position_.marked();
    switch (tables_.rules()) {
    case Rules::Solo: {
        // A spent piece's square is emptied only by a fresh piece, which spends both of its captures on that.
        const Mask spent = position_.spent();
        return std::max(countOf(position_.kings()), countOf(spent) - countOf(unmarked & ~spent));
    }
    case Rules::Melee: {
        // The sides lose a piece in turn, until one has none.
        const int lead = (countOf(unmarked) - countOf(position_.marked())) * (tables_.blackToMove(position_) ? -1 : 1);
        const bool oneSided = unmarked == 0 || position_.marked() == 0;
        return oneSided ? position_.pieces() : std::max(lead + 1, -lead);
    }
    case Rules::Classic:
        break;
    }
    return 1;
}

int PossibleCaptures::fewestLeft() const {
    const int fewest = std::max(countOf(traps()), fewestByCounting());
    const bool kingSurvives = tables_.rules() == Rules::Solo && position_.kings() != 0;
    return fewest == 1 && kingSurvives && leadingTo(kingsRange()) != position_.occupied() ? 2 : fewest;
}

std::optional<std::pair<Mask, Mask>> PossibleCaptures::separation() const {
    const Mask found = traps();
    if (countOf(found) > 1) {
        // Pieces that can reach only this trap never meet those that cannot reach it. The fewest are the plainest.
        std::pair plainest{position_.occupied(), Mask{0}};
        for (const Square trap : Squares{found}) {
            const Mask these = position_.occupied() & ~leadingTo(found & ~maskOf(trap));
            if (countOf(these) < countOf(plainest.first)) {
                plainest = {these, position_.occupied() & ~leadingTo(maskOf(trap))};
            }
        }
        return plainest;
    }
    const Mask kings = position_.kings();
    if (tables_.rules() == Rules::Solo && countOf(kings) > 1) {
        return std::pair{maskOf(lowest(kings)), kings & (kings - 1)};
    }
    return std::nullopt;
}

} // namespace pw::chess::engine
