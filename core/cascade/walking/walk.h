// A walk grows a chain on top of any stacks, in passes from side to side. Each match goes in just under a block of the
// previous one, so it lifts only a few blocks past new neighbours, and three colours are enough at any size.
#pragma once

#include "core/cascade/building/growing_chain.h"
#include "core/cascade/walking/striped_lid.h"
#include "core/common/control.h"

namespace pw::cascade {

struct WalkPlan {
    Rules rules;
    std::string_view colors;
    std::vector<int> floors; ///< For each column, how many blocks must stay where they are.
    std::vector<Spot> match; ///< The blocks that already match, which the walk's first match must break.
    Spot from;               ///< Where the walk starts.
    bool leftward = false;   ///< In the first pass.
    int thickness = 0;       ///< The rows that a pass adds. With 0 there are no passes, and low columns are preferred.
    int width = 1;           ///< The beam's width, except after a dead end.
    std::optional<StripedLid> lid; ///< Fills the rest of the grid, even when the walk is stopped or out of budget.
    Work budget = 0;
};

/// The rows that a pass should add: about the fewest with which it avoids dead ends.
constexpr int thicknessFor(Rules rules) {
    return rules.shape == Shape::Square ? 4 : rules.matchSize;
}

GrownChain walk(Stacks ground, const WalkPlan& plan, Random& random, const Control& control);

} // namespace pw::cascade
