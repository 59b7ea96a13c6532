// A solution without its order: for each square, the kind of piece that leaves it and its target. A tree is put in
// order backwards from the survivors, undoing one capture at a time.
#pragma once

#include "core/chess/solving/rule_tables.h"

namespace pw::chess::engine {

/// A set of kinds.
using Kinds = std::uint16_t;
inline constexpr Kinds kEveryKind = 0xFFFF;

constexpr Kinds only(Kind kind) {
    return static_cast<Kinds>(1U << indexOf(kind));
}

struct Tree {
    Mask squares = 0;
    Mask survivors = 0;
    Mask black = 0;                                 ///< Under melee, where the last piece to stand is black.
    std::array<Square, kMaxPieces> target{};        ///< Not for survivors.
    std::array<Kind, kMaxPieces> leaver{};          ///< Not for survivors.
    std::array<Kinds, kMaxPieces> lastKinds{};      ///< The kinds that may make the last capture on a square.
    std::array<Mask, kMaxPieces> visitors{};        ///< The squares whose target it is.
    std::array<Mask, kMaxPieces> lastSources{};     ///< Those of them that might be the last.
    std::array<Mask, kMaxPieces> blockedCaptures{}; ///< The squares whose captures pass over it.

    Mask leavers() const { return squares & ~survivors; }
    /// The kinds whose capture on a square may be undone next, after the captures from `undone`.
    Kinds undoableKinds(Square square, Mask undone) const {
        return (lastSources[square] & undone) != 0 ? kEveryKind : lastKinds[square];
    }
    /// Whether all that must come after the capture from `square` has been undone.
    bool isFree(Square square, Mask undone) const {
        return holds(undone | survivors, target[square]) &&
               (undoableKinds(target[square], undone) & only(leaver[square])) != 0 &&
               (blockedCaptures[square] & ~undone) == 0;
    }
    /// The squares whose pieces end up in `goal`, and `goal` itself.
    Mask leadingTo(Mask goal) const;
    /// The squares on which a capture of the deadlock is stuck because it cannot be the last.
    Mask contestedIn(Mask deadlock) const;
    Move moveFrom(Square square) const { return moveOf(square, target[square], leaver[square]); }
};

/// The capture that leaves a square.
struct Branch {
    Square from = 0;
    Square to = 0;
    Kind kind = Kind::None;
};

/// Those of the `squares` that no branch leaves hold survivors. It knows nothing of the sides.
Tree treeOf(const RuleTables& tables, Mask squares, std::span<const Branch> branches);

struct Ordering {
    Moves line;     ///< In the order of play.
    Mask stuck = 0; ///< The captures that could not be undone, because they wait for each other.
};

/// Ignores the sides. Undoing one capture never blocks another, so a greedy order is enough. Captures from
/// squares that are not `among` count as undone already.
Ordering orderCaptures(const Tree& tree, Mask among = ~Mask{0});

/// A small part of the `stuck` captures, in which each still waits for another.
Mask deadlockIn(const Tree& tree, Mask stuck);

struct Alternation {
    Status status = Status::Stopped;
    Moves line;
    Work states = 0;
    /// Why there is no order: for each square, the kinds whose capture there could have been undone if the tree had
    /// one; and the captures whose paths blocked another.
    std::array<Kinds, kMaxPieces> wanted{};
    Mask crossing = 0;
};

/// An order in which the sides take turns and every victim is an enemy. Stopped after `most` states.
Alternation alternate(const Tree& tree, bool blackOpens, Work most);

} // namespace pw::chess::engine
