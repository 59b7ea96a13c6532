// Finds the puzzles of a collection that are the same as another, or its mirror image.
#pragma once

#include "core/common/control.h"
#include "core/game/puzzle.h"

#include <span>

namespace pw {

/// For each puzzle, the index of the first that is like it, which may be its own. Names do not count, and each game
/// says which of its turns and mirror images are alike. Fewer than there are puzzles only when stopped.
std::vector<std::size_t> originalsOf(std::span<const Puzzle> puzzles, const Control& control = {});

} // namespace pw
