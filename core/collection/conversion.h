// Turning a puzzle into one of another game that has the same blocks.
#pragma once

#include "core/game/puzzle.h"

namespace pw {

/// The other kinds that can take a field from this one.
std::vector<std::string> kindsToConvertTo(std::string_view kind);

struct Conversion {
    Puzzle puzzle;                   ///< With the same name, notes and chapter. It may be a draft.
    std::vector<std::string> losses; ///< What the other game does not keep, such as "the pairs".
};

/// Throws Error, with the reason, if the field does not fit.
Conversion convertedTo(const Puzzle& puzzle, std::string_view kind);

} // namespace pw
