// What the makers of a board work from, and what they give.
#pragma once

#include "core/chess/making/piece_box.h"

namespace pw::chess::engine {

struct Plan {
    Board sketch; ///< The size, the rules, the side to move and the pieces that must stay. It may have none.
    int pieces = 0;
    std::optional<Difficulty> level;
    PieceBox box;

    /// How many pieces a side has under melee, on a board of `total` with `toMove` to move.
    static int shareOf(Side side, Side toMove, int total) { return (total + (side == toMove ? 0 : 1)) / 2; }
};

/// A board with its only solution.
struct SolvedBoard {
    Board board;
    Line solution;
    double difficulty = 0; ///< Worked out only for a finished board, or when a level is asked for.

    int pieces() const { return static_cast<int>(board.pieces.size()); }
};

} // namespace pw::chess::engine
