// `generate` and `complete`: checks what is asked for, has it grown, and says why when it cannot be had.
#pragma once

#include "core/chess/making/plan.h"

namespace pw::chess {

/// As `generate`, with each board's difficulty.
std::vector<engine::SolvedBoard> generateRated(const Recipe& recipe, const Control& control);

/// How many pieces suit the recipe's size and piece set, when nobody says.
int usualPieces(const Recipe& recipe);

/// A unique board with all of the sketch's pieces, under its rules and of its size; nothing only when stopped. With
/// `recipe.pieces` 0, the number is ours to choose. Throws Error, with the reason, if there is none or none is found.
std::optional<engine::SolvedBoard> completeSketch(const Board& sketch, Recipe recipe, const Control& control);

} // namespace pw::chess
