#include "core/cascade/walking/walk.h"

#include "core/cascade/walking/trail.h"

#include <limits>

namespace pw::cascade::detail {
namespace {

constexpr int kStretch = 64;
constexpr int kLateStretch = 12;
/// The lid seldom fits just where the walk is, so it needs this many strides to choose an end among.
constexpr int kEndsTried = 48;
/// Few children for each parent keep the beam varied.
constexpr int kChildren = 3;
constexpr int kNoise = 115;
constexpr int kLevels = 1;

// After each dead end in the same place, the walk goes further back, widens its beam and tries deeper levels, until it
// is some strides past the place.
constexpr int kStridesBack = 6;
constexpr int kStridesPast = 4;
constexpr int kWidest = 128;
constexpr int kNoisePerSetback = 120;
constexpr int kMostSetbacks = 12;
/// Then the fault may lie in the ground, so the last pass or two are done again.
constexpr int kMostRetreats = 16;

class Walk {
public:
    Walk(Stacks ground, const WalkPlan& plan, Random& random)
        : plan_(plan), random_(random), trail_(std::move(ground), plan, random) {}

    Walked run(const Control& control) {
        const int room = trail_.stacks().room();
        for (bool hopeful = true; hopeful && !trail_.pass().finished;) {
            const bool late = trail_.work() > plan_.budget || control.stopped();
            if (late && (!plan_.lid || mayEndAfter(trail_.strides()))) {
                break;
            }
            trail_.course().expectEnd(late || retreats_ >= kMostRetreats / 2);
            const int width = std::min(plan_.width << setbacks_, std::max<int>(plan_.width, kWidest));
            if (extend(setbacks_ > 0 ? deadEnd_ + kStridesPast : trail_.length() + (late ? kLateStretch : kStretch),
                       width)) {
                setbacks_ = 0;
                retreats_ = trail_.pass().goal > hardGoal_ + plan_.thickness ? 0 : retreats_;
                furthest_ = std::max(furthest_, trail_.length());
                control.report(static_cast<double>(furthest_ * plan_.rules.matchSize) / room);
            } else {
                hopeful = trail_.pass().finished || fallBack();
            }
        }
        if (trail_.length() < std::ssize(longest_) && (!plan_.lid || mayEndAfter(longest_))) {
            trail_.rewind(shared_);
            for (const Stride& stride : std::span(longest_).subspan(shared_)) {
                trail_.add(stride);
            }
        }
        // All of the surface takes a lid but where the walk is at work, so it need not go far back.
        while (plan_.lid && trail_.length() > 0 && !plan_.lid->fits(trail_.stacks())) {
            trail_.rewind(trail_.pass().fitsLid ? trail_.length() - 1 : 0);
        }
        Walked walked{trail_.stacks(), trail_.length(), trail_.work()};
        if (plan_.lid) {
            plan_.lid->cover(walked.stacks);
        }
        return walked;
    }

private:
    struct Node {
        Stride stride;
        int parent = 0;        ///< In the layer before.
        int birth = 0;         ///< Its turn in its own layer. It breaks ties, so that every library sorts alike.
        std::int64_t cost = 0; ///< Of the whole stretch.
    };
    using Layer = std::vector<Node>;

    static bool cheaper(const Node& left, const Node& right) {
        return std::pair(left.cost, left.birth) < std::pair(right.cost, right.birth);
    }

    static bool mayEndAfter(const std::vector<Stride>& strides) {
        return std::ssize(strides) >= kEndsTried && strides[strides.size() - kEndsTried].pass.overLidGround;
    }

    /// Not where the walk is nearly done, or has only begun.
    bool mayRetreat() const {
        const Pass& pass = trail_.pass();
        const bool high = pass.goal + 2 * plan_.thickness + plan_.rules.matchSize >= trail_.stacks().visible();
        const bool needless = high && (!plan_.lid || mayEndAfter(trail_.strides()));
        return plan_.thickness > 0 && retreats_ < kMostRetreats && std::ssize(longest_) >= kStretch && !needless;
    }

    /// Gives up the strides that led to a dead end. Returns false when that has been tried often enough.
    bool fallBack() {
        if (trail_.length() > std::ssize(longest_)) {
            longest_.resize(shared_);
            longest_.insert(longest_.end(), trail_.strides().begin() + shared_, trail_.strides().end());
            shared_ = trail_.length();
        }
        deadEnd_ = setbacks_ == 0 ? trail_.length() : std::max(deadEnd_, trail_.length());
        if (plan_.thickness == 0 && deadEnd_ < kStretch) {
            return false; // The beam has had its chance at all of it.
        }
        if (++setbacks_ <= kMostSetbacks) {
            trail_.rewind(std::max(0, deadEnd_ - kStridesBack * setbacks_));
        } else if (mayRetreat()) {
            hardGoal_ = std::max(hardGoal_, trail_.pass().goal);
            ++retreats_;
            const int goal = trail_.pass().goal - plan_.thickness * (1 + retreats_ % 2);
            const auto earlier = [goal](const Stride& stride) { return stride.pass.goal < goal; };
            const auto kept = std::ranges::partition_point(trail_.strides(), earlier) - trail_.strides().begin();
            trail_.rewind(static_cast<int>(kept));
            setbacks_ = 0;
        } else {
            return false;
        }
        shared_ = std::min(shared_, trail_.length());
        return true;
    }

    /// Follows `width` trails at once, and keeps the best of those that got furthest. Returns whether that is `length`.
    bool extend(int length, int width) {
        root_ = trail_.length();
        path_.clear();
        layers_.resize(std::max<std::size_t>(layers_.size(), length - root_));
        int depth = 0;
        for (; root_ + depth < length; ++depth) {
            Layer& layer = layers_[depth];
            layer.clear();
            births_ = 0;
            const int parents = depth == 0 ? 1 : static_cast<int>(layers_[depth - 1].size());
            for (int parent = 0; parent < parents; ++parent) {
                if (depth > 0) {
                    visit(depth - 1, parent);
                }
                if (trail_.pass().finished) {
                    return true;
                }
                branch(parent, depth == 0 ? 0 : layers_[depth - 1][parent].cost,
                       std::max<int>(kChildren, width / parents), width, layer);
            }
            if (layer.empty()) {
                break;
            }
            std::ranges::sort(layer, {}, &Node::birth); // Relatives are then visited one after another.
        }
        if (depth > 0) {
            const Layer& last = layers_[depth - 1];
            visit(depth - 1, static_cast<int>(std::ranges::min_element(last, cheaper) - last.begin()));
        }
        return root_ + depth == length;
    }

    /// Makes the trail end at this node, changing only the strides that differ.
    void visit(int depth, int node) {
        const bool onPath = depth < std::ssize(path_) && path_[depth] == node;
        if (!onPath && depth > 0) {
            visit(depth - 1, layers_[depth][node].parent);
        }
        path_.resize(depth + 1);
        path_[depth] = node;
        trail_.rewind(root_ + depth + (onPath ? 1 : 0));
        if (!onPath) {
            trail_.add(layers_[depth][node].stride);
        }
    }

    /// Adds the trail's cheapest strides to the layer, which is a heap of the `width` cheapest so far.
    void branch(int parent, std::int64_t parentCost, int children, int width, Layer& layer) {
        const auto limit = [&] {
            return std::ssize(layer) < width ? std::numeric_limits<int>::max() : layer.front().cost - parentCost;
        };
        trail_.list(kLevels + (setbacks_ + 1) / 2, limit(), opportunities_);
        const int noise = kNoise + kNoisePerSetback * setbacks_;
        std::uint64_t dice = random_.next();
        for (Opportunity& opportunity : opportunities_) {
            dice = dice * 6364136223846793005 + 1; // Much quicker than drawing each from `random_`.
            opportunity.cost += static_cast<int>(dice >> 56) * noise / 256;
        }
        for (; children > 0 && !opportunities_.empty(); opportunities_.pop_back()) {
            std::iter_swap(std::ranges::min_element(opportunities_, {}, &Opportunity::cost), opportunities_.end() - 1);
            const auto [placement, cost] = opportunities_.back();
            if (cost >= limit()) {
                return;
            }
            if (const std::optional<Stride> stride = trail_.attempt(placement)) {
                if (std::ssize(layer) == width) {
                    std::ranges::pop_heap(layer, cheaper);
                    layer.pop_back();
                }
                layer.push_back({*stride, parent, births_++, parentCost + cost});
                std::ranges::push_heap(layer, cheaper);
                --children;
            }
        }
    }

    const WalkPlan& plan_;
    Random& random_;
    Trail trail_;
    std::vector<Stride> longest_; ///< Of the trails that were given up.
    int shared_ = 0;              ///< How many of its strides are still in the trail.
    int furthest_ = 0;
    int deadEnd_ = 0;           ///< The furthest that a trail got before the latest setbacks.
    int setbacks_ = 0;          ///< In a row, without getting past it.
    int hardGoal_ = 0;          ///< Of the highest pass that was given up.
    int retreats_ = 0;          ///< In a row, without getting well above it.
    int root_ = 0;              ///< The trail's length when the stretch began.
    std::vector<Layer> layers_; ///< One for each stride beyond the root.
    std::vector<int> path_;     ///< The node of each layer that is in the trail now.
    int births_ = 0;
    std::vector<Opportunity> opportunities_;
};

} // namespace

int thicknessFor(Rules rules) {
    return rules.shape == Shape::Square ? 4 : rules.matchSize;
}

Walked walk(Stacks ground, const WalkPlan& plan, Random& random, const Control& control) {
    return Walk(std::move(ground), plan, random).run(control);
}

} // namespace pw::cascade::detail
