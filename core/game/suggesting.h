// Suggests single edits and, where none mends a puzzle, ways of two or three: a beam over its game's near misses.
#pragma once

#include "core/game/game.h"

namespace pw {

/// The game must have a suggester.
Suggestions suggestEdits(const Game& game, const AnyValue& position, const SuggestOptions& options,
                         const Control& control);

} // namespace pw
