// Turning a puzzle into one of another game that has the same blocks.
#pragma once

#include "core/common/puzzle.h"

namespace pw {

/// The other kinds that can take a field from this one.
std::vector<std::string> kindsToTurnInto(std::string_view kind);

struct Turning {
    Puzzle puzzle;                   ///< With the same name, notes and chapter. It may be a draft.
    std::vector<std::string> losses; ///< What the other game does not keep, such as "the pairs".
};

/// Throws Error, with the reason, if the field does not fit.
Turning turnedInto(const Puzzle& puzzle, std::string_view kind);

} // namespace pw
