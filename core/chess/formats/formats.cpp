#include "core/chess/formats/formats.h"

namespace pw::chess {
namespace {

constexpr std::string_view kGlyphs = "♔♕♖♗♘♙♚♛♜♝♞♟";
constexpr std::string_view kGlyphLetters = "KQRBNPkqrbnp";
constexpr std::size_t kGlyphBytes = 3;

} // namespace

std::string pieceChoices() {
    return msg("a piece (K, Q, R, B, N or P)");
}

std::optional<char> parsePieceLetter(std::string_view cell) {
    if (cell.size() == 1) {
        return isAmong(cell[0], kGlyphLetters) ? std::optional(cell[0]) : std::nullopt;
    }
    if (cell.size() == 2 && isAmong(cell[0], "wbWB") && pieceTypeOf(cell[1])) {
        return upper(cell[0]) == 'W' ? upper(cell[1]) : lower(cell[1]);
    }
    const bool single = cell.size() >= kGlyphBytes && firstCell(cell) == cell;
    const std::size_t glyph = single ? kGlyphs.find(cell.substr(0, kGlyphBytes)) : kNotFound;
    return glyph == kNotFound ? std::nullopt : std::optional(kGlyphLetters[glyph / kGlyphBytes]);
}

char letterFor(const Piece& piece) {
    return piece.side == Side::White ? letterOf(piece.type) : lower(letterOf(piece.type));
}

std::string_view glyphFor(char letter) {
    return kGlyphs.substr(kGlyphLetters.find(letter) * kGlyphBytes, kGlyphBytes);
}

void addPiece(Board& board, char letter, Cell square, const TextLine& line, std::string_view field) {
    if (board.at(square) != nullptr) {
        throw Error(msg("{} is a square that already has a piece", inQuotes(field)), line.placeOf(field));
    }
    if (std::ssize(board.pieces) == kMaxPieces) {
        throw line.expected(msg("at most {} pieces", kMaxPieces), field);
    }
    board.place({square, *pieceTypeOf(letter), letter == upper(letter) ? Side::White : Side::Black});
}

std::optional<Cell> parseSquare(std::string_view field, Notation notation) {
    constexpr int kLargest = 999; // Far off any board, and safe to do sums with.
    const std::optional<int> number =
        field.empty() || !isLetter(field[0]) ? std::nullopt : parseNumber(field.substr(1));
    if (!number) {
        return std::nullopt;
    }
    const int letter = upper(field[0]) - 'A' + 1;
    const int digits = std::min(*number, kLargest);
    return notation == Notation::Contest ? Cell{letter, digits} : Cell{digits, letter};
}

std::vector<std::string> rowsOf(const Board& board) {
    std::vector<std::string> rows(board.size.rows, std::string(board.size.columns, '.'));
    for (const Piece& piece : board.pieces) {
        rows[board.size.rows - piece.square.row][piece.square.column - 1] = letterFor(piece);
    }
    return rows;
}

void loseSideToMove(const Board& board, WriteContext& context) {
    if (board.toMove == Side::Black) {
        context.losses.push_back(msg("the side to move"));
    }
}

} // namespace pw::chess
