// The changes to one block, or to the pairs, that would leave a puzzle with one solution.
#pragma once

#include "core/game/suggestion_list.h"
#include "core/nazo/nazo.h"

namespace pw::nazo {

/// Tries every other block in each cell that has one, taking off or adding a block at the top of each column, every
/// other colour for each half of a pair, each pair removed, and other orders of the pairs. Says whether it tried them
/// all, which a budget of work may prevent.
bool suggestEdits(const Nazo& nazo, SuggestionList& list, const Control& control);

} // namespace pw::nazo
