#include "core/cascade/running/runner.h"

namespace pw::cascade::detail {

Runner::Runner(Rules rules, Stacks stacks)
    : rules_(rules),
      stacks_(std::move(stacks)),
      matcher_(rules_, stacks_),
      vanishing_(stacks_.indexCount()),
      gaps_(stacks_.size().columns) {}

void Runner::lookAt(Spot spot) {
    ++work_;
    // A group is found whole, but a block of one line or square may still belong to another.
    if (rules_.shape == Shape::Group && vanishes(spot)) {
        return;
    }
    const std::span<const Spot> match = matcher_.matchAt(stacks_, spot);
    for (const Spot member : match) {
        if (mark(member)) {
            matched_.push_back(member);
        }
    }
    if (rules_.scored() && !match.empty()) {
        score_.addGroup(stacks_.at(spot), static_cast<int>(match.size()));
    }
}

void Runner::lookAtAll() {
    for (int column = 0; column < stacks_.size().columns; ++column) {
        lookAt(column, 0, stacks_.height(column));
    }
}

void Runner::overlook() {
    for (const Spot spot : matched_) {
        vanishing_[stacks_.index(spot)] = 0;
    }
    matched_.clear();
    score_ = {};
}

void Runner::lookAt(int column, int fromLevel, int endLevel) {
    for (int level = fromLevel; level < std::min(endLevel, stacks_.visibleHeight(column)); ++level) {
        lookAt({column, level});
    }
}

/// A new match holds a block that landed on another, came out of hiding, or fell beside its equal.
void Runner::lookAtFallen(int column, Gap gap) {
    const int lastLanding = gap.highest + 1 - gap.blocks;
    lookAt(column, gap.lowest, lastLanding + 1);
    const int firstRevealed = std::max(lastLanding + 1, stacks_.visible() - gap.blocks);
    const int end = std::min(firstRevealed, stacks_.visibleHeight(column));
    for (int level = lastLanding; (level = stacks_.nextPair({column, level + 1})) < end;) {
        lookAt({column, level});
    }
    lookAt(column, firstRevealed, stacks_.visible());
}

void Runner::openGaps() {
    for (const Spot spot : matched_) {
        widenGap(spot);
        for (const Spot side : kSides) {
            if (stacks_.seen(spot + side) == kGarbage && mark(spot + side)) {
                widenGap(spot + side);
            }
        }
    }
    matched_.clear();
    score_ = {};
}

void Runner::widenGap(Spot spot) {
    Gap& gap = gaps_[spot.column];
    if (gap.blocks == 0) {
        struck_.push_back(spot.column);
        gap = {spot.level, spot.level};
    }
    gap = {std::min(gap.lowest, spot.level), std::max(gap.highest, spot.level), gap.blocks + 1};
}

void Runner::closeGap(int column, Gap gap) {
    work_ += 2 * gap.blocks + (stacks_.height(column) - gap.lowest) / 32;
    Spot landing{column, gap.lowest};
    for (Spot spot = landing; spot.level <= gap.highest; ++spot.level) {
        if (std::exchange(vanishing_[stacks_.index(spot)], 0) == 0) {
            stacks_.paint(landing, stacks_.at(spot));
            ++landing.level;
        }
    }
    stacks_.erase(landing, gap.blocks);
}

} // namespace pw::cascade::detail
