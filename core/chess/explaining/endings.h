// The ways that a square can end. Every move is a capture, so a square is left once and then stays empty: some piece
// leaves it for some target, or the game ends on it. Squares and pieces are numbered as in Board::pieces.
#pragma once

#include "core/chess/board.h"

#include <bit>

namespace pw::chess::reasoning {

/// A bit for each square, or for each piece.
using Set = std::uint64_t;
inline constexpr int kNone = -1;

constexpr Set only(int member) {
    return Set{1} << member;
}

constexpr bool has(Set set, int member) {
    return member != kNone && (set & only(member)) != 0;
}

/// kNone unless there is exactly one.
constexpr int soleMemberOf(Set set) {
    return std::has_single_bit(set) ? std::countr_zero(set) : kNone;
}

template <typename Visit>
void forEachMember(Set set, Visit visit) {
    for (; set != 0; set &= set - 1) {
        visit(std::countr_zero(set));
    }
}

struct Ending {
    int square = 0;
    int piece = kNone; ///< kNone if the game ends here; `target` is then the square itself.
    int target = 0;
    Set blockers = 0; ///< The squares on the way, which must be emptied first.

    bool endsGame() const { return piece == kNone; }
    bool byOwnPiece() const { return piece == square; }
};

/// All that the pieces' moves allow, whatever stands in their way.
struct Endings {
    /// Indices in `all`.
    using List = std::vector<int>;

    explicit Endings(const Board& start);

    Board board;
    int squares = 0;
    std::vector<Ending> all;
    std::vector<List> of;      ///< For each square.
    std::vector<List> into;    ///< For each square, the captures on it.
    std::vector<List> byPiece; ///< For each piece, its captures.
    List gameEnds;
};

} // namespace pw::chess::reasoning
