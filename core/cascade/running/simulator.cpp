#include "core/cascade/running/simulator.h"

namespace pw::cascade {

Simulator::Simulator(Rules rules, Stacks stacks)
    : rules_(rules),
      stacks_(std::move(stacks)),
      matcher_(rules_, stacks_),
      vanishing_(stacks_.indexCount()),
      gaps_(stacks_.size().columns) {}

void Simulator::findMatch(Spot spot) {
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

void Simulator::findAllMatches() {
    for (int column = 0; column < stacks_.size().columns; ++column) {
        findMatches(column, 0, stacks_.height(column));
    }
}

void Simulator::forgetMatches() {
    for (const Spot spot : matched_) {
        vanishing_[stacks_.index(spot)] = 0;
    }
    matched_.clear();
    score_ = {};
}

void Simulator::findMatches(int column, int fromLevel, int endLevel) {
    for (int level = fromLevel; level < std::min(endLevel, stacks_.visibleHeight(column)); ++level) {
        findMatch({column, level});
    }
}

/// A new match must include a block that landed on another, left the hidden rows, or fell beside an equal one.
void Simulator::findMatchesAfterFall(int column, Gap gap) {
    const int lastLanding = gap.highest + 1 - gap.blocks;
    findMatches(column, gap.lowest, lastLanding + 1);
    const int firstRevealed = std::max(lastLanding + 1, stacks_.visible() - gap.blocks);
    const int end = std::min(firstRevealed, stacks_.visibleHeight(column));
    for (int level = lastLanding; (level = stacks_.nextPair({column, level + 1})) < end;) {
        findMatch({column, level});
    }
    findMatches(column, firstRevealed, stacks_.visible());
}

void Simulator::openGaps() {
    for (const Spot spot : matched_) {
        widenGap(spot);
        for (const Spot side : kSides) {
            if (stacks_.visibleAt(spot + side) == kGarbage && mark(spot + side)) {
                widenGap(spot + side);
            }
        }
    }
    matched_.clear();
    score_ = {};
}

void Simulator::widenGap(Spot spot) {
    Gap& gap = gaps_[spot.column];
    if (gap.blocks == 0) {
        gapColumns_.push_back(spot.column);
        gap = {spot.level, spot.level};
    }
    gap = {std::min(gap.lowest, spot.level), std::max(gap.highest, spot.level), gap.blocks + 1};
}

void Simulator::closeGap(int column, Gap gap) {
    work_ += 2 * gap.blocks + (stacks_.height(column) - gap.lowest) / 32;
    Spot landing{column, gap.lowest};
    for (Spot spot = landing; spot.level <= gap.highest; ++spot.level) {
        if (std::exchange(vanishing_[stacks_.index(spot)], 0) == 0) {
            stacks_.set(landing, stacks_.at(spot));
            ++landing.level;
        }
    }
    stacks_.erase(landing, gap.blocks);
}

} // namespace pw::cascade
