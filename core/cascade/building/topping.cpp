#include "core/cascade/building/topping.h"

#include "core/cascade/building/colors.h"
#include "core/cascade/building/lid.h"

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

Topped topWithLid(const Field& field, const Found& found, Work budget, Random& random) {
    const Lidded lidded = addLid(field, replayOf(field, inFullSize(field, found.stacks).blocks()), budget, random);
    return {lidded.stacks ? replayOf(field, lidded.stacks->blocks()) : Chain(), lidded.work + 20 * field.size.cells()};
}

Topped topUp(const Field& field, const Found& found, std::string_view colors, Work budget, Random& random,
             const Control& control) {
    // Blocks of a spare letter carry nothing and match only each other, so it is no matter if they vanish.
    const std::string_view spare = field.palette().substr(colors.size(), 1);
    Stacks stacks = inFullSize(field, found.stacks);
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
