// Steers a walk from side to side, so that each pass raises the stacks by a thin, even layer.
#pragma once

#include "core/cascade/walking/walk.h"

namespace pw::cascade {

/// How far a walk has come. An index is a column, counted in the direction of the pass.
struct Pass {
    int goal = 0;  ///< The height that it should bring each column to.
    int front = 0; ///< The pass adds nothing more before this index.
    bool leftward = false;
    bool fitsLid = false;         ///< The lid must fit the surface that this pass leaves.
    bool previousFitsLid = false; ///< The same held for the previous pass.
    bool finished = false;
    std::optional<StripeChoices> stripe; ///< For the last index whose neighbours are final.
};

class PassPlanner {
public:
    PassPlanner(const Stacks& ground, const WalkPlan& plan)
        : plan_(plan),
          ground_(ground.heights()),
          columns_(ground.size().columns),
          top_(ground.size().rows - (plan.lid ? plan.lid->rows() : 0)) {}

    Pass start(Spot from, bool leftward) const;
    /// While this is set, every new pass must leave a surface that the lid fits.
    void expectEnd(bool expected) { endExpected_ = expected; }

    /// The lowest and the highest column that the pass may still add to.
    std::pair<int, int> columns(const Pass& pass) const;
    /// The height that no column may exceed.
    int ceiling(const Pass& pass) const;
    /// What a placement at any level would cost. It must be within the columns and under the ceiling.
    int cost(const Pass& pass, const Stacks& stacks, Placement placement) const;
    /// The pass once the placement is inserted. Nothing if the lid could no longer fit.
    std::optional<Pass> after(Pass pass, const Stacks& stacks, Placement placement) const;

private:
    /// Converts a column to an index, or an index to a column.
    int along(const Pass& pass, int column) const { return pass.leftward ? columns_ - 1 - column : column; }
    int frontAfter(const Pass& pass, Placement placement) const;
    bool mustFitLid(int goal) const;
    bool isBlocked(const Pass& pass, const Stacks& stacks, int index) const;

    const WalkPlan& plan_;
    std::vector<int> ground_; ///< The heights before the walk.
    int columns_;
    int top_; ///< The greatest ceiling of any pass.
    Rules rules_ = plan_.rules;
    int thickness_ = plan_.thickness;
    /// How far a column may exceed the goal.
    int overshoot_ = rules_.shape == Shape::Group ? (rules_.matchSize + 1) / 2 : rules_.matchSize + 1;
    int lastGoal_ = top_ - (plan_.lid ? overshoot_ / 2 : 0);
    bool endExpected_ = false;
};

} // namespace pw::cascade
