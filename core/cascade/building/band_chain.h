// The chain that a search grows. It fills the grid in the order of a BandOrder.
#pragma once

#include "core/cascade/building/band_order.h"
#include "core/cascade/building/growing_chain.h"
#include "core/cascade/building/leftovers.h"

namespace pw::cascade {

constexpr Work bandInsertionWork(int liftedBlocks) {
    return 10 + liftedBlocks / 32;
}

class BandChain : public GrowingChain<BandProgress, bandInsertionWork> {
public:
    /// The stacks start with only the leftovers.
    BandChain(const Field& field, std::string_view colors, const Leftovers& leftovers, Random& random);

    Rules rules() const { return rules_; }
    const BandOrder& bands() const { return bands_; }
    BandOrder& bands() { return bands_; }

    /// Replaces `candidates` with the placements that have room and support, and lift or split the newest match. Costs
    /// include random noise so that retries differ, and `extraNoise` adds up to that much more.
    void listCandidates(std::span<const Polyomino> polyominoes, int extraNoise, Random& random,
                        std::vector<Candidate>& candidates) const;
    /// Adds a match if some colour makes it the only one. The stacks must have room and support for it.
    bool tryPush(Placement placement, Random& random);

private:
    bool leavesOtherMatch(Placement placement);
    std::optional<Block> colorFor(Placement placement, Random& random);

    std::string_view colors_;
    BandOrder bands_;
};

} // namespace pw::cascade
