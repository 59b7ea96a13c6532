// Completes a grid: an opening draws the given blocks into a chain, and a walk over the top leads up to it.
#include "core/cascade/building/colors.h"
#include "core/cascade/building/topping.h"
#include "core/cascade/chain.h"
#include "core/cascade/making/designing.h"
#include "core/cascade/making/openings.h"
#include "core/cascade/walking/walk.h"
#include "core/common/error.h"
#include "core/common/messages.h"
#include "core/common/parallel.h"

namespace pw::cascade {
namespace detail {
namespace {

/// For all the walks together, unless the grid is so large that two of them need more.
constexpr Work kBudget = 40'000'000;
constexpr int kMostWalks = 32;
constexpr int kWorkForAStride = 200;
/// Up to this many, the lowest ground is always in reach, and passes would only be in the way.
constexpr int kFewColumns = 10;

class Completer {
public:
    Completer(const Field& field, std::uint64_t seed)
        : field_(field),
          given_(field.blocks ? settled(field) : Stacks(field)),
          colors_(colorsOf(field)),
          random_(seed),
          own_(replayOf(field, given_.blocks())),
          best_(own_) {
        field_.blocks = own_.start;
        int garbage = 0;
        for (int column = 1; column <= field.size.columns; ++column) {
            garbage += static_cast<int>(std::ranges::count(own_.start.column(column), kGarbage));
        }
        limit_ = (field.size.cells() - garbage) / field.rules.matchSize;
    }

    Completion run(const Control& control) {
        if (given_.room() == 0) {
            throw Error("the grid is full, so no block can be added");
        }
        if (given_.blockCount() == 0) {
            buildAfresh(control);
        } else {
            extend(control);
        }
        if (best_.length() > own_.length()) {
            return completion();
        }
        if (control.stopped()) {
            return {};
        }
        throw Error(own_.length() == 0 ? "found no blocks to add on top that would set off a chain"
                                       : "found no blocks to add on top that would make the chain longer than its " +
                                             groupedCount(own_.length(), "step"));
    }

private:
    void offer(Chain chain) {
        if (chain.length() > best_.length()) {
            best_ = std::move(chain);
        }
    }

    void buildAfresh(const Control& control) {
        Field blank = field_;
        blank.colors = static_cast<int>(colors_.size());
        offer(build(blank, random_.next(), control));
    }

    void extend(const Control& control) {
        std::vector<Opening> openings =
            findOpenings(field_.rules, given_, colors_, centre(control.quiet()), random_, control.part(0, 0.2));
        if (!openings.empty()) {
            offer(replayOf(field_, opened(*std::ranges::max_element(openings, {}, &Opening::steps)).blocks()));
        }
        if (own_.length() > 0) {
            openings.clear();
        }
        // A walk takes a whole match for each step, so the best opening is the one that saves most blocks on that.
        std::ranges::stable_sort(openings, std::greater(), [this](const Opening& opening) {
            return std::pair(opening.steps * field_.rules.matchSize - std::ssize(opening.drops), -opening.steps);
        });
        const Work strides = std::max(1, given_.room() / field_.rules.matchSize);
        const auto walks = std::clamp<Work>(kBudget / (8 * kWorkForAStride * strides), 2, kMostWalks);
        const int width = static_cast<int>(std::clamp<Work>(kBudget / (walks * kWorkForAStride * strides), 2, 200));
        // The last walk has no opening, in case no match on top of the given blocks can be led up to.
        openings.resize(std::min<std::size_t>(openings.size(), walks - 1));
        const std::uint64_t seed = random_.next();
        forEachInOrder(
            walks, control.part(0.2, 1),
            [&](std::size_t index, const Control& part) {
                const bool bare = openings.empty() || std::cmp_equal(index + 1, walks);
                Random random(seed + index);
                return walkFrom(bare ? Opening() : openings[index % openings.size()], index, width, random, part);
            },
            [this](std::size_t, Chain chain) {
                offer(std::move(chain));
                // No other walk would gain more than a thousandth.
                return best_.length() < limit_ - limit_ / 1000;
            });
    }

    /// The column where the user's chain is likeliest to go on.
    int centre(const Control& control) const {
        if (own_.length() > 0) {
            return own_.steps.back().where.column - 1;
        }
        if (const std::optional<Trigger> trigger = bestTrigger(field_, control).trigger) {
            return trigger->lowest.column;
        }
        const auto merit = [this](int column) { return given_.height(column) % field_.size.rows; };
        int best = 0;
        for (int column = 1; column < field_.size.columns; ++column) {
            best = merit(column) > merit(best) ? column : best;
        }
        return best;
    }

    Stacks opened(const Opening& opening) const {
        Stacks stacks = given_;
        for (const Drop drop : opening.drops) {
            stacks.push(drop.column, drop.color);
        }
        return stacks;
    }

    /// For each column, the level from which a walk may use it. It keeps clear of a chain that is already running.
    std::vector<int> floors() const {
        std::vector<int> floors(field_.size.columns);
        for (int column = 0; column < field_.size.columns; ++column) {
            floors[column] = given_.height(column);
        }
        for (int column = 0; column < field_.size.columns; ++column) {
            if (std::ranges::min(own_.clearingStep.column(column + 1)) != kNever) {
                for (int near = std::max(0, column - 1); near < std::min(field_.size.columns, column + 2); ++near) {
                    floors[near] = field_.size.rows;
                }
            }
        }
        return floors;
    }

    /// Where a walk with no opening starts: the lowest spot of the stretch of columns that has most room.
    Spot roomiest(const std::vector<int>& floors) const {
        std::pair<int, Spot> best;
        std::pair<int, Spot> stretch;
        for (int column = 0; column < field_.size.columns; ++column) {
            const int room = floors[column] < given_.visible() ? field_.size.rows - floors[column] : 0;
            const bool lowest = stretch.first == 0 || floors[column] < stretch.second.level;
            stretch = {room == 0 ? 0 : stretch.first + room, lowest ? Spot{column, floors[column]} : stretch.second};
            best = stretch.first > best.first ? stretch : best;
        }
        return best.second;
    }

    /// A walk cannot step down from a pile, so the columns around it are raised with blocks that match nothing.
    void level(Stacks& stacks, Spot from, Random& random) const {
        Matcher matcher(field_.rules, stacks);
        for (int column = 0; column < field_.size.columns; ++column) {
            for (Spot spot{column, stacks.height(column)}; spot.level < from.level; ++spot.level) {
                stacks.push(column, kEmpty);
                if (!paintUnmatched(stacks, matcher, spot, colors_, random)) {
                    stacks.erase(spot, 1);
                    break;
                }
            }
        }
    }

    /// Of a few ways to level the ground, the one that does least harm to the opening's chain.
    Stacks levelled(const Stacks& stacks, Spot from, int steps, Random& random, const Control& control) const {
        std::optional<std::pair<int, Stacks>> best;
        for (int tries = std::clamp(4'000'000 / field_.size.cells(), 4, 30); tries > 0; --tries) {
            Stacks ground = stacks;
            level(ground, from, random);
            if (const int left = Trials(field_.rules, ground).steps({}); !best || left > best->first) {
                best = {left, std::move(ground)};
            }
            if (best->first >= steps || control.stopped()) {
                break;
            }
        }
        return std::move(best->second);
    }

    Chain walkFrom(const Opening& opening, std::size_t turn, int width, Random& random, const Control& control) const {
        if (control.stopped()) {
            return {};
        }
        const bool passes = field_.size.columns > kFewColumns;
        WalkPlan plan{.rules = field_.rules,
                      .colors = colors_,
                      .floors = floors(),
                      .thickness = passes ? thicknessFor(field_.rules) : 0,
                      .width = width,
                      .budget = 2 * Work{kWorkForAStride} * width * (given_.room() / field_.rules.matchSize + 1)};
        Stacks ground = opened(opening);
        plan.from = roomiest(plan.floors);
        if (!opening.drops.empty()) {
            plan.from = {opening.drops.back().column, ground.height(opening.drops.back().column) - 1};
            if (passes && turn % 2 == 0) {
                ground = levelled(ground, plan.from, opening.steps, random, control);
            }
            Runner runner(field_.rules, ground);
            runner.lookAtAll();
            plan.match = runner.matched();
        }
        plan.leftward = (2 * plan.from.column < field_.size.columns) == (turn % 4 >= 2);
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
        return {AnyValue::of(std::move(completed)), std::move(added),
                "a chain of " + groupedCount(best_.length(), "step") +
                    (best_.length() == limit_ ? ", the longest possible" : ", the best found")};
    }

    Field field_;
    Stacks given_;
    std::string colors_;
    Random random_;
    Chain own_; ///< Of the given blocks alone.
    Chain best_;
    int limit_ = 0; ///< Each step takes a whole match of coloured blocks.
};

} // namespace
} // namespace detail

Completion completeGrid(const Field& field, const Request& order, const Control& control) {
    return detail::Completer(field, order.seed).run(control);
}

} // namespace pw::cascade
