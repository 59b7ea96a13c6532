// The text forms of a chess board: FEN, contest, list and diagram.
#pragma once

#include "core/chess/board.h"
#include "core/game/format.h"
#include "core/text/grid/rows.h"

namespace pw::chess {

extern const Format kFenFormat;
extern const Format kContestFormat;
extern const Format kListFormat;
extern const Format kDiagramFormat;

/// For a message that says what was expected.
std::string pieceChoices();

/// The letter of a piece that is written as a letter, a glyph, or with its colour as in "wN". Upper case is White.
std::optional<char> parsePieceLetter(std::string_view cell);
char letterFor(const Piece& piece);
std::string_view glyphFor(char letter);
/// Throws Error, pointing at `field`, for a square that is taken and for a piece too many.
void addPiece(Board& board, char letter, Cell square, const TextLine& line, std::string_view field);
/// A square such as "c4" in either notation and case; it may be off the board.
std::optional<Cell> parseSquare(std::string_view field, Notation notation);

/// From the plain rows of a native file.
Board boardFrom(const Rows& rows);
/// Top row first, '.' for an empty square, and lower case for Black.
std::vector<std::string> rowsOf(const Board& board);
/// For a form that has no place for it.
void loseSideToMove(const Board& board, WriteContext& context);

} // namespace pw::chess
