// The placements that might break a draft's newest match, and how promising each looks.
#pragma once

#include "core/cascade/detail/draft.h"

namespace pw::cascade::detail {

struct Option {
    Placement placement;
    int cost = 0; ///< Lower is better.
};

/// Replaces `options` with the placements of `figures` that have room and support, and lift or split the newest match.
/// Costs hold some noise, so that no two searches go the same way, and `heat` adds up to that much more.
void listOptions(const Draft& draft, std::span<const Figure> figures, int heat, Random& random,
                 std::vector<Option>& options);

} // namespace pw::cascade::detail
