// Applies the options that a reading was given to its puzzles.
#pragma once

#include "core/game/reading.h"

namespace pw {

/// Throws Refusal, at the puzzle, for a value that it cannot take.
void applySettings(Reading& reading, const OptionValues& values);

} // namespace pw
