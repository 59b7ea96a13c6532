// Makes attempts at a long chain until one is long enough or the work budget is spent.
#pragma once

#include "core/cascade/chain.h"

namespace pw::cascade::detail {

/// As `build`, but content with `goal` steps.
Chain buildUpTo(const Field& field, int goal, std::uint64_t seed, const Control& control);

} // namespace pw::cascade::detail
