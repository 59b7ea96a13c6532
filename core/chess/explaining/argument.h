// Finds a short argument for a board's captures, or for its having no solution.
#pragma once

#include "core/chess/explaining/deduction.h"
#include "core/chess/solver.h"
#include "core/game/explanation.h"

namespace pw::chess::reasoning {

struct Argument {
    std::vector<Step> steps;
    Premises needed;       ///< For the conclusion.
    bool finished = false; ///< It ends in a contradiction, or has every capture.
};

/// `solution` is one that the board is known to have, or else empty. It saves trying suppositions that are true.
Argument argue(const Board& board, const Line& solution, const Control& control);

/// For a board with no solution, with no what-ifs.
Argument argueDirectly(const Board& board);

/// The steps that are in `needed`, in words.
std::vector<Reason> reasonsFor(const Board& board, const std::vector<Step>& steps, const Premises& needed);
/// "the knight", or "the a1 knight" if there are several.
std::string pieceLabel(const Board& board, const Piece& piece);

} // namespace pw::chess::reasoning
