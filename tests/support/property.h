// Seeded property tests: RapidCheck chooses the seeds, and a failure names the one to repeat.
#pragma once

#include "core/common/random.h"

#include <functional>

namespace pw::test {

/// Runs `property`, which draws from RapidCheck's generators and uses RC_ASSERT, and shrinks a failure. The cases are
/// the same in every run.
bool holdsForAll(int cases, const std::function<void()>& property);

/// Runs `property`, which uses RC_ASSERT, on `cases` random streams. The streams are the same in every run.
bool holds(int cases, const std::function<void(Random&)>& property);

} // namespace pw::test
