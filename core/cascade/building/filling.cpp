#include "core/cascade/building/filling.h"

#include "core/cascade/building/colors.h"

namespace pw::cascade {

Chain replayOf(Field field, Blocks blocks) {
    field.blocks = std::move(blocks);
    return replay(field, {});
}

FilledGrid fillEmptyCells(const Field& field, GrownChain found, std::string_view colors, Work budget, Random& random,
                          const Control& control) {
    // Blocks of a spare colour support nothing and match only each other, so it does no harm if they vanish.
    const std::string_view spare = field.palette().substr(colors.size(), 1);
    Stacks& stacks = found.stacks;
    const std::string_view fillers = spare.empty() ? colors : spare;
    Matcher matcher(field.rules, stacks);
    std::vector<Spot> added;
    for (int column = 0; column < field.size.columns; ++column) {
        for (Spot spot{column, stacks.height(column)}; spot.level < field.size.rows; ++spot.level) {
            stacks.push(column, fillers.front());
            if (fillers.size() > 1) {
                colorUnmatched(stacks, matcher, spot, fillers, random);
            }
            added.push_back(spot);
        }
    }
    Chain chain = replayOf(field, stacks.blocks());
    const Work replayWork = 500 + 10 * field.size.cells();
    Work work = replayWork;
    const auto vanishes = [&](Spot spot) { return chain.clearingStep.at(stacks.cellOf(spot)) != kNever; };
    for (auto tries = 20 * added.size(); tries > 0 && chain.length() < found.length; --tries) {
        std::vector<Spot> suspects;
        std::ranges::copy_if(added, std::back_inserter(suspects), vanishes);
        if (suspects.empty() || work >= budget || control.stopped()) {
            break;
        }
        const Spot suspect = random.pick(suspects);
        const Block oldColor = stacks.at(suspect);
        stacks.set(suspect, random.pick(colors));
        Chain changed = replayOf(field, stacks.blocks());
        work += replayWork;
        if (changed.length() >= chain.length()) {
            chain = std::move(changed);
        } else {
            stacks.set(suspect, oldColor);
        }
    }
    return {std::move(chain), work};
}

} // namespace pw::cascade
