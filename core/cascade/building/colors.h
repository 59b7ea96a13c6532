// Choosing a random colour for a block, among those that are allowed.
#pragma once

#include "core/cascade/running/matcher.h"
#include "core/common/random.h"

namespace pw::cascade {

/// The first accepted colour, cycling from a random one.
template <typename Predicate>
std::optional<Block> anyColor(std::string_view colors, Random& random, Predicate accepts) {
    const std::size_t start = random.below(static_cast<int>(colors.size()));
    for (std::size_t turn = start; turn < start + colors.size(); ++turn) {
        const Block color = colors[turn < colors.size() ? turn : turn - colors.size()];
        if (accepts(color)) {
            return color;
        }
    }
    return std::nullopt;
}

/// Colours a block so that it is in no match, if possible unlike all its neighbours. Returns false if every colour
/// makes a match; the block then has one of them.
inline bool colorUnmatched(Stacks& stacks, Matcher& matcher, Spot spot, std::string_view colors, Random& random) {
    const auto apart = [&](Block color) {
        stacks.set(spot, color);
        return std::ranges::none_of(kSides, [&](Spot side) { return stacks.visibleAt(spot + side) == color; });
    };
    const auto unmatched = [&](Block color) {
        stacks.set(spot, color);
        return matcher.matchAt(stacks, spot).empty();
    };
    return anyColor(colors, random, apart) || anyColor(colors, random, unmatched);
}

/// Puts a block that is in no match on top of a column. Returns false, and adds nothing, if every colour would match.
inline bool tryPushUnmatched(Stacks& stacks, Matcher& matcher, int column, std::string_view colors, Random& random) {
    const Spot spot{column, stacks.height(column)};
    stacks.push(column, kEmpty);
    const bool unmatched = colorUnmatched(stacks, matcher, spot, colors, random);
    if (!unmatched) {
        stacks.erase(spot, 1);
    }
    return unmatched;
}

} // namespace pw::cascade
