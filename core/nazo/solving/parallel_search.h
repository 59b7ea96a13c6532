// The whole search, split into branches for any number of threads.
#pragma once

#include "core/nazo/solver.h"
#include "core/nazo/solving/kernels.h"

namespace pw::nazo {

/// As findAllSolutions, with the given kernels.
SolutionSet findAllSolutionsWith(const Kernels& kernels, const Nazo& nazo, const Control& control,
                                 const std::function<void(const SolutionSet&)>& found = {});

} // namespace pw::nazo
