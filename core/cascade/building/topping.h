// Fills the cells that a search left empty, with blocks that leave its chain alone.
#pragma once

#include "core/cascade/building/search.h"
#include "core/cascade/chain.h"

namespace pw::cascade::detail {

struct Topped {
    Chain chain; ///< The replay of the full grid.
    Work work = 0;
};

/// The chain keeps its length if the palette has a letter beyond `colors`, which are the chain's. Otherwise the new
/// blocks are recoloured until it does or the budget is spent.
Topped topUp(const Field& field, const Found& found, std::string_view colors, Work budget, Random& random,
             const Control& control);

/// As much of the chain as will take a lid, or no chain at all. The field must allow one.
Topped topWithLid(const Field& field, const Found& found, Work budget, Random& random);

/// The whole replay of `blocks` under the field's rules.
Chain replayOf(Field field, Blocks blocks);

} // namespace pw::cascade::detail
