// Grows a chain backwards over the surface of any ground. Each match goes in just under a block of the one before, so
// it lifts only a few blocks past new neighbours, and three colours are enough at any size.
#pragma once

#include "core/cascade/walking/stripes.h"
#include "core/common/control.h"
#include "core/common/random.h"

namespace pw::cascade::detail {

struct WalkPlan {
    Rules rules;
    std::string_view colors;
    std::vector<int> floors;    ///< For each column, how many blocks must stay where they are.
    std::vector<Spot> match;    ///< All that matches in the ground. The walk leads up to it, or else to nothing,
    Spot from;                  ///< and then starts here.
    bool leftward = false;      ///< In the first pass.
    int thickness = 0;          ///< The rows that a pass adds, or 0 for no passes: only the lowest ground in reach.
    int width = 1;              ///< Of the beam, while all goes well.
    std::optional<Stripes> lid; ///< Fills the rest of the grid, even when the walk is stopped or out of budget.
    Work budget = 0;
};

struct Walked {
    Stacks stacks;
    int steps = 0; ///< That it added.
    Work work = 0;
};

/// The rows that a pass should add: about the least with which it can keep moving.
int thicknessFor(Rules rules);

Walked walk(Stacks ground, const WalkPlan& plan, Random& random, const Control& control);

} // namespace pw::cascade::detail
