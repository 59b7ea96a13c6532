#include "core/nazo/explaining/counting.h"

#include "core/blocks/chain_reasons.h"
#include "core/common/messages.h"
#include "core/game/game.h"

namespace pw::nazo {
namespace {

/// With more, finding the nearest miss could take far longer than finding that there is no solution.
constexpr int kMaxPairsForNearestMiss = 5;

blocks::ColorCounts supplyOf(const Nazo& nazo, const State& state) {
    blocks::ColorCounts counts;
    for (const Cell cell : kCells) {
        if (const Block block = state.field.at(cell); isColor(block)) {
            ++counts[block];
        }
    }
    for (const Step& step : std::span(nazo.steps).subspan(state.step)) {
        if (const auto* pair = std::get_if<Pair>(&step)) {
            ++counts[pair->axis];
            ++counts[pair->child];
        }
    }
    return counts;
}

template <typename Test>
std::vector<Cell> cellsWhere(const Field& field, Test test) {
    std::vector<Cell> cells;
    std::ranges::copy_if(kCells, std::back_inserter(cells), [&](Cell cell) { return test(field.at(cell)); });
    return markedCells(std::move(cells));
}

/// The most that the goal's measure could be, by counting. Nothing if it counts garbage.
std::optional<int> limitOf(const Goal& goal, const State& state, const blocks::ColorCounts& supply) {
    if (usesColor(*goal.kind) && includes(goal.color, kGarbage) && goal.kind != GoalKind::Places &&
        goal.kind != GoalKind::Connection) {
        return std::nullopt;
    }
    int most = goal.kind == GoalKind::TotalCount ? state.totalCount : 0;
    for (std::size_t index = 0; const Block color : kColors) {
        const auto found = supply.find(color);
        const bool counts = found != supply.end() && found->second >= kMatchSize &&
                            (!usesColor(*goal.kind) || includes(goal.color, color));
        const int usable = counts ? found->second : 0;
        const bool cleared = (state.clearedColors >> index++ & 1) != 0 && goal.kind == GoalKind::TotalColors;
        most = goal.kind == GoalKind::Connection                               ? std::max(most, usable)
               : goal.kind == GoalKind::Chain || goal.kind == GoalKind::Places ? most + usable / kMatchSize
               : usesColor(*goal.kind)                                         ? most + usable
                                                                               : most + (counts || cleared ? 1 : 0);
    }
    return most;
}

std::optional<Reason> findShortage(const Nazo& nazo, const State& state) {
    const Goal& goal = nazo.goal;
    const blocks::ColorCounts supply = supplyOf(nazo, state);
    for (const auto& [color, count] : supply) {
        std::vector<Cell> cells = cellsWhere(state.field, [wanted = color](Block block) { return block == wanted; });
        if (goal.clear && includes(*goal.clear, color) && count < kMatchSize && !cells.empty()) {
            return Reason{"count",
                          msgPlural("With the pairs to come there is only {0} {1} block, and a group takes 4, so {1} "
                                    "can never be cleared.",
                                    "With the pairs to come there are only {0} {1} blocks, and a group takes 4, so {1} "
                                    "can never be cleared.",
                                    count, wordFor(color)),
                          {std::move(cells)}};
        }
    }
    const std::optional<int> limit = goal.kind ? limitOf(goal, state, supply) : std::nullopt;
    if (!limit || *limit >= goal.number) {
        return std::nullopt;
    }
    const auto isSpare = [&](Block block) { return isColor(block) && supply.at(block) % kMatchSize != 0; };
    return Reason{"count",
                  msg("Count the colours, with the pairs to come: {}. A group takes 4, so the most that they allow is "
                      "{}, and the goal is {}.",
                      blocks::countsText(supply, wordFor), *limit, goal.number),
                  {cellsWhere(state.field, isSpare)}};
}

/// The highest measure that some way of playing on reaches. Nothing if that is not known.
std::optional<int> bestMeasure(Nazo nazo, const State& state, const Control& control) {
    nazo.goal.orMore = true;
    nazo.goal.clear.reset();
    for (nazo.goal.number = 1;; ++nazo.goal.number) {
        const Status status = solveFrom(nazo, state, control).status;
        if (status != Status::Solved) {
            return status == Status::Unsolvable ? std::optional(nazo.goal.number - 1) : std::nullopt;
        }
    }
}

} // namespace

Reason countColors(const Nazo& nazo, const State& state) {
    const blocks::ColorCounts supply = supplyOf(nazo, state);
    const int longest = blocks::longestChainOf(supply, kMatchSize);
    const std::string counts = blocks::countsText(supply, wordFor);
    const bool tight = nazo.goal.kind == GoalKind::Chain && nazo.goal.number == longest;
    return {"count",
            tight
                ? msg("Count the colours, with the pairs: {}. A group takes 4, so they are just enough for a "
                      "chain of {}: no group may go early, and no two together.",
                      counts, longest)
                : msgPlural("Count the colours, with the pairs: {1}. A group takes 4, so they make at most {0} group.",
                            "Count the colours, with the pairs: {1}. A group takes 4, so they make at most {0} groups.",
                            longest, counts)};
}

Reason whyUnwinnable(const Nazo& nazo, const State& state, const Control& control) {
    if (std::optional<Reason> shortage = findShortage(nazo, state)) {
        return std::move(*shortage);
    }
    const Goal& goal = nazo.goal;
    const auto pairs = std::ranges::count_if(std::span(nazo.steps).subspan(state.step),
                                             [](const Step& step) { return std::holds_alternative<Pair>(step); });
    // A goal that only clears is measured by how many of its blocks can go.
    Nazo relaxed = nazo;
    State start = state;
    if (!goal.kind) {
        relaxed.goal = {.kind = GoalKind::TotalCount, .color = *goal.clear};
        start.totalCount = 0;
    }
    const std::optional<int> best =
        pairs <= kMaxPairsForNearestMiss ? bestMeasure(relaxed, start, control) : std::nullopt;
    if (!best) {
        return explainedByTrying(Status::Unsolvable).reasons.front();
    }
    return {
        kSearchRule,
        !goal.kind ? msg("We tried every way, and each leaves some of the {}. The most that can vanish is {}.",
                         labelOf(*goal.clear), *best)
        : *best >= goal.number && goal.clear && (goal.orMore || *best == goal.number)
            ? msg("We tried every way. Some reach {}, but none of those clears all the {} too.", goal.number,
                  labelOf(*goal.clear))
        : goal.kind == GoalKind::Chain
            ? msg("We tried every way, and none wins. The longest chain here is {}, and the goal is {}.", *best,
                  goal.number)
            : msg("We tried every way, and none wins. The most here is {}, and the goal is {}.", *best, goal.number)};
}

} // namespace pw::nazo
