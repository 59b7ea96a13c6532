// The domains of the tree search: the captures that may still leave each square, with constraint propagation.
#pragma once

#include "core/chess/solving/trees/tree.h"

namespace pw::chess::engine {

/// A capture that a square's leaver might make. Kinds are numbered as in `RuleTables::kinds`.
struct Choice {
    Square from = 0;
    int kind = 0;
    Square to = 0;
};

class Domains {
public:
    /// Every capture that a piece of any kind could make between the position's squares.
    Domains(const RuleTables& tables, const Position& position);

    Mask squares() const { return position_.occupied(); }
    /// Where the survivor might stand.
    Mask ends() const { return ends_; }
    bool allows(Choice choice) const { return holds(targets_[choice.kind][choice.from], choice.to); }
    /// The size of a square's domain: its captures, plus one if it may hold the survivor.
    int countAt(Square square) const;

    template <typename Visit>
    void forEachAt(Square from, Visit visit) const {
        for (int kind = 0; kind < kinds(); ++kind) {
            for (const Square to : Squares{targets_[kind][from]}) {
                visit(Choice{from, kind, to});
            }
        }
    }

    void take(Choice choice);
    void drop(Choice choice) { targets_[choice.kind][choice.from] &= ~maskOf(choice.to); }
    void keepEnds(Mask squares) { ends_ &= squares; }

    /// Removes impossible choices until nothing changes. On a contradiction, it returns the squares that caused it,
    /// which may be none. If it leaves one choice for each square, those make a tree.
    std::optional<Mask> propagate();

private:
    class Propagator;

    int kinds() const { return static_cast<int>(tables_->kinds().size()); }

    const RuleTables* tables_;
    Position position_;
    std::array<Targets, kPieceTypes> targets_{}; ///< By kind.
    Mask ends_;
};

} // namespace pw::chess::engine
