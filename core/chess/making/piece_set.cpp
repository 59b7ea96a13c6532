#include "core/chess/making/piece_set.h"

#include "core/common/error.h"
#include "core/common/messages.h"

#include <algorithm>
#include <numeric>

namespace pw::chess::engine {
namespace {

std::array<int, kPieceTypes> parsePieceCounts(std::string_view letters) {
    std::array<int, kPieceTypes> counts{};
    for (const char letter : letters) {
        if (const auto type = pieceTypeOf(letter)) {
            ++counts[static_cast<std::size_t>(*type)];
        } else if (letter != ' ' && letter != ',') {
            throw Error(msg("expected a piece set of the letters K, Q, R, B, N and P, such as KQRRBBNNPP, but found {}",
                            inQuotes(letters)));
        }
    }
    return counts;
}

std::string describeCount(PieceType type, int count) {
    const std::array labels{
        msgPlural("{0} king", "{0} kings", count),     msgPlural("{0} queen", "{0} queens", count),
        msgPlural("{0} rook", "{0} rooks", count),     msgPlural("{0} bishop", "{0} bishops", count),
        msgPlural("{0} knight", "{0} knights", count), msgPlural("{0} pawn", "{0} pawns", count)};
    return labels[static_cast<std::size_t>(type)];
}

/// A Solitaire Chess set for up to seven pieces, and a chess set's other pieces for up to sixteen. Pawns are limited
/// because weak pieces make a board unique most easily, so it would otherwise be mostly pawns.
std::array<int, kPieceTypes> defaultCounts(int pieces) {
    const int sets = pieces <= 7 ? 1 : (pieces + 7) / 8 + (pieces == 8 || pieces > 16 ? 1 : 0);
    const int pawns = pieces <= 16 ? std::max(2, pieces / 4) : pieces - 12;
    return {sets, sets, 2 * sets, 2 * sets, 2 * sets, pawns};
}

} // namespace

PieceSet::PieceSet(const Recipe& recipe, const std::vector<Piece>& given)
    : counts_(recipe.pieceSet.empty() ? defaultCounts(recipe.pieces) : parsePieceCounts(recipe.pieceSet)),
      countsArePerSide_(recipe.rules == Rules::Melee && !recipe.pieceSet.empty()) {
    for (const Piece& piece : given) {
        const auto type = static_cast<std::size_t>(piece.type);
        const int spare = remaining(given, piece.side)[type];
        if (recipe.pieceSet.empty()) {
            counts_[type] += std::max(0, 1 - spare);
        } else if (spare < 0) {
            const int had = counts_[type];
            const std::string needed = describeCount(piece.type, had - spare);
            throw Error(countsArePerSide_ ? msg("the board has {} on one side, but the piece set has {}", needed, had)
                                          : msg("the board has {}, but the piece set has {}", needed, had));
        }
    }
    if (recipe.rules == Rules::Solo) {
        int& kings = counts_[static_cast<std::size_t>(PieceType::King)];
        kings = std::min(kings, 1);
    }
}

int PieceSet::capacity() const {
    return std::accumulate(counts_.begin(), counts_.end(), 0) * (countsArePerSide_ ? 2 : 1);
}

PieceSet::Counts PieceSet::remaining(const std::vector<Piece>& used, Side side) const {
    Counts counts = counts_;
    for (const Piece& piece : used) {
        counts[static_cast<std::size_t>(piece.type)] -= !countsArePerSide_ || piece.side == side ? 1 : 0;
    }
    return counts;
}

bool PieceSet::isAllowedOnSquare(Size size, const Piece& piece) {
    constexpr int kRealRows = 8;
    return piece.type != PieceType::Pawn || size.rows < kRealRows ||
           (piece.square.row != 1 && piece.square.row != size.rows);
}

bool PieceSet::hasRemaining(const Board& board, const Piece& piece) const {
    return remaining(board.pieces, piece.side)[static_cast<std::size_t>(piece.type)] > 0;
}

std::optional<Piece> PieceSet::pickRandom(const Board& board, Cell square, Side side, Random& random) const {
    Counts counts = remaining(board.pieces, side);
    if (!isAllowedOnSquare(board.size, {square, PieceType::Pawn})) {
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
