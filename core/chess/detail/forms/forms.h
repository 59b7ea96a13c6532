// The text forms of a chess board: FEN, contest, list and diagram.
#pragma once

#include "core/chess/board.h"
#include "core/common/detail/form.h"
#include "core/common/detail/rows.h"

namespace pw::chess {

extern const Form kFenForm;
extern const Form kContestForm;
extern const Form kListForm;
extern const Form kDiagramForm;

/// Upper case is White. Throws Error, pointing at `field`, for a square that is taken and for a piece too many.
void addPiece(Board& board, char letter, Cell square, const TextLine& line, std::string_view field);
/// A square such as "c4" in either notation and case; it may be off the board.
std::optional<Cell> squareIn(std::string_view field, Notation notation);

/// Whether a line is a number, or has two characters that are neither a piece nor an empty square.
bool isTitle(const TextLine& line);
Board boardFrom(const Rows& rows);
/// Top row first, '.' for an empty square, and lower case for Black.
std::vector<std::string> rowsOf(const Board& board);
/// The board as a text form shows it: colour is kept only where it matters.
Board forText(const Puzzle& puzzle);

} // namespace pw::chess
