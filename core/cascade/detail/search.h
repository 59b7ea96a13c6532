// One attempt at a long chain: a depth-first search along a route, which backs off and starts afresh where it sticks.
#pragma once

#include "core/cascade/detail/draft.h"
#include "core/cascade/detail/route.h"
#include "core/common/control.h"

namespace pw::cascade::detail {

/// Effort is counted in placements looked at, never in time, so that a seed gives the same grid everywhere.
using Work = std::int64_t;

struct Attempt {
    Size area;               ///< The lower left part of the grid that the chain may use.
    std::string_view colors; ///< Must outlive the search.
    int bandRows = 0;
    int leftovers = 0; ///< Blocks laid on the floor first, which never vanish.
    int goal = 0;      ///< The search ends at a chain this long,
    int toBeat = 0;    ///< and never wastes so many cells that it could not get beyond this.
    int patience = 0;  ///< How often it tries a hard place before it gives up some cells there.
    Work budget = 0;
    int noise = 0;
};

struct Found {
    Stacks stacks; ///< May have empty cells at the top.
    int length = 0;
    Work work = 0;
};

/// The longest chain that the attempt came to before it ended or was stopped.
Found search(const Field& field, const Attempt& attempt, Random& random, const Control& control);

} // namespace pw::cascade::detail
