// The chain that a walk grows, and the placements that could extend it.
#pragma once

#include "core/cascade/walking/pass_planner.h"

namespace pw::cascade {

constexpr Work walkInsertionWork(int /*liftedBlocks*/) {
    return 2;
}

class WalkChain : public GrowingChain<Pass, walkInsertionWork> {
public:
    WalkChain(Stacks ground, const WalkPlan& plan, Random& random);

    PassPlanner& planner() { return planner_; }

    /// The placements that have room and support, lift a block of the newest match, and cost less than `limit`.
    /// Each polyomino is listed at its highest `levels` levels.
    void listCandidates(int levels, std::int64_t limit, std::vector<Candidate>& candidates);
    /// The match at this placement, if some colour makes it the only one. The chain is left unchanged.
    std::optional<Match> matchFor(Placement placement);

private:
    void addCandidates(Placement placement, int levels, std::int64_t limit, std::vector<Candidate>& candidates);
    std::uint64_t neighbourColors(Placement placement) const;
    bool leavesOtherMatch(Placement placement);
    std::optional<Block> tryColor(Placement placement, std::uint64_t neighbours);

    const WalkPlan& plan_;
    Random& random_;
    PassPlanner planner_;
    std::vector<Polyomino> polyominoes_;
    std::uint64_t palette_ = 0; ///< A bit for each colour.
    std::vector<Spot> newest_;  ///< The match that the listed placements must break.
    std::vector<int> tops_;     ///< For each column, the highest level of `newest_`, or -1.
};

} // namespace pw::cascade
