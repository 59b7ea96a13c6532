#include "core/chess/solving/possible_captures.h"

#include <algorithm>

namespace pw::chess::engine {

PossibleCaptures::PossibleCaptures(const RuleTables& tables, const Position& position)
    : tables_(tables), position_(position) {
    for (const Square square : Squares{position.occupied()}) {
        exits_[square] = 0;
    }
    if (tables.rules() == Rules::Melee) {
        floodFillBothSides();
        return;
    }
    // Under solo a type has two kinds, and the marked one carries on from where the fresh one captures.
    std::array<Mask, kPieceTypes> arrivalsOf{};
    const Mask victims = tables.capturable(position);
    for (const Kind kind : tables.kinds()) {
        Mask& arrivals = arrivalsOf[static_cast<std::size_t>(typeOf(kind))];
        arrivals = floodFill(kind, arrivals, victims);
    }
}

/// Under melee a piece captures only where an enemy might stand, so both sides' squares grow until neither changes.
void PossibleCaptures::floodFillBothSides() {
    Mask black = position_.marked();
    Mask white = position_.occupied() & ~black;
    for (std::pair<Mask, Mask> before; before != std::pair(white, black);) {
        before = {white, black};
        for (const Kind kind : tables_.kinds()) {
            (hasVariantBit(kind) ? black : white) |= floodFill(kind, 0, hasVariantBit(kind) ? white : black);
        }
    }
}

/// Flood-fills from the pieces of one kind and from `arrivals`, where other pieces become that kind. Returns the
/// squares among `victims` on which they might capture.
Mask PossibleCaptures::floodFill(Kind kind, Mask arrivals, Mask victims) {
    const Mask own = position_.squaresOf(kind);
    const Mask occupied = position_.occupied();
    const Mask continuesFrom = tables_.kindAfterCapture(kind) == kind ? victims : 0;
    const bool oneWay = typeOf(kind) == PieceType::Pawn;
    Mask captured = 0;
    Mask departures = 0;
    Mask seen = own | arrivals;
    for (Mask waiting = seen; waiting != 0;) {
        const Square square = lowest(waiting);
        const Mask neighbours = tables_.reach(kind, square) & occupied;
        // A piece that arrives has emptied the neighbour that it came from, so it needs a second one to leave.
        const bool canLeave = oneWay || holds(own, square) || several(neighbours);
        const Mask targets = canLeave ? neighbours & victims : 0;
        exits_[square] |= targets;
        departures |= targets != 0 ? maskOf(square) : 0;
        captured |= targets;
        waiting = (waiting & (waiting - 1)) | (targets & continuesFrom & ~seen);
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

/// One square from each sink: a strongly connected group of squares that no piece can leave. Each keeps a survivor.
Mask PossibleCaptures::sinks() const {
    // Every sink gets one candidate. Any other candidate leads to a sink whose candidate is higher.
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
    for (Kind king = position_.at(lowest(range)); !isSpent(king); king = tables_.kindAfterCapture(king)) {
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
    const int fewest = std::max(countOf(sinks()), fewestByCounting());
    const bool kingSurvives = tables_.rules() == Rules::Solo && position_.kings() != 0;
    return fewest == 1 && kingSurvives && leadingTo(kingsRange()) != position_.occupied() ? 2 : fewest;
}

std::optional<std::pair<Mask, Mask>> PossibleCaptures::separation() const {
    const Mask found = sinks();
    if (countOf(found) > 1) {
        // Pieces that can reach only this sink never meet those that cannot reach it. The smallest such set is
        // clearest.
        std::pair smallest{position_.occupied(), Mask{0}};
        for (const Square sink : Squares{found}) {
            const Mask these = position_.occupied() & ~leadingTo(found & ~maskOf(sink));
            if (countOf(these) < countOf(smallest.first)) {
                smallest = {these, position_.occupied() & ~leadingTo(maskOf(sink))};
            }
        }
        return smallest;
    }
    const Mask kings = position_.kings();
    if (tables_.rules() == Rules::Solo && countOf(kings) > 1) {
        return std::pair{maskOf(lowest(kings)), kings & (kings - 1)};
    }
    return std::nullopt;
}

} // namespace pw::chess::engine
