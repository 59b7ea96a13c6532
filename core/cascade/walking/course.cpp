#include "core/cascade/walking/course.h"

namespace pw::cascade::detail {
namespace {

// The values gave the least work in three colours, and none is critical. The first three are for the square of: the
// blocks that a column has above the goal, those that it lacks when the pass leaves it, and the difference between two
// neighbours.
constexpr int kExcessCost = 260;
constexpr int kLackCost = 320;
constexpr int kSlopeCost = 30;
constexpr int kWellCost = 450;
constexpr int kUprightCost = 240;
constexpr int kLowCost = 10;

/// A pass may turn when its last column is no further than this below the goal.
constexpr int kTurnRows = 2;
/// Nor may it leave any column further below than this: a pit deepens with each pass, until none can cross it.
constexpr int kMostLack = 2;

int squared(int number) {
    return number * number;
}

} // namespace

Course::Course(const Stacks& ground, const WalkPlan& plan)
    : rules_(plan.rules),
      columns_(ground.size().columns),
      top_(ground.size().rows - (plan.lid ? plan.lid->rows() : 0)),
      overshoot_(rules_.shape == Shape::Group ? (rules_.matchSize + 1) / 2 : rules_.matchSize + 1),
      lastGoal_(top_ - (plan.lid ? overshoot_ / 2 : 0)),
      thickness_(plan.thickness),
      lid_(plan.lid),
      floors_(plan.floors),
      ground_(columns_) {
    for (int column = 0; column < columns_; ++column) {
        ground_[column] = ground.height(column);
    }
}

Pass Course::start(Spot from, bool leftward) const {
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

std::pair<int, int> Course::columns(const Pass& pass) const {
    return pass.leftward ? std::pair(0, columns_ - 1 - pass.front) : std::pair(pass.front, columns_ - 1);
}

int Course::ceiling(const Pass& pass) const {
    // Without one, a walk that cannot go on would pile up a tower, and die far from the cause.
    const bool last = thickness_ == 0 || pass.goal == lastGoal_;
    return last ? top_ : std::min(pass.goal + overshoot_, top_ - 2);
}

int Course::frontAfter(const Pass& pass, Placement placement) const {
    const int from = std::min(along(pass, placement.firstColumn()), along(pass, placement.lastColumn()));
    return thickness_ == 0 ? 0 : std::max(pass.front, from - (rules_.shape == Shape::Group ? 0 : 1));
}

int Course::cost(const Pass& pass, const Stacks& stacks, Placement placement) const {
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
    for (int place = pass.front, end = frontAfter(pass, placement); place < end; ++place) {
        const int column = along(pass, place);
        const int height = stacks.height(column);
        cost += kLackCost * squared(std::max(0, pass.goal - height));
        const int rim = std::min(column > 0 ? stacks.height(column - 1) : top_,
                                 column + 1 < columns_ ? stacks.height(column + 1) : top_);
        cost += kWellCost * std::max(0, rim - height);
    }
    return cost;
}

/// A group can never enter a hollow that no stripe fits, so groups keep to the rule throughout. Lines, which it would
/// slow down, keep to it in the last two passes: if the last one dies, the one before has done the rest.
bool Course::mustFitLid(int goal) const {
    return lid_ && (rules_.shape == Shape::Group || endExpected_ || goal + thickness_ >= lastGoal_);
}

/// Whether the place is outside the grid, or bare ground that is too high to add to or too low to step down to.
bool Course::barred(const Pass& pass, const Stacks& stacks, int place) const {
    if (place == columns_) {
        return true;
    }
    const int column = along(pass, place);
    const int height = stacks.height(column);
    return height == ground_[column] &&
           (std::max(height, floors_[column]) >= pass.goal || height < pass.goal - 2 * thickness_ - rules_.matchSize);
}

std::optional<Pass> Course::after(Pass pass, const Stacks& stacks, Placement placement) const {
    if (thickness_ == 0) {
        return pass;
    }
    // A column's surroundings are final once all that its stripe could match with is behind the front too.
    for (const int front = frontAfter(pass, placement); pass.front < front; ++pass.front) {
        if (lid_ && stacks.height(along(pass, pass.front)) < pass.goal - std::max<int>(kMostLack, thickness_ - 2)) {
            return std::nullopt;
        }
        if (pass.fitsLid && pass.front >= lid_->reach()) {
            pass.stripe = lid_->choices(stacks, along(pass, pass.front - lid_->reach()), pass.stripe);
        }
    }
    if (pass.stripe && !pass.stripe->any()) {
        return std::nullopt;
    }
    const int to = std::max(along(pass, placement.firstColumn()), along(pass, placement.lastColumn()));
    if (!barred(pass, stacks, to + 1) || stacks.height(along(pass, to)) < pass.goal - kTurnRows) {
        return pass;
    }
    const int goal = std::min(lastGoal_, pass.goal + thickness_);
    return Pass{.goal = goal,
                .front = columns_ - 1 - to,
                .leftward = !pass.leftward,
                .fitsLid = mustFitLid(goal),
                .overLidGround = pass.fitsLid,
                .finished = lid_ && pass.goal == lastGoal_};
}

} // namespace pw::cascade::detail
