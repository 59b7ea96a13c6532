#include "core/cascade/detail/topping.h"

#include "core/cascade/detail/colors.h"

namespace pw::cascade::detail {
namespace {

Stacks inFullSize(const Field& field, const Stacks& lower) {
    Stacks stacks(field);
    for (int column = 0; column < field.size.columns; ++column) {
        for (int level = 0; level < lower.height(column); ++level) {
            stacks.push(column, lower.at({column, level}));
        }
    }
    return stacks;
}

bool hasRoomForLid(const Field& field, const Stacks& chain) {
    for (int column = 0; column < field.size.columns; ++column) {
        if (chain.height(column) + field.rules.matchSize > field.size.rows) {
            return false;
        }
    }
    return field.rules.shape == Shape::Line && field.hidden() == 0 && chain.blockCount() > 0;
}

/// A lid is an upright line on each column. They all vanish in the first step, before they can disturb the chain.
void addLid(Stacks& stacks, const Stacks& chain, Rules rules, std::string_view colors, Random& random) {
    Matcher matcher(rules, stacks);
    const auto inChain = [&](Spot spot) { return spot.level < chain.height(spot.column); };
    for (int column = 0; column < stacks.size().columns; ++column) {
        const Spot base{column, chain.height(column)};
        anyColor(colors, random, [&](Block color) {
            stacks.erase(base, stacks.height(column) - base.level);
            stacks.insert(base, stacks.size().rows - base.level, color);
            Spot spot = base;
            while (spot.level < stacks.size().rows && std::ranges::none_of(matcher.matchAt(stacks, spot), inChain)) {
                ++spot.level;
            }
            return spot.level == stacks.size().rows;
        });
    }
}

/// Returns where the new blocks are.
std::vector<Spot> fill(Stacks& stacks, Rules rules, std::string_view colors, Random& random) {
    Matcher matcher(rules, stacks);
    std::vector<Spot> spots;
    for (int column = 0; column < stacks.size().columns; ++column) {
        for (Spot spot{column, stacks.height(column)}; spot.level < stacks.size().rows; ++spot.level) {
            stacks.push(column, colors.front());
            if (colors.size() > 1) {
                paintUnmatched(stacks, matcher, spot, colors, random);
            }
            spots.push_back(spot);
        }
    }
    return spots;
}

} // namespace

Chain replayOf(Field field, Blocks blocks) {
    field.blocks = std::move(blocks);
    return replay(field, {});
}

Topped topUp(const Field& field, const Found& found, std::string_view colors, Work budget, Random& random,
             const Control& control) {
    // Blocks of a spare letter carry nothing and match only each other, so it is no matter if they vanish.
    const std::string_view spare = field.palette().substr(colors.size(), 1);
    Stacks stacks = inFullSize(field, found.stacks);
    if (spare.empty() && hasRoomForLid(field, found.stacks)) {
        addLid(stacks, found.stacks, field.rules, colors, random);
    }
    const std::vector<Spot> toppings = fill(stacks, field.rules, spare.empty() ? colors : spare, random);
    Chain chain = replayOf(field, stacks.blocks());
    const Work replayWork = 500 + 10 * field.size.cells();
    Work work = replayWork;
    const auto vanishes = [&](Spot spot) {
        return chain.clearingStep.at({field.size.rows - spot.level, spot.column + 1}) != kNever;
    };
    for (auto tries = 20 * toppings.size(); tries > 0 && chain.length() < found.length; --tries) {
        std::vector<Spot> suspects;
        std::ranges::copy_if(toppings, std::back_inserter(suspects), vanishes);
        if (suspects.empty() || work >= budget || control.stopped()) {
            break;
        }
        const Spot suspect = random.pick(suspects);
        const Block oldColor = stacks.at(suspect);
        stacks.paint(suspect, random.pick(colors));
        Chain changed = replayOf(field, stacks.blocks());
        work += replayWork;
        if (changed.length() >= chain.length()) {
            chain = std::move(changed);
        } else {
            stacks.paint(suspect, oldColor);
        }
    }
    return {std::move(chain), work};
}

} // namespace pw::cascade::detail
