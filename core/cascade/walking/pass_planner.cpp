#include "core/cascade/walking/pass_planner.h"

namespace pw::cascade {
namespace {

// The values minimised work in three colours, and none is critical. The first three multiply a square: of a column's
// blocks above the goal, of its shortfall when the pass leaves it, and of the height difference between neighbours.
constexpr int kExcessCost = 260;
constexpr int kShortfallCost = 320;
constexpr int kSlopeCost = 30;
constexpr int kWellCost = 450;
constexpr int kUprightCost = 240;
constexpr int kLowCost = 10;

/// A pass may turn when its last column is no further than this below the goal.
constexpr int kTurnRows = 2;
/// No column may be left further below the goal, because a pit deepens with each pass until none can cross it.
constexpr int kMaxShortfall = 2;

int squared(int number) {
    return number * number;
}

} // namespace

Pass PassPlanner::start(Spot from, bool leftward) const {
    if (thickness_ == 0) {
        return {};
    }
    // The last pass is to end at the top.
    const int passes = std::max(1, (lastGoal_ - from.level) / thickness_);
    const int goal = lastGoal_ - (passes - 1) * thickness_;
    return {.goal = goal,
            .front = std::max(0, (leftward ? columns_ - 1 - from.column : from.column) - rules_.matchSize),
            .leftward = leftward,
            .fitsLid = mustFitLid(goal)};
}

std::pair<int, int> PassPlanner::columns(const Pass& pass) const {
    return pass.leftward ? std::pair(0, columns_ - 1 - pass.front) : std::pair(pass.front, columns_ - 1);
}

int PassPlanner::ceiling(const Pass& pass) const {
    // Without a ceiling, a stuck walk would pile up one column, and fail too late for backtracking to undo the cause.
    const bool last = thickness_ == 0 || pass.goal == lastGoal_;
    return last ? top_ : std::min(pass.goal + overshoot_, top_ - 2);
}

int PassPlanner::frontAfter(const Pass& pass, Placement placement) const {
    const int from = std::min(along(pass, placement.firstColumn()), along(pass, placement.lastColumn()));
    return thickness_ == 0 ? 0 : std::max(pass.front, from - (rules_.shape == Shape::Group ? 0 : 1));
}

int PassPlanner::cost(const Pass& pass, const Stacks& stacks, Placement placement) const {
    const int first = placement.firstColumn();
    const int last = placement.lastColumn();
    int cost = first == last ? kUprightCost : 0;
    int leftGain = 0;
    for (int column = first; column <= std::min(last + 1, columns_ - 1); ++column) {
        const int height = stacks.height(column);
        const int gain = column <= last ? placement.blocksIn(column) : 0;
        const int excess = height - pass.goal;
        if (thickness_ == 0) {
            cost += kLowCost * gain * (2 * height + gain);
        } else {
            cost += kExcessCost * (squared(std::max(0, excess + gain)) - squared(std::max(0, excess)));
        }
        if (column > 0) {
            const int slope = height - stacks.height(column - 1);
            cost += kSlopeCost * (squared(slope + gain - leftGain) - squared(slope));
        }
        leftGain = gain;
    }
    for (int index = pass.front, end = frontAfter(pass, placement); index < end; ++index) {
        const int column = along(pass, index);
        const int height = stacks.height(column);
        cost += kShortfallCost * squared(std::max(0, pass.goal - height));
        const int rim = std::min(column > 0 ? stacks.height(column - 1) : top_,
                                 column + 1 < columns_ ? stacks.height(column + 1) : top_);
        cost += kWellCost * std::max(0, rim - height);
    }
    return cost;
}

/// A later group cannot fill a hollow that no stripe fits, so under group rules the lid must fit after every pass. That
/// would slow lines down, so there it applies to the last two passes: if the last fails, the one before suffices.
bool PassPlanner::mustFitLid(int goal) const {
    return plan_.lid && (rules_.shape == Shape::Group || endExpected_ || goal + thickness_ >= lastGoal_);
}

/// Whether the index is outside the grid, or an untouched column that is too high or too low for this pass.
bool PassPlanner::isBlocked(const Pass& pass, const Stacks& stacks, int index) const {
    if (index == columns_) {
        return true;
    }
    const int column = along(pass, index);
    const int height = stacks.height(column);
    return height == ground_[column] && (std::max(height, plan_.floors[column]) >= pass.goal ||
                                         height < pass.goal - 2 * thickness_ - rules_.matchSize);
}

std::optional<Pass> PassPlanner::after(Pass pass, const Stacks& stacks, Placement placement) const {
    if (thickness_ == 0) {
        return pass;
    }
    // A column's stripe can be decided once every column that it could match with is behind the front.
    for (const int front = frontAfter(pass, placement); pass.front < front; ++pass.front) {
        if (plan_.lid &&
            stacks.height(along(pass, pass.front)) < pass.goal - std::max<int>(kMaxShortfall, thickness_ - 2)) {
            return std::nullopt;
        }
        if (pass.fitsLid && pass.front >= plan_.lid->reach()) {
            pass.stripe = plan_.lid->choices(stacks, along(pass, pass.front - plan_.lid->reach()), pass.stripe);
        }
    }
    if (pass.stripe && !pass.stripe->any()) {
        return std::nullopt;
    }
    const int to = std::max(along(pass, placement.firstColumn()), along(pass, placement.lastColumn()));
    if (!isBlocked(pass, stacks, to + 1) || stacks.height(along(pass, to)) < pass.goal - kTurnRows) {
        return pass;
    }
    const int goal = std::min(lastGoal_, pass.goal + thickness_);
    return Pass{.goal = goal,
                .front = columns_ - 1 - to,
                .leftward = !pass.leftward,
                .fitsLid = mustFitLid(goal),
                .previousFitsLid = pass.fitsLid,
                .finished = plan_.lid && pass.goal == lastGoal_};
}

} // namespace pw::cascade
