// What counting the colours shows, and how near to a goal trying can get.
#pragma once

#include "core/game/explanation.h"
#include "core/nazo/solver.h"

namespace pw::nazo {

/// The blocks of the field and of the pairs still to come, and the longest chain that they allow.
Reason countColors(const Nazo& nazo, const State& state);
/// For a game in progress that cannot be won: too few blocks, or else the nearest miss.
Reason whyUnwinnable(const Nazo& nazo, const State& state, const Control& control);

} // namespace pw::nazo
