#include "core/chess/explaining/endings.h"

#include <algorithm>

namespace pw::chess::reasoning {
namespace {

Set blockersOf(const Board& board, const Piece& mover, Cell target) {
    const auto towards = [](int from, int to) { return from + std::clamp(to - from, -1, 1); };
    Set blockers = 0;
    for (Cell at = mover.square; mover.type != PieceType::Knight && at != target;) {
        at = {towards(at.row, target.row), towards(at.column, target.column)};
        if (const Piece* piece = board.at(at); piece != nullptr && at != target) {
            blockers |= only(static_cast<int>(piece - board.pieces.data()));
        }
    }
    return blockers;
}

std::vector<Ending> capturesOf(const Board& board, int piece) {
    const bool solo = board.rules == Rules::Solo;
    Piece mover = board.pieces[piece];
    std::vector<Ending> captures;
    Set seen = 0;
    Set reached = only(piece);
    for (int left = solo ? kSoloCaptures - mover.capturesMade : kMaxPieces; left > 0 && reached != seen; --left) {
        const Set fresh = reached & ~seen;
        seen = reached;
        forEachMember(fresh, [&](int square) {
            mover.square = board.pieces[square].square;
            for (int target = 0; target < std::ssize(board.pieces); ++target) {
                const Piece& victim = board.pieces[target];
                if (target != piece && !(solo && victim.type == PieceType::King) &&
                    reaches(mover, victim.square, board.rules)) {
                    captures.push_back({square, piece, target, blockersOf(board, mover, victim.square)});
                    reached |= only(target);
                }
            }
        });
    }
    return captures;
}

} // namespace

Endings::Endings(const Board& start)
    : board(start), squares(static_cast<int>(start.pieces.size())), of(squares), into(squares), byPiece(squares) {
    for (int square = 0; square < squares; ++square) {
        all.push_back({square, kNone, square});
        std::ranges::copy(capturesOf(board, square), std::back_inserter(all));
    }
    for (int index = 0; index < std::ssize(all); ++index) {
        const Ending& ending = all[index];
        of[ending.square].push_back(index);
        if (ending.endsGame()) {
            gameEnds.push_back(index);
        } else {
            into[ending.target].push_back(index);
            byPiece[ending.piece].push_back(index);
        }
    }
}

} // namespace pw::chess::reasoning
