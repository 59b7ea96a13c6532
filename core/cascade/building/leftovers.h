// Which blocks a chain should leave standing, so that its matches can fill all the rest of the grid.
#pragma once

#include "core/cascade/field.h"
#include "core/common/random.h"

namespace pw::cascade::detail {

/// How many blocks never vanish, for each column.
using Leftovers = std::vector<int>;

/// The fewest with which the counting comes out even, for a chain in the lower left `area`. They fill the columns
/// to the right of it.
Leftovers plannedLeftovers(const Field& field, Size area, Random& random);

/// `count` blocks anywhere near the left, where a chain is begun. Cramped grids need some as steps to stand on.
Leftovers scatteredLeftovers(const Field& field, int count, Random& random);

} // namespace pw::cascade::detail
