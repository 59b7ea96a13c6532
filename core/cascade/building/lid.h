// A lid is the blocks that fill the grid above a chain and all vanish in the first step, before they can disturb it.
// This one is found by local search, so it fits more of a search's uneven surfaces than a StripedLid does.
#pragma once

#include "core/cascade/building/filling.h"

namespace pw::cascade {

/// How many rows a chain should leave empty for a lid, or 0 if the field cannot have one.
int lidRowsFor(const Field& field);

/// Where a hollow fits no match, the chain loses its first steps until one does. The result has no grid if the budget
/// runs out first. The field must allow a lid.
FilledGrid fillWithLid(const Field& field, const Stacks& stacks, Work budget, Random& random);

} // namespace pw::cascade
