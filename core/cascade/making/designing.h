// Helping a designer with a grid: the drops that set it off, and the blocks that make the most of it.
#pragma once

#include "core/cascade/field.h"
#include "core/game/game.h"

namespace pw::cascade {

/// Lists each trigger, the longest chain first.
bool suggestDrops(const Field& field, SuggestionList& list, const Control& control);

/// Lets the given blocks settle and adds others on top, for as long a chain as can be found. Throws Error if nothing
/// that it tried is longer than the grid's own.
Completion completeGrid(const Field& field, const Request& order, const Control& control);

} // namespace pw::cascade
