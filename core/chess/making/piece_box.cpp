#include "core/chess/making/piece_box.h"

#include "core/common/error.h"
#include "core/text/lines.h"

#include <algorithm>
#include <numeric>

namespace pw::chess::engine {
namespace {

constexpr auto kKing = static_cast<std::size_t>(PieceType::King);

std::array<int, kPieceTypes> countsIn(std::string_view letters) {
    std::array<int, kPieceTypes> counts{};
    for (const char letter : letters) {
        if (const auto type = pieceTypeOf(letter)) {
            ++counts[static_cast<std::size_t>(*type)];
        } else if (letter != ' ' && letter != ',') {
            throw Error("expected a piece set of the letters K, Q, R, B, N and P, such as KQRRBBNNPP, but found " +
                        inQuotes(letters));
        }
    }
    return counts;
}

/// A Solitaire Chess set for up to seven pieces, and the officers of a whole chess set for up to sixteen. Weak pieces
/// make a board unique most easily, so without a limit pawns would crowd out the rest.
std::array<int, kPieceTypes> usualCounts(int pieces) {
    const int sets = pieces <= 7 ? 1 : (pieces + 7) / 8 + (pieces == 8 || pieces > 16 ? 1 : 0);
    const int pawns = pieces <= 16 ? std::max(2, pieces / 4) : pieces - 12;
    return {sets, sets, 2 * sets, 2 * sets, 2 * sets, pawns};
}

} // namespace

PieceBox::PieceBox(const Recipe& recipe, const std::vector<Piece>& given)
    : counts_(recipe.pieceSet.empty() ? usualCounts(recipe.pieces) : countsIn(recipe.pieceSet)),
      forEachSide_(recipe.rules == Rules::Melee && !recipe.pieceSet.empty()) {
    for (const Piece& piece : given) {
        const auto type = static_cast<std::size_t>(piece.type);
        const int spare = left(given, piece.side)[type];
        if (recipe.pieceSet.empty()) {
            counts_[type] += std::max(0, 1 - spare);
        } else if (spare < 0) {
            throw Error("the board has " + counted(counts_[type] - spare, nameOf(piece.type)) +
                        (forEachSide_ ? " on one side" : "") + ", but the piece set has " +
                        std::to_string(counts_[type]));
        }
    }
    if (recipe.rules == Rules::Solo) {
        counts_[kKing] = std::min(counts_[kKing], 1);
    }
}

int PieceBox::capacity() const {
    return std::accumulate(counts_.begin(), counts_.end(), 0) * (forEachSide_ ? 2 : 1);
}

PieceBox::Counts PieceBox::left(const std::vector<Piece>& used, Side side) const {
    Counts counts = counts_;
    for (const Piece& piece : used) {
        counts[static_cast<std::size_t>(piece.type)] -= !forEachSide_ || piece.side == side ? 1 : 0;
    }
    return counts;
}

bool PieceBox::suits(Size size, const Piece& piece) {
    constexpr int kRealRows = 8;
    return piece.type != PieceType::Pawn || size.rows < kRealRows ||
           (piece.square.row != 1 && piece.square.row != size.rows);
}

bool PieceBox::offers(const Board& board, const Piece& piece) const {
    return left(board.pieces, piece.side)[static_cast<std::size_t>(piece.type)] > 0;
}

std::optional<Piece> PieceBox::draw(const Board& board, Cell square, Side side, Random& random) const {
    Counts counts = left(board.pieces, side);
    if (!suits(board.size, {square, PieceType::Pawn})) {
        counts[static_cast<std::size_t>(PieceType::Pawn)] = 0;
    }
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    if (counts.back() == 0) {
        return std::nullopt;
    }
    const auto type = std::ranges::upper_bound(counts, random.below(counts.back())) - counts.begin();
    return Piece{square, static_cast<PieceType>(type), side};
}

} // namespace pw::chess::engine
