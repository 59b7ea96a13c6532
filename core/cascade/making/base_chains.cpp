#include "core/cascade/making/base_chains.h"

#include <ranges>
#include <unordered_set>

namespace pw::cascade {
namespace {

constexpr Work kBaseChainBudget = 12'000'000;
constexpr int kMaxColumns = 10;
constexpr int kMaxWidth = 400;
constexpr int kKeptPerDepth = 6;

// The terms of an extension's merit.
constexpr int kStepMerit = 1000;
constexpr int kTriggerBlockCost = 200;
constexpr int kPairMerit = 60;
constexpr int kNoise = 90;

/// Blocks added to the given ones: a node of the beam.
struct Extension {
    std::vector<Drop> drops;
    std::uint64_t key = 0; ///< A hash of the drops that does not depend on their order.
    int pairs = 0;         ///< How many pairs of equal neighbours the drops made.
    int merit = 0;
    Trigger trigger; ///< The best one.
};

class BaseChainSearch {
public:
    BaseChainSearch(Rules rules, const Stacks& given, std::string_view colors, int centre, Random& random)
        : finder_(rules, given),
          colors_(colors),
          random_(random),
          first_(std::clamp(centre - kMaxColumns / 2, 0, std::max(0, given.size().columns - kMaxColumns))) {
        int room = 0;
        for (int column = first_; column < end_; ++column) {
            room += given.size().rows - given.height(column);
        }
        // A walk is better at long chains, but cannot add steps before a match that the given blocks already have.
        depth_ = std::min(room, (finder_.hasInitialMatch() ? 20 : 6) * rules.matchSize);
    }

    std::vector<BaseChain> run(const Control& control) {
        std::vector<BaseChain> bases;
        std::vector<Extension> layer(1);
        evaluate(layer.front());
        for (int depth = 0; !layer.empty(); ++depth) {
            for (const Extension& extension : layer | std::views::take(kKeptPerDepth)) {
                if (extension.trigger.steps > 0) {
                    BaseChain& base = bases.emplace_back(BaseChain{extension.drops, extension.trigger.steps});
                    base.drops.insert(base.drops.end(), extension.trigger.blocks,
                                      {extension.trigger.lowest.column, extension.trigger.color});
                }
            }
            if (depth == depth_) {
                break;
            }
            control.report(static_cast<double>(depth) / depth_);
            layer = childrenOf(layer, finder_.work() + (kBaseChainBudget - finder_.work()) / (depth_ - depth), control);
        }
        return bases;
    }

private:
    /// Best first. Parents are expanded in order until the work reaches `limit`.
    std::vector<Extension> childrenOf(const std::vector<Extension>& parents, Work limit, const Control& control) {
        std::vector<Extension> children;
        seen_.clear();
        for (const Extension& parent : parents) {
            if ((finder_.work() > limit && !children.empty()) || control.stopped()) {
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
                removeLast();
            }
        }
        std::ranges::stable_sort(children, std::greater(), &Extension::merit);
        children.resize(std::min<std::size_t>(children.size(), kMaxWidth));
        return children;
    }

    void tryChild(const Extension& parent, Drop drop, std::vector<Extension>& children) {
        const Spot spot{drop.column, stacks_.height(drop.column)};
        std::uint64_t key = (static_cast<std::uint64_t>(stacks_.index(spot)) * 128 + drop.color) * 0x9E3779B97F4A7C15;
        key = parent.key + (key ^ (key >> 29)) * key;
        if (spot.level == stacks_.size().rows || finder_.work() > kBaseChainBudget || !seen_.insert(key).second) {
            return;
        }
        add(drop);
        if (finder_.hasInitialMatch() || !finder_.inMatch(spot)) {
            Extension& child = children.emplace_back(parent);
            child.drops.push_back(drop);
            child.key = key;
            child.pairs += static_cast<int>(
                std::ranges::count(kSides, drop.color, [&](Spot side) { return stacks_.visibleAt(spot + side); }));
            evaluate(child);
        }
        removeLast();
    }

    void evaluate(Extension& extension) {
        const std::span<const Spot> starters = finder_.hasInitialMatch() ? added_ : std::span<const Spot>();
        extension.trigger = {.steps = finder_.steps(starters)};
        for (int column = first_; column < end_ && finder_.work() <= kBaseChainBudget; ++column) {
            for (const Block color : colors_) {
                const std::optional<Trigger> trigger = finder_.trigger(column, color, starters);
                extension.trigger =
                    trigger && trigger->merit() > extension.trigger.merit() ? *trigger : extension.trigger;
            }
        }
        extension.merit = kStepMerit * extension.trigger.steps - kTriggerBlockCost * extension.trigger.blocks +
                          kPairMerit * extension.pairs + random_.below(kNoise);
    }

    void add(Drop drop) {
        added_.push_back({drop.column, stacks_.height(drop.column)});
        stacks_.push(drop.column, drop.color);
    }

    void removeLast() {
        stacks_.erase(added_.back(), 1);
        added_.pop_back();
    }

    TriggerFinder finder_;
    Stacks& stacks_ = finder_.stacks();
    std::string_view colors_;
    Random& random_;
    int first_;
    int end_ = std::min(first_ + kMaxColumns, stacks_.size().columns);
    int depth_ = 0;
    std::vector<Spot> added_; ///< The added blocks that are in the stacks now.
    std::unordered_set<std::uint64_t> seen_;
};

} // namespace

std::vector<BaseChain> findBaseChains(Rules rules, const Stacks& given, std::string_view colors, int centre,
                                      Random& random, const Control& control) {
    return BaseChainSearch(rules, given, colors, centre, random).run(control);
}

} // namespace pw::cascade
