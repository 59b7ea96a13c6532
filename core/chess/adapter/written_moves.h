// Reads captures however a program has written them: "Qc1xa3", "Q: C1 -> A3", "1. c1-a3", "Qc1->Ra3", "Qxa3".
#pragma once

#include "core/chess/board.h"

namespace pw::chess {

/// As much of a capture as its writer gave.
struct WrittenCapture {
    std::optional<PieceType> piece;
    std::optional<Cell> from; ///< Short algebraic gives none, or only its column.
    std::optional<int> fromColumn;
    std::optional<PieceType> victim;
    Cell to;
};

/// Empty unless the whole line is captures, with or without numbers before them.
std::vector<WrittenCapture> capturesIn(std::string_view line, Notation notation);

} // namespace pw::chess
