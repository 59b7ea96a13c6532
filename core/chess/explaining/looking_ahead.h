// Reasons of the form "after that capture, …". They suit melee, where the order of turns decides most.
#pragma once

#include "core/chess/solver.h"
#include "core/game/explanation.h"

namespace pw::chess::reasoning {

/// What rules out a solution at a glance. The board must have more than one piece.
std::optional<Reason> findPlainFault(const Board& board);

struct Alternatives {
    std::vector<Reason> reasons; ///< Why those that lose do so. Those with no short reason share the last.
    bool allLose = true;
};

/// What the captures other than `chosen` lead to. Nothing for a large board.
std::optional<Alternatives> refuteOthers(const Board& board, std::optional<Capture> chosen, const Control& control);
/// The same before each capture of a solution, and then that capture. Empty for a large board.
std::vector<Reason> reasonsTurnByTurn(Board board, const Line& solution, const Control& control);

} // namespace pw::chess::reasoning
