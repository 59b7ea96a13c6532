// The key that finds duplicate boards. Rotations and reflections are duplicates unless they change a pawn's direction,
// and so are melee boards with the colours swapped.
#include "core/chess/adapter/game.h"
#include "core/common/symmetry.h"

#include <algorithm>

namespace pw::chess {
namespace {

std::string transformedKey(const Board& board, Symmetry symmetry) {
    std::string squares(board.size.cells(), '\0');
    for (const Piece& piece : board.pieces) {
        const bool melee = board.rules == Rules::Melee;
        const int sideOrCaptures = melee                        ? static_cast<int>(piece.side == board.toMove)
                                   : board.rules == Rules::Solo ? piece.capturesMade
                                                                : 0;
        const bool pawnMovesDown =
            piece.type == PieceType::Pawn && (melee && piece.side == Side::Black) != symmetry.flipsRows;
        squares[symmetry.placeOf(piece.square, board.size)] = static_cast<char>(
            1 + static_cast<int>(piece.type) + kPieceTypes * (2 * sideOrCaptures + (pawnMovesDown ? 1 : 0)));
    }
    return toText(symmetry.of(board.size)) + ' ' + squares;
}

} // namespace

std::string ChessGame::canonicalKey(const AnyValue& position) const {
    const auto& board = position.as<Board>();
    const bool hasPawn = std::ranges::count(board.pieces, PieceType::Pawn, &Piece::type) > 0;
    std::string least = transformedKey(board, {});
    for (const Symmetry symmetry : kSymmetries) {
        if (!hasPawn || !symmetry.transposes) {
            least = std::min(least, transformedKey(board, symmetry));
        }
    }
    return std::string(kRuleNames[static_cast<std::size_t>(board.rules)]) + least;
}

} // namespace pw::chess
