// A solution without its order: where the piece that leaves each square goes, and what it is. Putting a tree in order
// works backwards from the survivors, taking back one capture at a time.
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
    Mask black = 0;                           ///< Under melee, where the last piece to stand is black.
    std::array<Square, kMaxPieces> target{};  ///< Not for survivors.
    std::array<Kind, kMaxPieces> leaver{};    ///< Not for survivors.
    std::array<Kinds, kMaxPieces> closers{};  ///< What may make the last capture on a square.
    std::array<Mask, kMaxPieces> visitors{};  ///< The squares whose target it is.
    std::array<Mask, kMaxPieces> lasts{};     ///< Those of them that might be the last.
    std::array<Mask, kMaxPieces> passersBy{}; ///< The squares whose captures pass over it.

    Mask leavers() const { return squares & ~survivors; }
    /// What may be taken back from a square, once the captures from `undone` have been.
    Kinds welcome(Square square, Mask undone) const {
        return (lasts[square] & undone) != 0 ? kEveryKind : closers[square];
    }
    /// Whether all that has to come after the capture from `square` has been taken back.
    bool isFree(Square square, Mask undone) const {
        return holds(undone | survivors, target[square]) &&
               (welcome(target[square], undone) & only(leaver[square])) != 0 && (passersBy[square] & ~undone) == 0;
    }
    /// The squares whose pieces end up in `goal`, and `goal` itself.
    Mask leadingTo(Mask goal) const;
    /// The squares on which a capture of the knot is stuck because it cannot be the last.
    Mask contestedIn(Mask knot) const;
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

struct Unwinding {
    Moves line;     ///< In the order of play.
    Mask stuck = 0; ///< The captures that could not be taken back, because they wait for each other.
};

/// Ignores the sides. Taking a capture back never hinders another, so there is nothing to search.
Unwinding unwind(const Tree& tree);

/// A small part of the `stuck` captures, in which each still waits for another.
Mask knotIn(const Tree& tree, Mask stuck);

struct Alternation {
    Status status = Status::Stopped;
    Moves line;
    Work states = 0;
    /// Why there is no order: the kinds that could at some point have been taken back from each square, had the tree
    /// such a capture, and the captures whose paths held another back.
    std::array<Kinds, kMaxPieces> wanted{};
    Mask crossing = 0;
};

/// An order in which the sides take turns and every victim is an enemy. Stopped after `most` states.
Alternation alternate(const Tree& tree, bool blackOpens, Work most);

} // namespace pw::chess::engine
