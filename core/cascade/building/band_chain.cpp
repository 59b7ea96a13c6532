#include "core/cascade/building/band_chain.h"

#include "core/cascade/building/colors.h"

#include <bitset>

namespace pw::cascade {

BandChain::BandChain(const Field& field, std::string_view colors, const Leftovers& leftovers, Random& random)
    : GrowingChain(field.rules, Stacks(field)), colors_(colors), bands_(field) {
    start_.last = field.size.columns - 1;
    for (int column = 0; column < field.size.columns; ++column) {
        for (int count = 0; count < leftovers[column]; ++count) {
            tryPushUnmatched(stacks_, matcher_, column, colors_, random);
        }
    }
}

bool BandChain::tryPush(Placement placement, Random& random) {
    insert(placement, kGarbage); // Garbage never matches, so the other blocks are checked once for all colours.
    const std::optional<Block> color = leavesOtherMatch(placement) ? std::nullopt : colorFor(placement, random);
    if (!color) {
        erase(placement);
        return false;
    }
    recolor(placement, *color);
    matches_.push_back({placement, *color, bands_.after(progress(), stacks_, placement)});
    return true;
}

/// Whether the newest match survived the insertion, or a lifted block is now in a match.
bool BandChain::leavesOtherMatch(Placement placement) {
    if (!matches_.empty()) {
        const Placement newest = matches_.back().placement;
        Spot member = newest.bottomIn(newest.firstColumn());
        if (member.column >= placement.firstColumn() && member.column <= placement.lastColumn() &&
            member.level >= placement.bottomIn(member.column).level) {
            member.level += placement.blocksIn(member.column);
        }
        if (inMatch(member)) {
            return true;
        }
    }
    for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
        Spot spot = placement.topIn(column);
        while ((spot.level = stacks_.nextPair(spot + kUp)) < stacks_.visibleHeight(column)) {
            addWork(4);
            if (inMatch(spot)) {
                return true;
            }
        }
    }
    return false;
}

/// A colour in which the placed blocks match no others.
std::optional<Block> BandChain::colorFor(Placement placement, Random& random) {
    addWork(4 * rules_.matchSize);
    std::bitset<128> touching;
    placement.forEachSpot([&](Spot spot) {
        for (const Spot side : kSides) {
            touching[stacks_.visibleAt(spot + side)] = true;
        }
    });
    if (rules_.shape == Shape::Square && !matches_.empty()) {
        // A square across two pairs of columns leaves a half that later rises past a half of the newest square.
        touching[matches_.back().color] = true;
    }
    const std::optional<Block> apart = anyColor(colors_, random, [&](Block color) { return !touching[color]; });
    if (apart || rules_.shape == Shape::Group) {
        return apart;
    }
    // A line or a square may touch its own colour.
    return anyColor(colors_, random, [&](Block color) { return matchesAloneIn(color, placement); });
}

} // namespace pw::cascade
