// Choosing a block's colour by chance, among those that will do.
#pragma once

#include "core/cascade/running/matcher.h"
#include "core/common/random.h"

namespace pw::cascade::detail {

/// The first colour that suits, going round from a random one.
template <typename Suits>
std::optional<Block> anyColor(std::string_view colors, Random& random, Suits suits) {
    const std::size_t start = random.below(static_cast<int>(colors.size()));
    for (std::size_t turn = start; turn < start + colors.size(); ++turn) {
        const Block color = colors[turn < colors.size() ? turn : turn - colors.size()];
        if (suits(color)) {
            return color;
        }
    }
    return std::nullopt;
}

/// Paints a block so that it is in no match, if possible unlike all its neighbours. Returns false when every colour
/// makes a match; the block then has one of them.
inline bool paintUnmatched(Stacks& stacks, Matcher& matcher, Spot spot, std::string_view colors, Random& random) {
    const auto apart = [&](Block color) {
        stacks.paint(spot, color);
        return std::ranges::none_of(kSides, [&](Spot side) { return stacks.seen(spot + side) == color; });
    };
    const auto unmatched = [&](Block color) {
        stacks.paint(spot, color);
        return matcher.matchAt(stacks, spot).empty();
    };
    return anyColor(colors, random, apart) || anyColor(colors, random, unmatched);
}

} // namespace pw::cascade::detail
