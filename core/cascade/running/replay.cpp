// Runs a grid to rest, and records the step that clears each block.
#include "core/cascade/chain.h"
#include "core/cascade/running/runner.h"

namespace pw::cascade {
namespace detail {
namespace {

class Replay {
public:
    explicit Replay(const Field& field)
        : runner_(field.rules, settled(field)),
          stacks_(runner_.stacks()),
          startRows_(stacks_.indexCount()),
          clearingSteps_(field.size.columns, std::vector(field.size.rows, kNever)) {
        for (int column = 0; column < field.size.columns; ++column) {
            for (Spot spot{column, 0}; spot.level < stacks_.height(column); ++spot.level) {
                startRows_[stacks_.index(spot)] = static_cast<std::int16_t>(stacks_.cellOf(spot).row);
            }
        }
    }

    Chain run(const Control& control) {
        constexpr int kStepsBetweenReports = 1024;
        Chain chain{.start = stacks_.blocks()};
        const double blockCount = stacks_.blockCount();
        runner_.lookAtAll();
        while (!runner_.matched().empty()) {
            if (control.stopped()) {
                chain.status = Status::Stopped;
                break;
            }
            if (chain.length() % kStepsBetweenReports == 0) {
                control.report(1 - stacks_.blockCount() / blockCount);
            }
            const int number = chain.length() + 1;
            chain.steps.push_back({.cleared = static_cast<int>(runner_.matched().size()),
                                   .score = runner_.score(number),
                                   .where = stacks_.cellOf(runner_.matched().front())});
            runner_.step([&](int column, Gap gap) { record(column, gap, number); });
        }
        chain.clearingStep = Grid<int>(std::move(clearingSteps_));
        return chain;
    }

private:
    void record(int column, Gap gap, int step) {
        auto landing = startRows_.begin() + stacks_.index({column, gap.lowest});
        for (Spot spot{column, gap.lowest}; spot.level <= gap.highest; ++spot.level) {
            const std::int16_t startRow = startRows_[stacks_.index(spot)];
            if (runner_.vanishes(spot)) {
                clearingSteps_[column][startRow - 1] = step;
            } else {
                *landing++ = startRow;
            }
        }
        std::copy_n(landing + gap.blocks, stacks_.height(column) - gap.highest - 1, landing);
    }

    Runner runner_;
    const Stacks& stacks_;
    std::vector<std::int16_t> startRows_; ///< Where each block of the stacks began; it falls with the block.
    std::vector<Grid<int>::Column> clearingSteps_;
};

} // namespace
} // namespace detail

Chain replay(const Field& field, const Control& control) {
    return detail::Replay(field).run(control);
}

} // namespace pw::cascade
