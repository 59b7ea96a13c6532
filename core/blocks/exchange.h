// Converts a field between games of falling blocks through plain rows, so that no game includes another.
#pragma once

#include "core/game/puzzle.h"

namespace pw::blocks {

/// Rows are top first and equally long: '.' is empty, '#' is garbage, and any other character is a colour.
struct Exchange {
    /// Adds to `losses` what the rows leave out. Throws Error for a position without a field.
    std::vector<std::string> (*give)(const AnyValue& position, std::vector<std::string>& losses);
    /// Throws Error, with the reason, for rows that do not fit.
    AnyValue (*take)(const std::vector<std::string>& rows);
};

} // namespace pw::blocks
