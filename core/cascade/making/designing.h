// Tools for a designer: the drops that set off a grid's chain, and the blocks to add for the longest chain.
#pragma once

#include "core/cascade/field.h"
#include "core/game/game.h"

namespace pw::cascade {

/// Lists each trigger, the longest chain first.
bool suggestDrops(const Field& field, SuggestionList& list, const Control& control);

/// Lets the given blocks settle and adds others on top, for as long a chain as can be found. Throws Error if nothing
/// that it tried is longer than the grid's own. With the option "links", it is `addLinks`.
Completion completeGrid(const Field& field, const Request& request, const Control& control);

/// Adds blocks on top, until the best drop sets off that many more steps. The grid stays at rest. Throws Error if it
/// cannot.
Completion addLinks(const Field& field, int links, std::uint64_t seed, const Control& control);

} // namespace pw::cascade
