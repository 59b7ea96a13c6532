// The layer that keeps the first release's fields and play functions working, on top of declared options and rounds.
#pragma once

#include "core/common/puzzle.h"

namespace pw {

/// The values by name, with those that the shorthand fields give.
OptionValues valuesOf(const Settings& settings);
OptionValues valuesOf(const SolveOptions& options);
OptionValues valuesOf(const Recipe& recipe);

} // namespace pw
