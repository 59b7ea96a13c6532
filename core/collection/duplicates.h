// Finds the puzzles of a collection that are the same as another, or its mirror image.
#pragma once

#include "core/common/control.h"
#include "core/game/puzzle.h"

#include <span>

namespace pw {

/// For each puzzle, the index of the first equivalent one, which may be its own. Names are ignored, and each game
/// decides which rotations and reflections are equivalent. The result is short only when stopped.
std::vector<std::size_t> originalsOf(std::span<const Puzzle> puzzles, const Control& control = {});

} // namespace pw
