// A chain under construction. It grows backwards: each inserted match breaks the previous one, and so vanishes first.
#pragma once

#include "core/cascade/building/polyomino.h"
#include "core/cascade/running/matcher.h"

namespace pw::cascade {

/// The result of a search or a walk.
struct GrownChain {
    Stacks stacks;
    int length = 0; ///< The number of matches inserted.
    Work work = 0;
};

/// Only the newest match is intact in the stacks. `Progress` records how far the grid is filled after a match, and
/// `InsertionWork` gives the work charged for inserting into one column.
template <typename Progress, Work (*InsertionWork)(int liftedBlocks)>
class GrowingChain {
public:
    struct Match {
        Placement placement;
        Block color = kEmpty;
        Progress progress;
    };

    const Stacks& stacks() const { return stacks_; }
    /// Oldest first, which is the last to vanish.
    const std::vector<Match>& matches() const { return matches_; }
    int length() const { return static_cast<int>(matches_.size()); }
    const Progress& progress() const { return matches_.empty() ? start_ : matches_.back().progress; }
    Work work() const { return work_; }
    void addWork(Work work) { work_ += work; }

    /// The length of the prefix whose progress satisfies `holds`, which must not hold again after it.
    template <typename Predicate>
    int lengthWhile(Predicate holds) const {
        return static_cast<int>(std::ranges::partition_point(matches_, holds, &Match::progress) - matches_.begin());
    }

    void push(const Match& match) {
        insert(match.placement, match.color);
        matches_.push_back(match);
    }

    /// Removes all but the oldest `length` matches.
    void rewind(int length) {
        for (; std::ssize(matches_) > length; matches_.pop_back()) {
            erase(matches_.back().placement);
        }
        sharedWithLongest_ = std::min(sharedWithLongest_, length);
    }

    /// Rewinds to `length`, and pushes matches that followed that prefix before.
    void replace(int length, std::span<const Match> matches) {
        rewind(length);
        for (const Match& match : matches) {
            push(match);
        }
    }

    /// Call before backtracking, so that the chain can be restored if no later one is longer.
    void saveIfLongest() {
        if (matches_.size() > longest_.size()) {
            longest_.resize(sharedWithLongest_);
            longest_.insert(longest_.end(), matches_.begin() + sharedWithLongest_, matches_.end());
            sharedWithLongest_ = length();
        }
    }
    const std::vector<Match>& longest() const { return longest_; }
    void restoreLongest() { replace(sharedWithLongest_, std::span(longest_).subspan(sharedWithLongest_)); }

protected:
    GrowingChain(Rules rules, Stacks ground) : rules_(rules), stacks_(std::move(ground)), matcher_(rules, stacks_) {}

    void insert(Placement placement, Block block) {
        for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
            work_ += InsertionWork(stacks_.height(column) - placement.bottomIn(column).level);
            stacks_.insert(placement.bottomIn(column), placement.blocksIn(column), block);
        }
    }

    void erase(Placement placement) {
        for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
            stacks_.erase(placement.bottomIn(column), placement.blocksIn(column));
        }
    }

    void recolor(Placement placement, Block color) {
        placement.forEachSpot([&](Spot spot) { stacks_.set(spot, color); });
    }

    bool inMatch(Spot spot) { return !matcher_.matchAt(stacks_, spot).empty(); }

    /// Recolours the inserted blocks, and returns whether they then match no other block.
    bool matchesAloneIn(Block color, Placement placement) {
        recolor(placement, color);
        const int blocks = rules_.matchSize + placement.polyomino->surplus;
        bool alone = true;
        placement.forEachSpot(
            [&](Spot spot) { alone = alone && std::ssize(matcher_.matchAt(stacks_, spot)) == blocks; });
        return alone;
    }

    Rules rules_;
    Stacks stacks_;
    Matcher matcher_;
    Progress start_;
    std::vector<Match> matches_;

private:
    std::vector<Match> longest_;
    int sharedWithLongest_ = 0; ///< The length of the prefix that `matches_` and `longest_` have in common.
    Work work_ = 0;
};

} // namespace pw::cascade
