// Takes the steps of a chain in place, looking only at blocks that have new neighbours.
#pragma once

#include "core/blocks/score.h"
#include "core/cascade/running/matcher.h"

#include <utility>

namespace pw::cascade::detail {

/// The levels of a column that a step takes blocks from.
struct Gap {
    int lowest = 0;
    int highest = 0;
    int blocks = 0;
};

class Runner {
public:
    Runner(Rules rules, Stacks stacks);

    Stacks& stacks() { return stacks_; }
    const Stacks& stacks() const { return stacks_; }

    /// Adds the block's match, if it is in one, to the next step.
    void lookAt(Spot spot);
    void lookAtAll();
    /// The blocks of the next step, without the garbage beside them.
    const std::vector<Spot>& matched() const { return matched_; }
    bool vanishes(Spot spot) const { return vanishing_[stacks_.index(spot)] != 0; }
    /// What the next step earns if it has this number.
    int score(int number) const {
        return rules_.scored() ? score_.total(number, static_cast<int>(matched_.size())) : 0;
    }
    /// Leaves the matched blocks standing, as if nobody had looked.
    void overlook();
    /// The blocks that have been looked at, and a share of those that have fallen.
    Work work() const { return work_; }

    /// Clears what is matched, and finds the next step's matches. Each column that is about to lose blocks is first
    /// shown to `beforeFall(column, gap)`.
    template <typename BeforeFall>
    void step(BeforeFall beforeFall) {
        openGaps();
        for (const int column : struck_) {
            beforeFall(column, gaps_[column]);
            closeGap(column, gaps_[column]);
        }
        for (const int column : struck_) {
            lookAtFallen(column, std::exchange(gaps_[column], {}));
        }
        struck_.clear();
    }

private:
    /// Returns false when the block was marked already.
    bool mark(Spot spot) { return std::exchange(vanishing_[stacks_.index(spot)], 1) == 0; }
    void lookAt(int column, int fromLevel, int endLevel);
    void lookAtFallen(int column, Gap gap);
    void openGaps();
    void widenGap(Spot spot);
    void closeGap(int column, Gap gap);

    Rules rules_;
    Stacks stacks_;
    Matcher matcher_;
    std::vector<std::uint8_t> vanishing_;
    std::vector<Spot> matched_;
    blocks::Score score_;
    std::vector<Gap> gaps_;   ///< For each column.
    std::vector<int> struck_; ///< The columns that have a gap.
    Work work_ = 0;
};

} // namespace pw::cascade::detail
