// `suggest`: the single edits that leave a board with one solution.
#pragma once

#include "core/chess/solver.h"
#include "core/game/suggestion_list.h"

namespace pw::chess {

/// Tries adding, removing, moving and changing each piece. False if the budget or a stop left some edits undecided.
bool suggestEdits(const Board& board, SuggestionList& list, const Control& control);

/// "one solution, hard"
std::string uniqueOutcome(const Board& board, double difficulty);

} // namespace pw::chess
