#include "core/chess/solving/rule_tables.h"

#include "core/common/error.h"
#include "core/common/messages.h"

#include <algorithm>

namespace pw::chess::engine {
namespace {

Kind kindUnder(Rules rules, const Piece& piece) {
    if (rules != Rules::Solo) {
        return kindOf(piece.type, rules == Rules::Melee && piece.side == Side::Black);
    }
    if (piece.capturesMade >= kSoloCaptures) {
        return piece.type == PieceType::King ? Kind::SpentKing : Kind::Spent;
    }
    return kindOf(piece.type, piece.capturesMade > 0);
}

} // namespace

RuleTables::RuleTables(const Board& board)
    : size_(board.size),
      rules_(board.rules),
      blackParity_(static_cast<int>(board.pieces.size() + (board.toMove == Side::Black ? 0 : 1)) % 2),
      reach_(board.pieces.size()),
      between_(board.pieces.size() * board.pieces.size()) {
    if (board.pieces.empty() || board.pieces.size() > kMaxPieces) {
        throw Error(board.pieces.empty() ? msg("the board has no pieces")
                                         : msg("a board has at most {} pieces", kMaxPieces));
    }
    cells_.reserve(board.pieces.size());
    for (const Piece& piece : board.pieces) {
        start_.place(static_cast<Square>(cells_.size()), kindUnder(rules_, piece));
        cells_.push_back(piece.square);
    }
    kinds_.reserve(kKinds);
    for (const Square square : Squares{start_.occupied()}) {
        addKind(start_.at(square));
    }
    std::ranges::sort(kinds_);
    findSquaresBetween();
}

/// Fills in the tables for a kind, and for those that it becomes.
void RuleTables::addKind(Kind kind) {
    if (isSpent(kind) || kindAfterCapture(kind) != Kind::None) {
        return;
    }
    kinds_.push_back(kind);
    for (const Square from : Squares{start_.occupied()}) {
        const Piece piece = pieceOf(kind, from);
        for (const Square to : Squares{start_.occupied()}) {
            reach_[from][indexOf(kind)] |= reaches(piece, cells_[to], rules_) ? maskOf(to) : 0;
        }
    }
    Piece captor = pieceOf(kind, 0);
    ++captor.capturesMade;
    becomes_[indexOf(kind)] = kindUnder(rules_, captor);
    addKind(kindAfterCapture(kind));
}

void RuleTables::findSquaresBetween() {
    const auto count = static_cast<Square>(cells_.size());
    for (Square from = 0; from < count; ++from) {
        const Cell origin = cells_[from];
        for (Square to = from + 2; to < count; ++to) {
            const int rise = cells_[to].row - origin.row;
            const int run = cells_[to].column - origin.column;
            Mask inLine = 0;
            // The numbers of the squares are monotonic along any straight line.
            for (Square middle = from + 1; middle < to; ++middle) {
                if ((cells_[middle].row - origin.row) * run == (cells_[middle].column - origin.column) * rise) {
                    inLine |= maskOf(middle);
                }
            }
            between_[from * count + to] = between_[to * count + from] = inLine;
        }
    }
}

Moves RuleTables::movesIn(const Position& position) const {
    Moves moves;
    forEachMove(position, [&](Move move) { moves.push_back(move); });
    return moves;
}

bool RuleTables::isLegal(const Position& position, Move move) const {
    const Mask movers = moversIn(position);
    const Mask victims = rules_ == Rules::Melee ? position.occupied() & ~movers : capturable(position);
    const Kind kind = position.at(move.from);
    return holds(movers, move.from) && holds(reach(kind, move.from) & victims, move.to) && typeOf(kind) == move.piece &&
           (between(move.from, move.to) & position.occupied()) == 0;
}

Piece RuleTables::pieceOf(Kind kind, Square square) const {
    if (isSpent(kind)) {
        return {cells_[square], kind == Kind::SpentKing ? PieceType::King : PieceType::Pawn, Side::White,
                kSoloCaptures};
    }
    return {.square = cells_[square],
            .type = typeOf(kind),
            .side = rules_ == Rules::Melee && hasVariantBit(kind) ? Side::Black : Side::White,
            .capturesMade = rules_ == Rules::Solo && hasVariantBit(kind) ? 1 : 0};
}

Board RuleTables::boardOf(const Position& position) const {
    Board board{.size = size_, .rules = rules_, .toMove = blackToMove(position) ? Side::Black : Side::White};
    for (const Square square : Squares{position.occupied()}) {
        board.pieces.push_back(pieceOf(position.at(square), square));
    }
    return board;
}

std::vector<Cell> RuleTables::cellsOf(Mask squares) const {
    std::vector<Cell> cells;
    for (const Square square : Squares{squares}) {
        cells.push_back(cells_[square]);
    }
    return cells;
}

std::vector<Capture> RuleTables::capturesOf(const Moves& moves) const {
    std::vector<Capture> captures(moves.size());
    std::ranges::transform(moves, captures.begin(), [this](Move move) { return captureOf(move); });
    return captures;
}

Moves RuleTables::movesOf(const std::vector<Capture>& captures) const {
    const auto numberOf = [&](Cell cell) {
        return static_cast<std::uint8_t>(std::ranges::lower_bound(cells_, cell) - cells_.begin());
    };
    Moves moves(captures.size());
    std::ranges::transform(captures, moves.begin(), [&](const Capture& capture) {
        return Move{numberOf(capture.from), numberOf(capture.to), capture.piece};
    });
    return moves;
}

} // namespace pw::chess::engine
