// What the two programs' command lines add to the library's messages, which name no flags.
#pragma once

#include "core/game/reading.h"

namespace pw {

/// As `describe`, with the flag that settles the problem if it is ambiguous.
std::string describeWithFlag(const Problem& problem, std::string_view fileName);

} // namespace pw
