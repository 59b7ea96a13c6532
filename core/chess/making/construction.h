// The two ways to construct a board with one solution: backwards from a smaller one, and by annealing.
#pragma once

#include "core/chess/making/piece_set.h"
#include "core/chess/solving/budget.h"

#include <set>

namespace pw::chess::engine {

/// The board that is wanted.
struct Plan {
    Board sketch; ///< The size, the rules, the side to move and the pieces that must stay, if any.
    int pieces = 0;
    std::optional<Difficulty> level;
    PieceSet pieceSet;
};

/// A board with its only solution.
struct SolvedBoard {
    Board board;
    Line solution;
    double difficulty = 0; ///< Computed only for a finished board, or when a level is requested.

    int pieces() const { return static_cast<int>(board.pieces.size()); }
};

using BoardSet = std::set<std::vector<Piece>>;

/// A board that is not among `unwanted`. Empty if `workLimit` is reached or the control stops.
std::optional<SolvedBoard> growBoard(const Plan& plan, std::uint64_t seed, Work workLimit, const BoardSet& unwanted,
                                     const Control& control);

/// One short attempt to add pieces to the sketch until it is a unique board of `pieces` pieces. With fewer than
/// `plan.pieces`, it ignores the level, and sets the side to move so that it is the sketch's once the board has grown.
std::optional<SolvedBoard> annealSketch(const Plan& plan, int pieces, Random& random, Budget& effort,
                                        const Control& control);

} // namespace pw::chess::engine
