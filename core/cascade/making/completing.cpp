// Completes a grid: a base chain uses the given blocks, and a walk on top adds steps before it.
#include "core/cascade/building/colors.h"
#include "core/cascade/building/filling.h"
#include "core/cascade/chain.h"
#include "core/cascade/making/base_chains.h"
#include "core/cascade/making/designing.h"
#include "core/cascade/walking/walk.h"
#include "core/common/error.h"
#include "core/common/messages.h"
#include "core/common/parallel.h"

namespace pw::cascade {
namespace {

/// For all the walks together, unless the grid is so large that two of them need more.
constexpr Work kCompletingBudget = 40'000'000;
constexpr int kMaxWalks = 32;
constexpr int kWorkPerStep = 200;
/// With this few columns, a walk can always reach the lowest one, and does better without passes.
constexpr int kFewColumns = 10;

class Completer {
public:
    Completer(const Field& field, std::uint64_t seed) : field_(field), random_(seed) {
        field_.blocks = givenChain_.start;
        int garbage = 0;
        for (int column = 1; column <= field.size.columns; ++column) {
            garbage += static_cast<int>(std::ranges::count(givenChain_.start.column(column), kGarbage));
        }
        limit_ = (field.size.cells() - garbage) / field.rules.matchSize;
    }

    Completion run(const Control& control) {
        if (given_.room() == 0) {
            throw Error(msg("the grid is full, so no block can be added"));
        }
        if (given_.blockCount() == 0) {
            Field blank = field_;
            blank.colors = static_cast<int>(colors_.size());
            keepIfLonger(build(blank, random_.next(), control));
        } else {
            extend(control);
        }
        if (best_.length() > givenChain_.length()) {
            return completion();
        }
        if (control.stopped()) {
            return {};
        }
        throw Error(givenChain_.length() == 0
                        ? msg("found no blocks to add on top that would set off a chain")
                        : msgPlural("found no blocks to add on top that would make the chain longer than its {0} step",
                                    "found no blocks to add on top that would make the chain longer than its {0} steps",
                                    givenChain_.length()));
    }

private:
    void keepIfLonger(Chain chain) {
        if (chain.length() > best_.length()) {
            best_ = std::move(chain);
        }
    }

    void extend(const Control& control) {
        std::vector<BaseChain> bases =
            findBaseChains(field_.rules, given_, colors_, centre(control.quiet()), random_, control.part(0, 0.2));
        if (!bases.empty()) {
            keepIfLonger(
                replayOf(field_, stacksWith(*std::ranges::max_element(bases, {}, &BaseChain::steps)).blocks()));
        }
        if (givenChain_.length() > 0) {
            bases.clear();
        }
        // A walk uses a whole match for each step, so the best base chain is the one that saves most blocks over that.
        std::ranges::stable_sort(bases, std::greater(), [this](const BaseChain& base) {
            return std::pair(base.steps * field_.rules.matchSize - std::ssize(base.drops), -base.steps);
        });
        const Work steps = std::max(1, given_.room() / field_.rules.matchSize);
        const auto walks = std::clamp<Work>(kCompletingBudget / (8 * kWorkPerStep * steps), 2, kMaxWalks);
        const int width =
            static_cast<int>(std::clamp<Work>(kCompletingBudget / (walks * kWorkPerStep * steps), 2, 200));
        // The last walk has no base chain, in case none of them can be extended.
        bases.resize(std::min<std::size_t>(bases.size(), walks - 1));
        const std::uint64_t seed = random_.next();
        forEachInOrder(
            walks, control.part(0.2, 1),
            [&](std::size_t index, const Control& part) {
                const bool withoutBase = bases.empty() || std::cmp_equal(index + 1, walks);
                Random random(seed + index);
                return walkFrom(withoutBase ? BaseChain() : bases[index % bases.size()], index, width, random, part);
            },
            [this](std::size_t, Chain chain) {
                keepIfLonger(std::move(chain));
                // No other walk would gain more than a thousandth.
                return best_.length() < limit_ - limit_ / 1000;
            });
    }

    /// The column where the given blocks' chain is most likely to be extended.
    int centre(const Control& control) const {
        if (givenChain_.length() > 0) {
            return givenChain_.steps.back().where.column - 1;
        }
        if (const std::optional<Trigger> trigger = bestTrigger(field_, control).trigger) {
            return trigger->lowest.column;
        }
        // Otherwise the tallest column that is not full.
        const std::vector<int>& heights = given_.heights();
        const auto tallest =
            std::ranges::max_element(heights, {}, [this](int height) { return height % field_.size.rows; });
        return static_cast<int>(tallest - heights.begin());
    }

    Stacks stacksWith(const BaseChain& base) const {
        Stacks stacks = given_;
        for (const Drop drop : base.drops) {
            stacks.push(drop.column, drop.color);
        }
        return stacks;
    }

    /// For each column, the lowest level that a walk may use. Columns in or beside the given blocks' chain are barred.
    std::vector<int> floors() const {
        std::vector<int> floors = given_.heights();
        for (int column = 0; column < field_.size.columns; ++column) {
            if (std::ranges::min(givenChain_.clearingStep.column(column + 1)) != kNever) {
                for (int near = std::max(0, column - 1); near < std::min(field_.size.columns, column + 2); ++near) {
                    floors[near] = field_.size.rows;
                }
            }
        }
        return floors;
    }

    /// Where a walk without a base chain starts: the lowest spot in the run of columns that has most room.
    Spot startWithMostRoom(const std::vector<int>& floors) const {
        std::pair<int, Spot> best; // A run's empty cells, and its lowest spot.
        std::pair<int, Spot> current;
        for (int column = 0; column < field_.size.columns; ++column) {
            const int room = floors[column] < given_.visible() ? field_.size.rows - floors[column] : 0;
            const bool lowest = current.first == 0 || floors[column] < current.second.level;
            current = {room == 0 ? 0 : current.first + room, lowest ? Spot{column, floors[column]} : current.second};
            best = current.first > best.first ? current : best;
        }
        return best.second;
    }

    /// A walk cannot step down from a pile, so the other columns are raised with blocks that match nothing. Of a few
    /// tries, this returns the one that keeps most of the base chain's `steps`.
    Stacks withRaisedColumns(const Stacks& stacks, Spot from, int steps, Random& random, const Control& control) const {
        Matcher matcher(field_.rules, stacks);
        std::optional<std::pair<int, Stacks>> best;
        for (int tries = std::clamp(4'000'000 / field_.size.cells(), 4, 30); tries > 0; --tries) {
            Stacks ground = stacks;
            for (int column = 0; column < field_.size.columns; ++column) {
                while (ground.height(column) < from.level &&
                       tryPushUnmatched(ground, matcher, column, colors_, random)) {
                }
            }
            if (const int left = TriggerFinder(field_.rules, ground).steps({}); !best || left > best->first) {
                best = {left, std::move(ground)};
            }
            if (best->first >= steps || control.stopped()) {
                break;
            }
        }
        return std::move(best->second);
    }

    Chain walkFrom(const BaseChain& base, std::size_t walkIndex, int width, Random& random,
                   const Control& control) const {
        if (control.stopped()) {
            return {};
        }
        const bool passes = field_.size.columns > kFewColumns;
        WalkPlan plan{.rules = field_.rules,
                      .colors = colors_,
                      .floors = floors(),
                      .thickness = passes ? thicknessFor(field_.rules) : 0,
                      .width = width,
                      .budget = 2 * Work{kWorkPerStep} * width * (given_.room() / field_.rules.matchSize + 1)};
        Stacks ground = stacksWith(base);
        plan.from = startWithMostRoom(plan.floors);
        if (!base.drops.empty()) {
            plan.from = {base.drops.back().column, ground.height(base.drops.back().column) - 1};
            if (passes && walkIndex % 2 == 0) {
                ground = withRaisedColumns(ground, plan.from, base.steps, random, control);
            }
            Simulator simulator(field_.rules, ground);
            simulator.findAllMatches();
            plan.match = simulator.matched();
        }
        plan.leftward = (2 * plan.from.column < field_.size.columns) == (walkIndex % 4 >= 2);
        return replayOf(field_, walk(std::move(ground), plan, random, control).stacks.blocks());
    }

    Completion completion() const {
        Field completed = field_;
        completed.blocks = best_.start;
        std::vector<Cell> added;
        for (int column = 0; column < field_.size.columns; ++column) {
            Cell cell = given_.cellOf({column, given_.height(column)});
            for (; cell.row > 0 && best_.start.at(cell) != kEmpty; --cell.row) {
                added.push_back(cell);
            }
        }
        const int steps = best_.length();
        return {AnyValue::of(std::move(completed)), std::move(added),
                steps == limit_
                    ? msgPlural("a chain of {0} step, the longest possible",
                                "a chain of {0} steps, the longest possible", steps)
                    : msgPlural("a chain of {0} step, the best found", "a chain of {0} steps, the best found", steps)};
    }

    Field field_;
    Random random_;
    Stacks given_ = field_.blocks ? settled(field_) : Stacks(field_);
    std::string colors_ = colorsOf(field_);
    Chain givenChain_ = replayOf(field_, given_.blocks()); ///< Of the given blocks alone.
    Chain best_ = givenChain_;
    int limit_ = 0; ///< An upper bound on the length: each step takes a whole match of coloured blocks.
};

} // namespace

Completion completeGrid(const Field& field, const Request& request, const Control& control) {
    const std::optional<int> links = request.options.number("links");
    return links ? addLinks(field, *links, request.seed, control) : Completer(field, request.seed).run(control);
}

} // namespace pw::cascade
