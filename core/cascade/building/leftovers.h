// The blocks that never vanish, chosen so that matches can fill all the rest of the grid.
#pragma once

#include "core/cascade/field.h"
#include "core/common/random.h"

namespace pw::cascade {

/// How many blocks never vanish, for each column.
using Leftovers = std::vector<int>;

/// The fewest that let matches fill the lower left `area` exactly. The columns to its right are all leftovers.
Leftovers plannedLeftovers(const Field& field, Size area, Random& random);

/// `count` blocks at random near the left, where a chain starts. Small grids need some to support their first matches.
Leftovers scatteredLeftovers(const Field& field, int count, Random& random);

} // namespace pw::cascade
