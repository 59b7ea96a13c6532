// The whole search, split into branches for any number of threads.
#pragma once

#include "core/nazo/solver.h"
#include "core/nazo/solving/kernels.h"

namespace pw::nazo::detail {

/// As nazo::study, with the given code path.
Study studyWith(const Kernels& kernels, const Nazo& nazo, const Control& control,
                const std::function<void(const Study&)>& found = {});

} // namespace pw::nazo::detail
