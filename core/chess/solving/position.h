// A position as four bitboards. Pieces only ever stand on the starting squares, so those are numbered 0 to 63.
#pragma once

#include "core/chess/board.h"
#include "core/common/fingerprint.h"
#include "core/common/outcome.h"

#include <bit>

namespace pw::chess::engine {

/// Squares are numbered in canonical order.
using Square = int;
/// A set of squares.
using Mask = std::uint64_t;
/// For each square, a set of squares to capture on.
using Targets = std::array<Mask, kMaxPieces>;

constexpr Mask maskOf(Square square) {
    return Mask{1} << square;
}

constexpr bool holds(Mask squares, Square square) {
    return (squares & maskOf(square)) != 0;
}

constexpr Square lowest(Mask squares) {
    return std::countr_zero(squares);
}

constexpr int countOf(Mask squares) {
    return std::popcount(squares);
}

constexpr bool several(Mask squares) {
    return (squares & (squares - 1)) != 0;
}

/// The squares of a mask, lowest first, for a range-based loop.
struct Squares {
    Mask rest = 0;

    Squares begin() const { return *this; }
    static Squares end() { return {}; }
    Square operator*() const { return lowest(rest); }
    void operator++() { rest &= rest - 1; }
    bool operator==(const Squares&) const = default;
};

/// A piece's type and a mark bit, which means "black" under melee and "one capture left" under solo. A spent piece has
/// no captures left and can only be captured, so its type is dropped unless it is a king.
enum class Kind : std::uint8_t { None = 0, Spent = 7, SpentKing = 15 };
inline constexpr int kKindBits = 4;
inline constexpr int kKinds = 1 << kKindBits;
inline constexpr int kVariantBit = 8;

constexpr int indexOf(Kind kind) {
    return static_cast<int>(kind);
}

constexpr Kind kindOf(PieceType type, bool marked) {
    return static_cast<Kind>(static_cast<int>(type) + 1 + (marked ? kVariantBit : 0));
}

constexpr bool hasVariantBit(Kind kind) {
    return indexOf(kind) >= kVariantBit;
}

constexpr bool isSpent(Kind kind) {
    return kind == Kind::Spent || kind == Kind::SpentKing;
}

/// The kind must not be spent.
constexpr PieceType typeOf(Kind kind) {
    return static_cast<PieceType>(indexOf(kind) % kVariantBit - 1);
}

class Position {
public:
    Mask occupied() const { return planes_[0] | planes_[1] | planes_[2]; }
    Mask marked() const { return planes_[3]; }
    Mask spent() const { return planes_[0] & planes_[1] & planes_[2]; }
    Mask kings() const { return (planes_[0] & ~planes_[1] & ~planes_[2]) | (spent() & marked()); }
    int pieces() const { return countOf(occupied()); }

    Mask squaresOf(Kind kind) const {
        const auto matching = [&](int bit) { return planes_[bit] ^ (bitOf(kind, bit) - 1); };
        return matching(0) & matching(1) & matching(2) & matching(3);
    }

    Kind at(Square square) const {
        const auto digit = [&](int bit) { return ((planes_[bit] >> square) & 1) << bit; };
        return static_cast<Kind>(digit(0) | digit(1) | digit(2) | digit(3));
    }

    /// Empties `from`, and leaves `kind` on `to`.
    Position moved(Square from, Square to, Kind kind) const {
        const Mask kept = ~(maskOf(from) | maskOf(to));
        const auto plane = [&](int bit) { return (planes_[bit] & kept) | (bitOf(kind, bit) << to); };
        Position next;
        next.planes_ = {plane(0), plane(1), plane(2), plane(3)};
        return next;
    }

    void place(Square square, Kind kind) { *this = moved(square, square, kind); }

    /// Written out, because the default calls memcmp in the hottest loops.
    bool operator==(const Position& other) const {
        const auto difference = [&](int bit) { return planes_[bit] ^ other.planes_[bit]; };
        return (difference(0) | difference(1) | difference(2) | difference(3)) == 0;
    }

    std::uint64_t hash() const {
        const auto& [first, second, third, fourth] = planes_;
        return hashOf(hashOf(first + std::rotl(second, 32)) + third * 0x9E3779B97F4A7C15 + std::rotl(fourth, 21));
    }

private:
    static Mask bitOf(Kind kind, int bit) { return (indexOf(kind) >> bit) & 1; }

    /// Plane N holds bit N of every square's kind.
    std::array<Mask, kKindBits> planes_{};
};

/// A capture between numbered squares.
struct Move {
    std::uint8_t from = 0;
    std::uint8_t to = 0;
    PieceType piece = PieceType::Pawn;

    Mask squares() const { return maskOf(from) | maskOf(to); }
    /// Canonical order.
    auto operator<=>(const Move&) const = default;
};

constexpr Move moveOf(Square from, Square to, Kind mover) {
    return {static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to), typeOf(mover)};
}

using Moves = std::vector<Move>;

/// Here, Stopped also means that a budget ran out.
struct SearchResult {
    Status status = Status::Stopped;
    Moves line; ///< Empty unless solved, except from `PortfolioSolver::canonical`.
};

} // namespace pw::chess::engine
