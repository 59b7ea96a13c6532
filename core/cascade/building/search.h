// One attempt at a long chain. It adds a few steps at a time greedily, and widens the beam only where that fails.
#pragma once

#include "core/cascade/building/growing_chain.h"
#include "core/cascade/building/leftovers.h"
#include "core/common/control.h"

namespace pw::cascade {

struct SearchPlan {
    std::string_view colors;
    Leftovers leftovers;
    /// Leave no cell empty, using oversize matches if necessary. Without a spare colour, blocks added on top
    /// afterwards would almost surely join a match as they fall.
    bool fillsEveryCell = false;
    int lidRows = 0;    ///< Top rows to leave empty for a lid, which also needs no spare colour.
    int goal = 0;       ///< The search ends at this length.
    int toBeat = 0;     ///< Chains that waste too many cells to exceed this length are dropped.
    int extraNoise = 0; ///< The most that is added at random to each candidate's cost.
    Work budget = 0;
};

/// The longest chain found before the search ended or was stopped. Its stacks may have empty cells at the top.
GrownChain search(const Field& field, const SearchPlan& plan, Random& random, const Control& control);

} // namespace pw::cascade
