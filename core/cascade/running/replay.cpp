// Runs a grid to rest, and records the step that clears each block.
#include "core/cascade/chain.h"
#include "core/cascade/running/simulator.h"

namespace pw::cascade {

Blocks Chain::after(int step) const {
    const Size size = start.size();
    std::vector<Blocks::Column> columns(size.columns, Blocks::Column(size.rows, kEmpty));
    for (int column = 1; column <= size.columns; ++column) {
        const Blocks::Column& blocks = start.column(column);
        const std::vector<int>& clearing = clearingStep.column(column);
        auto landing = columns[column - 1].rbegin();
        for (int row = size.rows - 1; row >= 0; --row) {
            if (clearing[row] > step || clearing[row] == kNever) {
                *landing++ = blocks[row];
            }
        }
    }
    return Blocks(std::move(columns));
}

Chain replay(const Field& field, const Control& control) {
    Simulator simulator(field.rules, settled(field));
    const Stacks& stacks = simulator.stacks();
    std::vector clearingSteps(field.size.columns, std::vector(field.size.rows, kNever));
    // The row that each block started in. It is indexed like the stacks, and falls with the block.
    std::vector<std::int16_t> startRows(stacks.indexCount());
    for (int column = 0; column < field.size.columns; ++column) {
        for (Spot spot{column, 0}; spot.level < stacks.height(column); ++spot.level) {
            startRows[stacks.index(spot)] = static_cast<std::int16_t>(stacks.cellOf(spot).row);
        }
    }
    Chain chain{.start = stacks.blocks()};
    const auto recordFall = [&](int column, Gap gap) {
        auto landing = startRows.begin() + stacks.index({column, gap.lowest});
        for (Spot spot{column, gap.lowest}; spot.level <= gap.highest; ++spot.level) {
            const std::int16_t startRow = startRows[stacks.index(spot)];
            if (simulator.vanishes(spot)) {
                clearingSteps[column][startRow - 1] = chain.length();
            } else {
                *landing++ = startRow;
            }
        }
        std::copy_n(landing + gap.blocks, stacks.height(column) - gap.highest - 1, landing);
    };

    constexpr int kStepsBetweenReports = 1024;
    const double blockCount = stacks.blockCount();
    for (simulator.findAllMatches(); !simulator.matched().empty(); simulator.step(recordFall)) {
        if (control.stopped()) {
            chain.status = Status::Stopped;
            break;
        }
        if (chain.length() % kStepsBetweenReports == 0) {
            control.report(1 - stacks.blockCount() / blockCount);
        }
        chain.steps.push_back({.cleared = static_cast<int>(simulator.matched().size()),
                               .score = simulator.score(chain.length() + 1),
                               .where = stacks.cellOf(simulator.matched().front())});
    }
    chain.clearingStep = Grid<int>(std::move(clearingSteps));
    return chain;
}

} // namespace pw::cascade
