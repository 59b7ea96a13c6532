// The pieces that are available for a new board.
#pragma once

#include "core/chess/solver.h"
#include "core/common/random.h"

namespace pw::chess::engine {

class PieceSet {
public:
    /// The recipe's piece set, or else a default for its size that has spares beyond the `given` pieces.
    /// Throws Error for a set that cannot be read, or that lacks a given piece.
    PieceSet(const Recipe& recipe, const std::vector<Piece>& given);

    /// The most pieces that a board can have.
    int capacity() const;
    bool contains(PieceType type) const { return counts_[static_cast<std::size_t>(type)] > 0; }
    /// Whether one more such piece is left for the board.
    bool hasRemaining(const Board& board, const Piece& piece) const;
    /// One of the pieces that remain and are allowed on the square, each as likely as the next.
    std::optional<Piece> pickRandom(const Board& board, Cell square, Side side, Random& random) const;
    /// As on a real board, pawns keep off the first and last of eight or more rows.
    static bool isAllowedOnSquare(Size size, const Piece& piece);

private:
    using Counts = std::array<int, kPieceTypes>;

    Counts remaining(const std::vector<Piece>& used, Side side) const;

    Counts counts_{};
    bool countsArePerSide_ = false;
};

} // namespace pw::chess::engine
