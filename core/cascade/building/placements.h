// The placements that might break a growing chain's newest match, and how promising each looks.
#pragma once

#include "core/cascade/building/growing_chain.h"

namespace pw::cascade::detail {

struct Option {
    Placement placement;
    int cost = 0; ///< Lower is better.
};

/// Replaces `options` with the placements of `figures` that have room and support, and lift or split the newest match.
/// Costs hold some noise, so that no two searches go the same way, and `extraNoise` adds up to that much more.
void listOptions(const GrowingChain& chain, std::span<const Figure> figures, int extraNoise, Random& random,
                 std::vector<Option>& options);

} // namespace pw::cascade::detail
