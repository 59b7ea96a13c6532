#include "core/cascade/detail/draft.h"

#include <bitset>

namespace pw::cascade::detail {
namespace {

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

} // namespace

Draft::Draft(const Field& field, std::string_view colors)
    : rules_(field.rules), colors_(colors), stacks_(field), matcher_(rules_, stacks_) {}

void Draft::addLeftover(int column, Random& random) {
    assert(matches_.empty());
    const Spot spot{column, stacks_.height(column)};
    stacks_.push(column, kGarbage);
    const auto staysPut = [&](Block color) {
        stacks_.paint(spot, color);
        return matcher_.matchAt(stacks_, spot).empty();
    };
    if (!anyColor(colors_, random, staysPut)) {
        stacks_.erase(spot, 1);
    }
}

bool Draft::tryAdd(Placement placement, Random& random) {
    insert(placement, kGarbage); // It matches nothing, so the other blocks can be judged once for all colours.
    const std::optional<Block> color = matchesAround(placement) ? std::nullopt : colorFor(placement, random);
    if (!color) {
        erase(placement);
        return false;
    }
    paint(placement, *color);
    matches_.push_back({placement, *color});
    return true;
}

void Draft::redo(Match match) {
    insert(match.placement, match.color);
    matches_.push_back(match);
}

void Draft::undo() {
    erase(matches_.back().placement);
    matches_.pop_back();
}

void Draft::insert(Placement placement, Block block) {
    for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
        stacks_.insert(placement.bottomIn(column), placement.blocksIn(column), block);
    }
}

void Draft::erase(Placement placement) {
    for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
        stacks_.erase(placement.bottomIn(column), placement.blocksIn(column));
    }
}

void Draft::paint(Placement placement, Block block) {
    placement.forEachSpot([&](Spot spot) { stacks_.paint(spot, block); });
}

/// Whether the newest match survived the insertion, or a lifted block made another beside it.
bool Draft::matchesAround(Placement placement) {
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
            if (!matcher_.matchAt(stacks_, spot).empty()) {
                return true;
            }
        }
    }
    return false;
}

/// A colour in which the placed blocks take no others with them.
std::optional<Block> Draft::colorFor(Placement placement, Random& random) {
    std::bitset<128> touching;
    placement.forEachSpot([&](Spot spot) {
        for (const Spot side : kSides) {
            touching[stacks_.seen(spot + side)] = true;
        }
    });
    const std::optional<Block> apart = anyColor(colors_, random, [&](Block color) { return !touching[color]; });
    if (apart || rules_.shape == Shape::Group) {
        return apart;
    }
    // A line or a square may touch its own colour.
    return anyColor(colors_, random, [&](Block color) {
        paint(placement, color);
        bool alone = true;
        placement.forEachSpot(
            [&](Spot spot) { alone = alone && std::ssize(matcher_.matchAt(stacks_, spot)) == rules_.matchSize; });
        return alone;
    });
}

} // namespace pw::cascade::detail
