// Runs a chain in place, step by step, checking only the blocks that have new neighbours.
#pragma once

#include "core/blocks/score.h"
#include "core/cascade/running/matcher.h"

#include <utility>

namespace pw::cascade {

/// The levels of a column that a step takes blocks from.
struct Gap {
    int lowest = 0;
    int highest = 0;
    int blocks = 0;
};

class Simulator {
public:
    Simulator(Rules rules, Stacks stacks);

    Stacks& stacks() { return stacks_; }

    /// Adds the block's match, if it is in one, to the next step.
    void findMatch(Spot spot);
    void findAllMatches();
    /// The blocks of the next step, without the garbage beside them.
    const std::vector<Spot>& matched() const { return matched_; }
    bool vanishes(Spot spot) const { return vanishing_[stacks_.index(spot)] != 0; }
    /// The score of the next step, if it is the chain's step `number`.
    int score(int number) const {
        return rules_.scored() ? score_.total(number, static_cast<int>(matched_.size())) : 0;
    }
    /// Empties `matched()` without clearing any block.
    void forgetMatches();
    /// The blocks checked so far, plus a fraction of those that have fallen.
    Work work() const { return work_; }

    /// Clears the matched blocks, and finds the next step's matches. Calls `beforeFall(column, gap)` for each column
    /// that is about to lose blocks.
    template <typename BeforeFall>
    void step(BeforeFall beforeFall) {
        openGaps();
        for (const int column : gapColumns_) {
            beforeFall(column, gaps_[column]);
            closeGap(column, gaps_[column]);
        }
        for (const int column : gapColumns_) {
            findMatchesAfterFall(column, std::exchange(gaps_[column], {}));
        }
        gapColumns_.clear();
    }

private:
    /// Returns false when the block was marked already.
    bool mark(Spot spot) { return std::exchange(vanishing_[stacks_.index(spot)], 1) == 0; }
    void findMatches(int column, int fromLevel, int endLevel);
    void findMatchesAfterFall(int column, Gap gap);
    void openGaps();
    void widenGap(Spot spot);
    void closeGap(int column, Gap gap);

    Rules rules_;
    Stacks stacks_;
    Matcher matcher_;
    std::vector<std::uint8_t> vanishing_;
    std::vector<Spot> matched_;
    blocks::Score score_;
    std::vector<Gap> gaps_;       ///< For each column.
    std::vector<int> gapColumns_; ///< The columns that have a gap.
    Work work_ = 0;
};

} // namespace pw::cascade
