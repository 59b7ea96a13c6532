// Makes attempts at a long chain until one is long enough or the work budget is spent.
#pragma once

#include "core/cascade/chain.h"

namespace pw::cascade {

/// As `build`, but ends as soon as it has `goal` steps.
Chain buildUpTo(const Field& field, int goal, std::uint64_t seed, const Control& control);

} // namespace pw::cascade
