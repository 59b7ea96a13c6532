#include "core/cascade/detail/walking/course.h"

namespace pw::cascade::detail {
namespace {

// For the square of each: the blocks that a column has above the goal, those that it lacks when the pass leaves it,
// and the difference between two neighbours.
constexpr int kExcessCost = 100;
constexpr int kLackCost = 100;
constexpr int kSlopeCost = 30;
constexpr int kLowCost = 10;

/// How many places a pass may go back.
constexpr int kSlack = 1;
constexpr int kOver = 3;
constexpr int kHead = 2;
constexpr int kTurn = 2;
constexpr int kSpareRows = 1;
constexpr int kDepthCost = 50;
constexpr int kRiseCost = 30;
constexpr int kUprightCost = 100;

int squared(int number) {
    return number * number;
}

} // namespace

Course::Course(const Stacks& ground, const WalkPlan& plan)
    : rules_(plan.rules),
      columns_(ground.size().columns),
      top_(ground.size().rows - (plan.lid ? plan.lid->rows() : 0)),
      lastGoal_(top_ - (plan.lid ? kSpareRows : 0)),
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
    return {.goal = lastGoal_ - (passes - 1) * thickness_,
            .front = std::max(0, (leftward ? columns_ - 1 - from.column : from.column) - rules_.matchSize),
            .leftward = leftward,
            .underLid = lid_ && passes == 1};
}

std::pair<int, int> Course::columns(const Pass& pass) const {
    return pass.leftward ? std::pair(0, columns_ - 1 - pass.front) : std::pair(pass.front, columns_ - 1);
}

int Course::ceiling(const Pass& pass) const {
    if (thickness_ == 0 || pass.goal == lastGoal_) {
        return top_;
    }
    return std::min(pass.goal + rules_.matchSize + kOver, top_ - kHead);
}

int Course::frontAfter(const Pass& pass, Placement placement) const {
    const int from = std::min(along(pass, placement.firstColumn()), along(pass, placement.lastColumn()));
    return thickness_ == 0 ? 0 : std::max(pass.front, from - kSlack);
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
        cost += kLackCost * squared(std::max(0, pass.goal - stacks.height(along(pass, place))));
    }
    return cost;
}

int Course::levelCost(const Pass& pass, int level, int depth) const {
    return kDepthCost * depth +
           (thickness_ == 0 ? 0 : kRiseCost * squared(std::max(0, level - pass.goal + thickness_)));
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

/// Moves the front. A stripe can be judged once the place after its own is behind the front too.
bool Course::fitLid(Pass& pass, const Stacks& stacks, int front) const {
    for (; pass.front < front; ++pass.front) {
        if (pass.front > 0) {
            pass.stripe = lid_->choices(stacks, along(pass, pass.front - 1), pass.stripe);
        }
    }
    return !pass.stripe || pass.stripe->any();
}

std::optional<Pass> Course::after(Pass pass, const Stacks& stacks, Placement placement) const {
    if (thickness_ == 0) {
        return pass;
    }
    const int front = frontAfter(pass, placement);
    if (pass.underLid && !fitLid(pass, stacks, front)) {
        return std::nullopt;
    }
    pass.front = front;
    const int to = std::max(along(pass, placement.firstColumn()), along(pass, placement.lastColumn()));
    if (!barred(pass, stacks, to + 1)) {
        return pass;
    }
    if (pass.underLid) {
        Pass ended = pass;
        pass.finished = fitLid(ended, stacks, columns_ + 1) && ended.stripe->matched != 0;
    } else if (stacks.height(along(pass, to)) >= pass.goal - kTurn) {
        const int goal = std::min(lastGoal_, pass.goal + thickness_);
        return Pass{.goal = goal,
                    .front = columns_ - 1 - to,
                    .leftward = !pass.leftward,
                    .underLid = lid_ && (goal == lastGoal_ || hurried_)};
    }
    return pass;
}

} // namespace pw::cascade::detail
