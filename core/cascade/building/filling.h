// Fills the cells that a search left empty, with blocks that do not disturb its chain.
#pragma once

#include "core/cascade/building/growing_chain.h"
#include "core/cascade/chain.h"

namespace pw::cascade {

struct FilledGrid {
    Chain chain; ///< The replay of the full grid.
    Work work = 0;
};

/// The chain keeps its length if the palette has a letter beyond `colors`, which are the chain's. Otherwise the new
/// blocks are recoloured until it does or the budget is spent.
FilledGrid fillEmptyCells(const Field& field, GrownChain found, std::string_view colors, Work budget, Random& random,
                          const Control& control);

/// The whole replay of `blocks` under the field's rules.
Chain replayOf(Field field, Blocks blocks);

} // namespace pw::cascade
