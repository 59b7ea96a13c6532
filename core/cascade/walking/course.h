// Where a walk should go next: to and fro across the grid, raising it by a thin and even layer in each pass.
#pragma once

#include "core/cascade/building/figure.h"
#include "core/cascade/walking/walk.h"

namespace pw::cascade::detail {

/// How far a walk has come. A place is a column, counted in the direction of the pass.
struct Pass {
    int goal = 0;  ///< The height that it should bring each column to.
    int front = 0; ///< It has left the places before this one for good.
    bool leftward = false;
    bool fitsLid = false;       ///< It leaves a surface that the lid will fit,
    bool overLidGround = false; ///< and so did the pass before.
    bool finished = false;
    std::optional<StripeChoices> stripe; ///< For the last place whose surroundings are final.
};

class Course {
public:
    Course(const Stacks& ground, const WalkPlan& plan);

    Pass start(Spot from, bool leftward) const;
    /// While it does, every pass that begins leaves a surface for the lid.
    void expectEnd(bool expected) { endExpected_ = expected; }

    /// The lowest and the highest column that the pass may still add to.
    std::pair<int, int> columns(const Pass& pass) const;
    /// The height that no column may pass.
    int ceiling(const Pass& pass) const;
    /// What a placement at any level would cost. It must be within the columns and under the ceiling.
    int cost(const Pass& pass, const Stacks& stacks, Placement placement) const;
    /// The pass once the placement is in the stacks. Nothing if it has spoilt the surface for the lid.
    std::optional<Pass> after(Pass pass, const Stacks& stacks, Placement placement) const;

private:
    /// Turns a column into a place, and a place into a column.
    int along(const Pass& pass, int column) const { return pass.leftward ? columns_ - 1 - column : column; }
    int frontAfter(const Pass& pass, Placement placement) const;
    bool mustFitLid(int goal) const;
    bool barred(const Pass& pass, const Stacks& stacks, int place) const;

    Rules rules_;
    int columns_;
    int top_;       ///< That no column may pass.
    int overshoot_; ///< How far a column may pass the goal.
    int lastGoal_;
    int thickness_;
    std::optional<Stripes> lid_;
    std::vector<int> floors_;
    std::vector<int> ground_; ///< The heights before the walk.
    bool endExpected_ = false;
};

} // namespace pw::cascade::detail
