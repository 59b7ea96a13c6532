#include "core/nazo/making/goal_field.h"

#include <algorithm>

namespace pw::nazo {
namespace {

int countOf(BlockClass blockClass, const Field& field) {
    return blocksLeft({.clear = blockClass}, field);
}

/// A pair that was on top of a field, and the field without it.
struct Lift {
    Pair pair;
    Field field;
};

std::vector<Lift> liftsFrom(const Field& field, const Field& given) {
    std::vector<Lift> lifts;
    const auto tryLifting = [&](Cell axis, Cell child) {
        const auto holdsColor = [&](Cell cell) {
            return cell.row > given.height(cell.column) && isColor(field.at(cell));
        };
        if (holdsColor(axis) && holdsColor(child)) {
            Lift lift{{field.at(axis), field.at(child)}, field};
            lift.field.set(axis, kEmpty);
            lift.field.set(child, kEmpty);
            if (atRest(lift.field)) {
                lifts.push_back(lift);
            }
        }
    };
    for (int column = 1; column <= kColumns; ++column) {
        const Cell top{field.height(column), column};
        tryLifting({top.row - 1, column}, top);
        if (column < kColumns) {
            tryLifting(top, {field.height(column + 1), column + 1});
        }
    }
    return lifts;
}

/// Grows a field by inserting blocks at random, and keeps each change that brings its chain nearer the goal. An
/// inserted group may become the first link, a later one, or part of an existing link.
class FieldGrower {
public:
    FieldGrower(const PuzzleSpec& spec, Random& random) : spec_(spec), random_(random) {}

    std::optional<Field> grow(const Control& control) {
        constexpr int kMaxMisses = 250;
        std::vector<Stage> stages{
            {.field = spec_.given, .staying = givenColored_, .left = blocksLeft(goal_, spec_.given)}};
        for (int backtracks = 0, misses = 0; backtracks <= 2 + goal_.number && !isFinished(stages.back());) {
            if (const std::optional<Stage> next = grown(stages.back())) {
                stages.push_back(*next);
                misses = 0;
            } else if (++misses == kMaxMisses) {
                if (meetsGoal(stages.back()) || control.stopped()) {
                    break;
                }
                stages.resize(std::max<std::ptrdiff_t>(1, std::ssize(stages) - random_.between(1, 3)));
                ++backtracks;
                misses = 0;
            }
        }
        return meetsGoal(stages.back()) ? std::optional(stages.back().field) : std::nullopt;
    }

private:
    /// Each count is capped at its target, so that exceeding it is no improvement.
    struct Stage {
        Field field;
        int measure = 0; ///< What the goal counts.
        int toClear = 0; ///< Blocks of the class that must be cleared.
        int colored = 0; ///< Coloured blocks that were added.
        int garbage = 0;
        int staying = 0; ///< Coloured blocks that the chain leaves, which are never more than before.
        int left = 0;    ///< Likewise, of the class that must be cleared.

        auto merit() const { return std::tuple(measure, -left, toClear, colored, garbage); }
    };

    static constexpr int kMinToClear = 3;

    bool meetsGoal(const Stage& stage) const {
        return stage.colored > 0 && stage.measure == goal_.number && stage.left == 0 &&
               (!goal_.clear || stage.toClear == kMinToClear);
    }
    bool isFinished(const Stage& stage) const { return meetsGoal(stage) && stage.colored == coloredWanted_; }

    bool addGroup(Field& field, Block color) {
        // If one block is placed apart, the group forms only after a fall.
        const int joined = kMatchSize - random_.below(2);
        const int width = random_.between(1, std::min(joined, 3));
        const int first = random_.between(1, kColumns - width + 1);
        int row = random_.between(1, field.height(first) + 1);
        bool fits = true;
        for (int column = first, left = joined; column < first + width; ++column) {
            const int later = first + width - 1 - column;
            const int here = later == 0 ? left : random_.between(1, left - later);
            row = std::clamp(row - random_.below(here), 1, field.height(column) + 1);
            for (int block = 0; block < here; ++block) {
                fits = fits && insertAboveGiven(field, {row, column}, color);
            }
            row += random_.below(here);
            left -= here;
        }
        const int column = std::clamp(random_.between(first - 1, first + width), 1, kColumns);
        return fits && (joined == kMatchSize || addBlock(field, column, color));
    }

    bool insertAboveGiven(Field& field, Cell cell, Block block) const {
        return insertBlock(field, {std::max(cell.row, spec_.given.height(cell.column) + 1), cell.column}, block);
    }

    bool addBlock(Field& field, int column, Block block) {
        const int highest = std::max(1, field.height(column) + (isColor(block) ? 1 : 0));
        return insertAboveGiven(field, {random_.between(1, highest), column}, block);
    }

    /// Given blocks may lack only part of a group.
    bool addPartOfGroup(Field& field, int column) {
        const Block color = random_.pick(spec_.palette);
        bool fits = true;
        for (int count = random_.between(1, kMatchSize - 1); count > 0 && fits; --count) {
            const int own = std::clamp(column + random_.below(2), 1, kColumns);
            fits = insertBlock(field, {random_.between(spec_.given.height(own), field.height(own)) + 1, own}, color);
        }
        return fits;
    }

    bool addSomething(const Stage& stage, Field& field) {
        const bool byBlocks =
            goal_.kind == GoalKind::Count || goal_.kind == GoalKind::Connection || goal_.kind == GoalKind::TotalCount;
        const bool needsGarbage = goal_.color == BlockClass::Garbage || goal_.clear == BlockClass::Garbage;
        const int column = random_.between(1, kColumns);
        if (random_.below(needsGarbage ? 3 : 8) == 0 && (needsGarbage || stage.garbage < garbageWanted_)) {
            return addBlock(field, column, kGarbage);
        }
        if (givenColored_ > 0 && random_.below(2) == 0) {
            return addPartOfGroup(field, column - random_.below(2));
        }
        // Single blocks are rare, because each spare block tends to add solutions.
        const bool wantsSingles = stage.measure < goal_.number ? byBlocks : goal_.kind.has_value();
        const Block color = random_.pick(spec_.palette);
        return wantsSingles && random_.below(byBlocks ? 3 : 12) == 0 ? addBlock(field, column, color)
                                                                     : addGroup(field, color);
    }

    /// One block may set the given ones off, and is no pair yet.
    bool isOnlyATrigger(const Stage& stage) const { return givenColored_ > 0 && stage.colored == 1; }

    std::optional<Stage> grown(const Stage& stage) {
        Stage next{stage.field};
        if (!addSomething(stage, next.field)) {
            return std::nullopt;
        }
        const int colored = countOf(BlockClass::Colors, next.field);
        if (std::ranges::max(next.field.heights()) >
            std::max(5 + colored / 5, spec_.given.empty() ? 0 : std::ranges::max(spec_.given.heights()) + 4)) {
            return std::nullopt;
        }
        const Outcome outcome = play(probe_, {.field = next.field});
        next.staying = countOf(BlockClass::Colors, outcome.after.field);
        next.left = blocksLeft(goal_, outcome.after.field);
        if (next.staying > stage.staying || next.left > stage.left) {
            return std::nullopt;
        }
        for (const int measure : goal_.kind ? measuresOf(goal_, outcome) : std::vector<int>()) {
            if (measure > goal_.number && !goal_.orMore) {
                return std::nullopt;
            }
            next.measure = std::max(next.measure, std::min(measure, goal_.number));
        }
        next.toClear = std::min(blocksLeft(goal_, next.field), kMinToClear);
        next.colored = std::min(colored - givenColored_, coloredWanted_);
        next.garbage = std::min(countOf(BlockClass::Garbage, next.field), garbageWanted_);
        return next.merit() > stage.merit() && (!liftsFrom(next.field, spec_.given).empty() || isOnlyATrigger(next))
                   ? std::optional(next)
                   : std::nullopt;
    }

    const PuzzleSpec& spec_;
    Random& random_;
    const Goal& goal_ = spec_.goal;
    Nazo probe_{.steps = {GarbageDrop()}, .goal = goal_}; ///< Its one step adds nothing, and so only runs the chain.
    int givenColored_ = countOf(BlockClass::Colors, spec_.given);
    int coloredWanted_ = 2 * spec_.pairs + std::max(0, random_.between(4, 6 + 2 * spec_.pairs) - givenColored_);
    int garbageWanted_ = random_.below(2) * random_.between(1, 6);
};

} // namespace

bool insertBlock(Field& field, Cell cell, Block block) {
    const int height = field.height(cell.column);
    if (height == kRows) {
        return false;
    }
    for (int row = height; row >= cell.row; --row) {
        field.set({row + 1, cell.column}, field.at({row, cell.column}));
    }
    field.set({std::min(cell.row, height + 1), cell.column}, block);
    return true;
}

std::optional<Field> growGoalField(const PuzzleSpec& spec, Random& random, const Control& control) {
    return spec.goalField ? spec.goalField : FieldGrower(spec, random).grow(control);
}

std::optional<Nazo> liftPairs(const PuzzleSpec& spec, const Field& goalField, Random& random) {
    Nazo nazo{.field = goalField, .goal = spec.goal};
    while (std::ssize(nazo.steps) < spec.pairs) {
        std::vector<Lift> lifts = liftsFrom(nazo.field, spec.given);
        const auto index = static_cast<std::size_t>(spec.pairs) - nazo.steps.size() - 1;
        const Pair* given = index < spec.firstPairs.size() ? &spec.firstPairs[index] : nullptr;
        std::erase_if(lifts, [given](const Lift& lift) {
            return given != nullptr && lift.pair != *given && Pair{lift.pair.child, lift.pair.axis} != *given;
        });
        if (lifts.empty()) {
            return std::nullopt;
        }
        Lift lift = random.pick(lifts);
        if (random.below(2) == 0) {
            std::swap(lift.pair.axis, lift.pair.child);
        }
        nazo.field = lift.field;
        nazo.steps.insert(nazo.steps.begin(), given != nullptr ? *given : lift.pair);
    }
    return nazo;
}

} // namespace pw::nazo
