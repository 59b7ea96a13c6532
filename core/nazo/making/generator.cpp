// Makes puzzles: sketches one, and then changes it until it has one solution, of the difficulty asked for.
#include "core/common/parallel.h"
#include "core/nazo/making/sketch.h"
#include "core/nazo/measure.h"
#include "core/nazo/solver.h"
#include "core/nazo/solving/rating.h"
#include "core/nazo/solving/searches.h"
#include "core/text/lines.h"

#include <map>
#include <set>

namespace pw::nazo {
namespace detail {
namespace {

struct Candidate {
    Nazo nazo;
    Count rivals = 0; ///< Solutions but one, with those that leave pairs over counted twice.
    double difficulty = 0;
    double offLevel = 0; ///< How far that is from the level asked for.

    auto flaws() const { return std::pair(rivals, offLevel); }
    bool sound() const { return rivals == 0 && offLevel == 0; }
};

class Attempt {
public:
    Attempt(const Brief& brief, std::optional<Difficulty> level, std::uint64_t seed, Search& search,
            const Control& control)
        : brief_(brief), level_(level), random_(seed), search_(search), control_(control) {}

    std::optional<Candidate> run() {
        constexpr int kLifts = 12;
        constexpr int kPatience = 60;
        const std::optional<Field> fired = sketchChain(brief_, random_, control_);
        for (int lift = 0; fired && lift < kLifts && !isOver(); ++lift) {
            if (std::optional<Nazo> lifted = liftPairs(brief_, *fired, random_)) {
                offer(std::move(*lifted));
            }
        }
        for (int misses = 0; best_ && misses < kPatience && !isOver(); ++misses) {
            misses = offer(changed(best_->nazo)) ? 0 : misses;
        }
        return best_ && best_->sound() && !control_.stopped() ? best_ : std::nullopt;
    }

private:
    bool isOver() const { return (best_ && best_->sound()) || control_.stopped(); }

    Nazo changed(Nazo nazo) {
        const int column = random_.between(1, kColumns);
        const int height = nazo.field.height(column);
        const Cell cell{random_.between(1, std::max(1, height)), column};
        const int step = random_.below(brief_.pairs);
        Pair& pair = std::get<Pair>(nazo.steps[step]);
        Block& half = random_.below(2) == 0 ? pair.axis : pair.child;
        switch (random_.below(7)) {
        case 0:
            std::swap(nazo.steps[step], nazo.steps[random_.below(brief_.pairs)]);
            break;
        case 1:
            half = random_.pick(brief_.palette);
            break;
        case 2:
            if (const Block block = nazo.field.at(cell); isColor(block)) {
                nazo.field.set(cell, std::exchange(half, block));
            }
            break;
        case 3:
            nazo.field.set(cell, kEmpty);
            settle(nazo.field);
            break;
        case 4:
            insertBlock(nazo.field, cell, random_.pick(brief_.palette));
            break;
        default:
            insertBlock(nazo.field, {random_.between(1, height + 1), column}, kGarbage);
        }
        return nazo;
    }

    double offLevel(double difficulty) const {
        if (!level_ || levelOf(brief_.pairs, difficulty) == *level_) {
            return 0;
        }
        const std::array<double, 3> starts = levelStartsFor(brief_.pairs);
        const auto index = static_cast<std::size_t>(*level_);
        return levelOf(brief_.pairs, difficulty) < *level_ ? starts[index - 1] - difficulty
                                                           : difficulty - starts[index] + 1;
    }

    /// Keeps the puzzle if it is better than the best so far.
    bool offer(Nazo nazo) {
        constexpr Count kMostRivals = 300;
        const bool hasWork = !brief_.goal.clear || blocksLeft(brief_.goal, nazo.field) > 0;
        if (!hasWork || !atRest(nazo.field) || nazo.field.height(kEntryColumn) >= kVisibleRows) {
            return false;
        }
        const Count enough = (best_ ? best_->rivals : kMostRivals) + 2;
        const Appraisal whole = appraise(nazo, enough, search_, control_);
        if (whole.solutions == 0 || whole.solutions >= enough) {
            return false;
        }
        Nazo shorter = nazo;
        shorter.steps.pop_back();
        const Count early = appraise(shorter, enough, search_, control_).solutions;
        Candidate candidate{std::move(nazo), whole.solutions - 1 + early, whole.difficulty, offLevel(whole.difficulty)};
        if (early == whole.solutions || (best_ && candidate.flaws() >= best_->flaws())) {
            return false;
        }
        best_ = std::move(candidate);
        return true;
    }

    const Brief& brief_;
    std::optional<Difficulty> level_;
    Random random_;
    Search& search_;
    const Control& control_;
    std::optional<Candidate> best_;
};

/// The colours that the goal names come first.
std::string paletteFor(const Recipe& recipe) {
    const Goal goal = recipe.goal.normalized();
    const auto named = [&](Block color) {
        const auto isIt = [&](BlockClass blockClass) {
            return blockClass >= BlockClass::Red && includes(blockClass, color);
        };
        return isIt(goal.color) || (goal.clear && isIt(*goal.clear));
    };
    std::string palette(kColors);
    const auto others = std::ranges::stable_partition(palette, named);
    const bool countsColors = goal.kind == GoalKind::Colors || goal.kind == GoalKind::TotalColors;
    const int needed = std::max(countsColors ? goal.number : 1, static_cast<int>(others.begin() - palette.begin()));
    const int colors = recipe.colors.value_or(std::clamp(needed, 4, kColorCount));
    if (colors < needed || colors > kColorCount) {
        throw Error("the goal needs " + counted(needed, "colour") + ", but there " + (colors == 1 ? "is " : "are ") +
                    std::to_string(colors) + " to use");
    }
    return palette.substr(0, colors);
}

void refuseImpossible(const Recipe& recipe) {
    const Goal goal = recipe.goal.normalized();
    if (recipe.pairs < 1 || recipe.pairs > kMostGeneratedPairs) {
        throw Error("a generated puzzle has from 1 to " + counted(kMostGeneratedPairs, "pair") + ", not " +
                    std::to_string(recipe.pairs));
    }
    if (goal.empty() || (goal.kind && goal.number == 0)) {
        throw Error("a generated puzzle needs a goal in which something vanishes");
    }
    const bool byGroups = goal.kind == GoalKind::Chain || goal.kind == GoalKind::Places;
    if (goal.number * (byGroups ? kMatchSize : 1) > kFieldSize.cells()) {
        throw Error("the field is too small for the goal " + toText(goal));
    }
    if (goal.color == BlockClass::Garbage && (byGroups || goal.kind == GoalKind::Connection)) {
        throw Error("garbage makes no groups, so the goal " + toText(goal) + " cannot be met");
    }
}

} // namespace
} // namespace detail

std::vector<Nazo> generate(const Recipe& recipe, const Control& control) {
    detail::refuseImpossible(recipe);
    const detail::Brief brief{recipe.goal.normalized(), recipe.pairs, detail::paletteFor(recipe)};
    const std::uint64_t firstSeed = Random(recipe.seed).next();
    detail::Searches searches(recipe.goal);
    std::multimap<double, Nazo> made;
    std::set<Field> fields;
    constexpr int kMostFailures = 400;
    int failures = 0;
    const auto goesOn = [&] {
        return std::ssize(made) < recipe.count && failures < kMostFailures && !control.stopped();
    };
    forEachInOrder(
        goesOn() ? std::size_t{kMostFailures} * recipe.count : 0, control.quiet(),
        [&](std::size_t index, const Control& own) {
            return searches.lend([&](detail::Search& search) {
                return detail::Attempt(brief, recipe.level, firstSeed + index, search, own).run();
            });
        },
        [&](std::size_t /*index*/, std::optional<detail::Candidate> found) {
            ++failures;
            if (found && fields.insert(found->nazo.field).second) {
                made.emplace(found->difficulty, std::move(found->nazo));
                control.report(static_cast<double>(made.size()) / recipe.count);
                failures = 0;
            }
            return goesOn();
        });
    if (std::ssize(made) < recipe.count && !control.stopped()) {
        const std::string level =
            recipe.level ? std::string(kDifficultyNames[static_cast<int>(*recipe.level)]) + ' ' : "";
        throw Error("found " + (made.empty() ? "no" : "only " + std::to_string(made.size())) + ' ' + level +
                    "puzzles of " + counted(recipe.pairs, "pair") + " with one solution for the goal " +
                    toText(recipe.goal) + "; try another goal, number of pairs or difficulty");
    }
    std::vector<Nazo> puzzles;
    puzzles.reserve(made.size());
    for (auto& [difficulty, nazo] : made) {
        puzzles.push_back(std::move(nazo));
    }
    return puzzles;
}

} // namespace pw::nazo
