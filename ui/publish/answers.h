// Solves a whole collection for an export. Any thread may call it; it throws Interrupted when stopped.
#pragma once

#include "core/common/control.h"
#include "core/game/puzzle.h"

#include <span>

namespace pw::ui {

/// The bytes that `puzzle-cli solve` prints. Throws Error, naming the puzzle, for a draft.
std::string answersText(std::span<const Puzzle> puzzles, const Control& control);

} // namespace pw::ui
