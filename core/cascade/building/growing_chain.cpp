#include "core/cascade/building/growing_chain.h"

#include "core/cascade/building/colors.h"

#include <bitset>

namespace pw::cascade::detail {

GrowingChain::GrowingChain(const Field& field, const Attempt& attempt, Random& random)
    : rules_(field.rules), colors_(attempt.colors), route_(field), stacks_(field), matcher_(rules_, stacks_) {
    for (int column = 0; column < field.size.columns; ++column) {
        for (int count = 0; count < attempt.leftovers[column]; ++count) {
            addLeftover(column, random);
        }
    }
}

/// Adds nothing when every colour would make a match.
void GrowingChain::addLeftover(int column, Random& random) {
    const Spot spot{column, stacks_.height(column)};
    stacks_.push(column, kGarbage);
    if (!paintUnmatched(stacks_, matcher_, spot, colors_, random)) {
        stacks_.erase(spot, 1);
    }
}

bool GrowingChain::tryAdd(Placement placement, Random& random) {
    insert(placement, kGarbage); // It matches nothing, so the other blocks can be judged once for all colours.
    const std::optional<Block> color = matchesAround(placement) ? std::nullopt : colorFor(placement, random);
    if (!color) {
        erase(placement);
        return false;
    }
    paint(placement, *color);
    matches_.push_back({placement, *color, route_.after(front(), stacks_, placement)});
    return true;
}

void GrowingChain::redo(const Match& match) {
    insert(match.placement, match.color);
    matches_.push_back(match);
}

void GrowingChain::rewind(int length) {
    for (; std::ssize(matches_) > length; matches_.pop_back()) {
        erase(matches_.back().placement);
    }
}

void GrowingChain::replace(int length, std::span<const Match> matches) {
    rewind(length);
    for (const Match& match : matches) {
        redo(match);
    }
}

void GrowingChain::insert(Placement placement, Block block) {
    for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
        work_ += 10 + (stacks_.height(column) - placement.bottomIn(column).level) / 32;
        stacks_.insert(placement.bottomIn(column), placement.blocksIn(column), block);
    }
}

void GrowingChain::erase(Placement placement) {
    for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
        stacks_.erase(placement.bottomIn(column), placement.blocksIn(column));
    }
}

void GrowingChain::paint(Placement placement, Block block) {
    placement.forEachSpot([&](Spot spot) { stacks_.paint(spot, block); });
}

/// Whether the newest match survived the insertion, or a lifted block made another beside it.
bool GrowingChain::matchesAround(Placement placement) {
    if (!matches_.empty()) {
        const Placement newest = matches_.back().placement;
        Spot member = newest.bottomIn(newest.firstColumn());
        if (member.column >= placement.firstColumn() && member.column <= placement.lastColumn() &&
            member.level >= placement.bottomIn(member.column).level) {
            member.level += placement.blocksIn(member.column);
        }
        if (!matcher_.matchAt(stacks_, member).empty()) {
            return true;
        }
    }
    for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
        Spot spot = placement.topIn(column);
        while ((spot.level = stacks_.nextPair(spot + kUp)) < stacks_.visibleHeight(column)) {
            work_ += 4;
            if (!matcher_.matchAt(stacks_, spot).empty()) {
                return true;
            }
        }
    }
    return false;
}

/// A colour in which the placed blocks take no others with them.
std::optional<Block> GrowingChain::colorFor(Placement placement, Random& random) {
    work_ += 4 * rules_.matchSize;
    std::bitset<128> touching;
    placement.forEachSpot([&](Spot spot) {
        for (const Spot side : kSides) {
            touching[stacks_.seen(spot + side)] = true;
        }
    });
    if (rules_.shape == Shape::Square && !matches_.empty()) {
        // A square that links two pairs of columns leaves a half that will rise past a half of the newest one.
        touching[matches_.back().color] = true;
    }
    const std::optional<Block> apart = anyColor(colors_, random, [&](Block color) { return !touching[color]; });
    if (apart || rules_.shape == Shape::Group) {
        return apart;
    }
    // A line or a square may touch its own colour.
    return anyColor(colors_, random, [&](Block color) {
        paint(placement, color);
        bool alone = true;
        placement.forEachSpot([&](Spot spot) {
            alone =
                alone && std::ssize(matcher_.matchAt(stacks_, spot)) == rules_.matchSize + placement.figure->surplus;
        });
        return alone;
    });
}

} // namespace pw::cascade::detail
