#include "core/chess/board.h"

#include "core/common/messages.h"

#include <algorithm>
#include <cassert>
#include <cctype>
#include <cstdlib>

namespace pw::chess {
namespace {

enum class Fault : std::uint8_t { None, OutOfTurn, Spent, OutOfReach, Blocked, KingIsSafe, SameSide };

/// The first piece that a slider would have to jump.
const Piece* blockerOf(const Board& board, const Piece& mover, Cell target) {
    if (mover.type == PieceType::Knight) {
        return nullptr;
    }
    const auto towards = [](int from, int to) { return from + std::clamp(to - from, -1, 1); };
    const auto next = [&](Cell at) { return Cell{towards(at.row, target.row), towards(at.column, target.column)}; };
    for (Cell square = next(mover.square); square != target; square = next(square)) {
        if (const Piece* piece = board.at(square)) {
            return piece;
        }
    }
    return nullptr;
}

Fault faultOf(const Board& board, const Piece& mover, const Piece& victim) {
    const bool solo = board.rules == Rules::Solo;
    const bool melee = board.rules == Rules::Melee;
    if (melee && mover.side != board.toMove) {
        return Fault::OutOfTurn;
    }
    if (solo && mover.capturesMade >= kSoloCaptures) {
        return Fault::Spent;
    }
    if (!reaches(mover, victim.square, board.rules)) {
        return Fault::OutOfReach;
    }
    if (blockerOf(board, mover, victim.square) != nullptr) {
        return Fault::Blocked;
    }
    if (solo && victim.type == PieceType::King) {
        return Fault::KingIsSafe;
    }
    return melee && victim.side == mover.side ? Fault::SameSide : Fault::None;
}

} // namespace

const Piece* Board::at(Cell square) const {
    const auto found = std::ranges::lower_bound(pieces, square, {}, &Piece::square);
    return found != pieces.end() && found->square == square ? &*found : nullptr;
}

void Board::place(const Piece& piece) {
    const Piece placed = piece; // `piece` may refer to an element of `pieces`.
    remove(placed.square);
    pieces.insert(std::ranges::lower_bound(pieces, placed.square, {}, &Piece::square), placed);
}

void Board::remove(Cell square) {
    std::erase_if(pieces, [square](const Piece& piece) { return piece.square == square; });
}

std::vector<Cell> Board::emptySquares() const {
    std::vector<Cell> squares;
    for (int index = 0; index < size.cells(); ++index) {
        if (const Cell square{index / size.columns + 1, index % size.columns + 1}; at(square) == nullptr) {
            squares.push_back(square);
        }
    }
    return squares;
}

std::optional<PieceType> pieceTypeOf(char letter) {
    const auto index = kPieceLetters.find(static_cast<char>(std::toupper(static_cast<unsigned char>(letter))));
    return index == std::string_view::npos ? std::nullopt : std::optional(static_cast<PieceType>(index));
}

std::string_view nameOf(PieceType type) {
    constexpr std::array<std::string_view, kPieceTypes> kNames{translatable("king"),   translatable("queen"),
                                                               translatable("rook"),   translatable("bishop"),
                                                               translatable("knight"), translatable("pawn")};
    return kNames[static_cast<std::size_t>(type)];
}

std::string wordFor(PieceType type) {
    return translated(nameOf(type));
}

std::string titleOf(Rules rules) {
    return std::array{msg("Classic"), msg("Solo"), msg("Melee")}[static_cast<std::size_t>(rules)];
}

std::string squareName(Cell square, Notation notation) {
    return notation == Notation::Contest ? static_cast<char>('A' + square.row - 1) + std::to_string(square.column)
                                         : static_cast<char>('a' + square.column - 1) + std::to_string(square.row);
}

std::string captureText(const Capture& capture, Notation notation) {
    const std::string letter(1, letterOf(capture.piece));
    const std::string from = squareName(capture.from, notation);
    const std::string to = squareName(capture.to, notation);
    if (notation == Notation::Contest) {
        return letter + ": " + from + " -> " + to;
    }
    return (capture.piece == PieceType::Pawn ? "" : letter) + from + 'x' + to;
}

bool reaches(const Piece& piece, Cell target, Rules rules) {
    const int rise = target.row - piece.square.row;
    const int rows = std::abs(rise);
    const int columns = std::abs(target.column - piece.square.column);
    const bool straight = (rows == 0) != (columns == 0);
    const bool diagonal = rows == columns && rows > 0;
    switch (piece.type) {
    case PieceType::King:
        return std::max(rows, columns) == 1;
    case PieceType::Queen:
        return straight || diagonal;
    case PieceType::Rook:
        return straight;
    case PieceType::Bishop:
        return diagonal;
    case PieceType::Knight:
        return rows * columns == 2;
    case PieceType::Pawn:
        return columns == 1 && rise == (rules == Rules::Melee && piece.side == Side::Black ? -1 : 1);
    }
    return false;
}

std::vector<Capture> legalCaptures(const Board& board) {
    std::vector<Capture> captures;
    for (const Piece& mover : board.pieces) {
        for (const Piece& victim : board.pieces) {
            if (faultOf(board, mover, victim) == Fault::None) {
                captures.push_back({mover.type, mover.square, victim.square});
            }
        }
    }
    return captures;
}

std::optional<std::string> whyIllegal(const Board& board, const Capture& capture) {
    const std::string from = squareName(capture.from, board.notation);
    const std::string to = squareName(capture.to, board.notation);
    const Piece* mover = board.at(capture.from);
    const Piece* victim = board.at(capture.to);
    if (mover == nullptr) {
        return board.size.contains(capture.from) ? msg("there is no piece on {}", from)
                                                 : msg("{} is off the board", from);
    }
    const std::string name = wordFor(mover->type);
    if (mover->type != capture.piece) {
        return msg("the piece on {} is a {}, not a {}", from, name, wordFor(capture.piece));
    }
    if (victim == nullptr) {
        return board.size.contains(capture.to) ? msg("there is nothing to capture on {}", to)
                                               : msg("{} is off the board", to);
    }
    switch (faultOf(board, *mover, *victim)) {
    case Fault::OutOfTurn:
        return board.toMove == Side::White ? msg("the {} on {} must wait: White is to move", name, from)
                                           : msg("the {} on {} must wait: Black is to move", name, from);
    case Fault::Spent:
        return msg("the {} on {} has already captured twice", name, from);
    case Fault::OutOfReach:
        return msg("the {} on {} cannot move to {}", name, from, to);
    case Fault::Blocked:
        return msg("the {} on {} is blocked by {}", name, from,
                   squareName(blockerOf(board, *mover, capture.to)->square, board.notation));
    case Fault::KingIsSafe:
        return msg("the king on {} cannot be captured", to);
    case Fault::SameSide:
        return msg("the {} on {} cannot capture its own side's piece on {}", name, from, to);
    case Fault::None:
        break;
    }
    return std::nullopt;
}

bool hasUnevenSides(const Board& board) {
    const auto movers = std::ranges::count(board.pieces, board.toMove, &Piece::side);
    const auto lead = std::ssize(board.pieces) - 2 * movers;
    return board.rules == Rules::Melee && board.pieces.size() > 1 && lead != 0 && lead != 1;
}

Board afterCapture(Board board, const Capture& capture) {
    assert(!whyIllegal(board, capture));
    Piece mover = *board.at(capture.from);
    board.remove(capture.from);
    mover.square = capture.to;
    mover.capturesMade += board.rules == Rules::Solo ? 1 : 0;
    board.place(mover);
    if (board.rules == Rules::Melee) {
        board.toMove = opposite(board.toMove);
    }
    return board;
}

} // namespace pw::chess
