// Applies the options that a reading was given to its puzzles.
#pragma once

#include "core/common/reading.h"

namespace pw {

/// Throws Refusal, at the puzzle, for a value that it cannot take.
void applySettings(Reading& reading, const Settings& settings);

} // namespace pw
