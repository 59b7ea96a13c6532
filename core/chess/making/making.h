// What `generate`, `complete` and `suggest` do for chess.
#pragma once

#include "core/chess/making/construction.h"
#include "core/game/suggestion_list.h"

namespace pw::chess {

/// As `generate`, with each board's difficulty.
std::vector<engine::SolvedBoard> generateRated(const Recipe& recipe, const Control& control);

/// The number of pieces that suits the recipe's size and piece set.
int defaultPieces(const Recipe& recipe);

/// A unique board with all of the sketch's pieces, its rules and its size; empty only when stopped. If `recipe.pieces`
/// is 0, it chooses the number. Throws Error, with the reason, if there is no such board or none is found.
std::optional<engine::SolvedBoard> completeSketch(const Board& sketch, Recipe recipe, const Control& control);

/// Tries adding, removing, moving and changing each piece. False if the budget or a stop left some edits undecided.
bool suggestEdits(const Board& board, SuggestionList& list, const Control& control);

} // namespace pw::chess
