#include "core/cascade/making/openings.h"

#include <unordered_set>

namespace pw::cascade::detail {
namespace {

constexpr Work kOpeningBudget = 12'000'000;
constexpr int kMostColumns = 10;
constexpr int kWidest = 400;
constexpr int kKeptOfEachSize = 6;

// What a sketch is judged by.
constexpr int kStepMerit = 1000;
constexpr int kTriggerBlockCost = 200;
constexpr int kPairMerit = 60;
constexpr int kNoise = 90;

/// The given blocks with some more.
struct Sketch {
    std::vector<Drop> drops;
    std::uint64_t key = 0; ///< The same in whatever order they were dropped.
    int pairs = 0;         ///< Of equal neighbours that they made.
    int merit = 0;
    Trigger trigger; ///< The best one.
};

class OpeningSearch {
public:
    OpeningSearch(Rules rules, const Stacks& given, std::string_view colors, int centre, Random& random)
        : trials_(rules, given),
          stacks_(trials_.stacks()),
          colors_(colors),
          random_(random),
          first_(std::clamp(centre - kMostColumns / 2, 0, std::max(0, given.size().columns - kMostColumns))),
          end_(std::min(first_ + kMostColumns, given.size().columns)) {
        int room = 0;
        for (int column = first_; column < end_; ++column) {
            room += given.size().rows - given.height(column);
        }
        // A walk does the rest better, but cannot go before a chain that has already started.
        depth_ = std::min(room, (trials_.startsByItself() ? 20 : 6) * rules.matchSize);
    }

    std::vector<Opening> run(const Control& control) {
        std::vector<Opening> openings;
        std::vector<Sketch> layer(1);
        judge(layer.front());
        for (int depth = 0; !layer.empty(); ++depth) {
            for (const Sketch& sketch : std::span(layer).first(std::min<std::size_t>(kKeptOfEachSize, layer.size()))) {
                if (sketch.trigger.steps > 0) {
                    Opening& opening = openings.emplace_back(Opening{sketch.drops, sketch.trigger.steps});
                    opening.drops.insert(opening.drops.end(), sketch.trigger.blocks,
                                         {sketch.trigger.lowest.column, sketch.trigger.color});
                }
            }
            if (depth == depth_) {
                break;
            }
            control.report(static_cast<double>(depth) / depth_);
            layer = childrenOf(layer, trials_.work() + (kOpeningBudget - trials_.work()) / (depth_ - depth), control);
        }
        return openings;
    }

private:
    /// Best first. The parents take their turns until the work reaches `limit`.
    std::vector<Sketch> childrenOf(const std::vector<Sketch>& parents, Work limit, const Control& control) {
        std::vector<Sketch> children;
        seen_.clear();
        for (const Sketch& parent : parents) {
            if ((trials_.work() > limit && !children.empty()) || control.stopped()) {
                break;
            }
            for (const Drop drop : parent.drops) {
                add(drop);
            }
            for (int column = first_; column < end_; ++column) {
                for (const Block color : colors_) {
                    tryChild(parent, {column, color}, children);
                }
            }
            while (!added_.empty()) {
                takeBack();
            }
        }
        std::ranges::stable_sort(children, std::greater(), &Sketch::merit);
        children.resize(std::min<std::size_t>(children.size(), kWidest));
        return children;
    }

    void tryChild(const Sketch& parent, Drop drop, std::vector<Sketch>& children) {
        const Spot spot{drop.column, stacks_.height(drop.column)};
        std::uint64_t key = (static_cast<std::uint64_t>(stacks_.index(spot)) * 128 + drop.color) * 0x9E3779B97F4A7C15;
        key = parent.key + (key ^ (key >> 29)) * key;
        if (spot.level == stacks_.size().rows || trials_.work() > kOpeningBudget || !seen_.insert(key).second) {
            return;
        }
        add(drop);
        if (trials_.startsByItself() || !trials_.inMatch(spot)) {
            Sketch& child = children.emplace_back(parent);
            child.drops.push_back(drop);
            child.key = key;
            for (const Spot side : kSides) {
                child.pairs += stacks_.seen(spot + side) == drop.color ? 1 : 0;
            }
            judge(child);
        }
        takeBack();
    }

    void judge(Sketch& sketch) {
        const std::span<const Spot> starters = trials_.startsByItself() ? added_ : std::span<const Spot>();
        sketch.trigger = {.steps = trials_.steps(starters)};
        for (int column = first_; column < end_ && trials_.work() <= kOpeningBudget; ++column) {
            for (const Block color : colors_) {
                const std::optional<Trigger> trigger = trials_.trigger(column, color, starters);
                sketch.trigger = trigger && trigger->merit() > sketch.trigger.merit() ? *trigger : sketch.trigger;
            }
        }
        sketch.merit = kStepMerit * sketch.trigger.steps - kTriggerBlockCost * sketch.trigger.blocks +
                       kPairMerit * sketch.pairs + random_.below(kNoise);
    }

    void add(Drop drop) {
        added_.push_back({drop.column, stacks_.height(drop.column)});
        stacks_.push(drop.column, drop.color);
    }

    void takeBack() {
        stacks_.erase(added_.back(), 1);
        added_.pop_back();
    }

    Trials trials_;
    Stacks& stacks_;
    std::string_view colors_;
    Random& random_;
    int first_;
    int end_;
    int depth_ = 0;
    std::vector<Spot> added_; ///< What is in the stacks now.
    std::unordered_set<std::uint64_t> seen_;
};

} // namespace

std::vector<Opening> findOpenings(Rules rules, const Stacks& given, std::string_view colors, int centre, Random& random,
                                  const Control& control) {
    return OpeningSearch(rules, given, colors, centre, random).run(control);
}

} // namespace pw::cascade::detail
