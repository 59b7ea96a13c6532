// A lid fills the grid above a chain with blocks that all vanish in the first step, before they can disturb it.
#pragma once

#include "core/cascade/building/attempt.h"
#include "core/cascade/chain.h"
#include "core/cascade/running/stacks.h"

namespace pw::cascade::detail {

/// How many rows a chain should leave empty for a lid, or 0 if the field cannot have one.
int lidRowsFor(const Field& field);

struct Lidded {
    std::optional<Stacks> stacks; ///< Unset if the budget ran out first.
    Work work = 0;
};

/// A full grid that runs the chain. Where some hollow fits no match, the chain loses its first steps until one does.
Lidded addLid(const Field& field, const Chain& chain, Work budget, Random& random);

} // namespace pw::cascade::detail
