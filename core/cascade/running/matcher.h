// Finds the match that a block belongs to, under any rules.
#pragma once

#include "core/cascade/running/stacks.h"

#include <span>

namespace pw::cascade {

class Matcher {
public:
    /// It works on any stacks of the same size.
    Matcher(Rules rules, const Stacks& stacks) : rules_(rules), visits_(stacks.indexCount()) {}

    /// The block's group, or the lines or squares through it, in which a spot may repeat. Empty when it is in no
    /// match. Valid until the next call.
    std::span<const Spot> matchAt(const Stacks& stacks, Spot spot);

private:
    void findGroup(const Stacks& stacks, Spot spot);
    void findLine(const Stacks& stacks, Spot spot, Spot along);
    void findSquares(const Stacks& stacks, Spot spot);

    Rules rules_;
    std::vector<Spot> match_;
    std::vector<std::uint8_t> visits_; ///< All 0 between calls.
};

} // namespace pw::cascade
