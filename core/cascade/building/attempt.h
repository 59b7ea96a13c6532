// What the builder asks of one search.
#pragma once

#include "core/cascade/building/leftovers.h"
#include "core/cascade/running/stacks.h"

namespace pw::cascade::detail {

struct Attempt {
    std::string_view colors;
    Leftovers leftovers;
    /// Leaves no cell empty, and puts what it must waste into oversize matches. That is for when no letter is spare:
    /// blocks added on top afterwards would fall past so many others that they were bound to join a match.
    bool fillsEveryCell = false;
    int lidRows = 0;    ///< Top rows that it leaves empty, for a lid: the other way to do without a spare letter.
    int goal = 0;       ///< It ends at a chain this long,
    int toBeat = 0;     ///< and never wastes so many cells that it could not get beyond this.
    int extraNoise = 0; ///< In the cost of every option.
    Work budget = 0;
};

} // namespace pw::cascade::detail
