// Generates puzzles: makes one at random, and mutates it until it has one solution and the difficulty asked for.
#include "core/common/error.h"
#include "core/common/messages.h"
#include "core/common/parallel.h"
#include "core/nazo/making/goal_field.h"
#include "core/nazo/solver.h"
#include "core/nazo/solving/rating.h"

#include <map>
#include <ranges>
#include <set>

namespace pw::nazo {
namespace {

struct Candidate {
    Nazo nazo;
    Count extraSolutions = 0; ///< Solutions beyond the first; those that leave a pair unused count twice.
    double difficulty = 0;
    double levelDistance = 0; ///< How far that is from the level asked for.

    auto flaws() const { return std::pair(extraSolutions, levelDistance); }
    bool acceptable() const { return extraSolutions == 0 && levelDistance == 0; }
};

class GenerationAttempt {
public:
    GenerationAttempt(const PuzzleSpec& spec, std::optional<Difficulty> level, std::uint64_t seed, Search& search,
                      const Control& control)
        : spec_(spec), level_(level), random_(seed), search_(search), control_(control) {}

    std::optional<Candidate> run() {
        constexpr int kLifts = 12;
        constexpr int kMaxMisses = 60;
        const std::optional<Field> goalField = growGoalField(spec_, random_, control_);
        for (int lift = 0; goalField && lift < kLifts && !isOver(); ++lift) {
            if (std::optional<Nazo> lifted = liftPairs(spec_, *goalField, random_)) {
                keepIfBetter(std::move(*lifted));
            }
        }
        for (int misses = 0; best_ && misses < kMaxMisses && !isOver(); ++misses) {
            misses = keepIfBetter(mutated(best_->nazo)) ? 0 : misses;
        }
        return best_ && best_->acceptable() && !control_.stopped() ? best_ : std::nullopt;
    }

private:
    bool isOver() const { return (best_ && best_->acceptable()) || control_.stopped(); }

    Nazo mutated(Nazo nazo) {
        const int column = random_.between(1, kColumns);
        const int height = nazo.field.height(column);
        const Cell cell{random_.between(1, std::max(1, height)), column};
        const int step = random_.below(spec_.pairs);
        Pair& pair = std::get<Pair>(nazo.steps[step]);
        Block& half = random_.below(2) == 0 ? pair.axis : pair.child;
        switch (random_.below(7)) {
        case 0:
            std::swap(nazo.steps[step], nazo.steps[random_.below(spec_.pairs)]);
            break;
        case 1:
            half = random_.pick(spec_.palette);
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
            insertBlock(nazo.field, cell, random_.pick(spec_.palette));
            break;
        default:
            insertBlock(nazo.field, {random_.between(1, height + 1), column}, kGarbage);
        }
        return nazo;
    }

    double levelDistance(double difficulty) const {
        if (!level_ || levelOf(spec_.pairs, difficulty) == *level_) {
            return 0;
        }
        const std::array<double, 3> starts = levelStartsFor(spec_.pairs);
        const auto index = static_cast<std::size_t>(*level_);
        return levelOf(spec_.pairs, difficulty) < *level_ ? starts[index - 1] - difficulty
                                                          : difficulty - starts[index] + 1;
    }

    /// Keeps the puzzle if it is better than the best so far.
    bool keepIfBetter(Nazo nazo) {
        constexpr Count kMaxExtraSolutions = 300;
        const bool hasBlocksToClear = !spec_.goal.clear || blocksLeft(spec_.goal, nazo.field) > 0;
        if (!hasBlocksToClear || !atRest(nazo.field) || nazo.field.height(kEntryColumn) >= kVisibleRows) {
            return false;
        }
        const Count enough = (best_ ? best_->extraSolutions : kMaxExtraSolutions) + 2;
        const QuickAnalysis whole = analyzeQuickly(nazo, enough, search_, control_);
        if (whole.solutions == 0 || whole.solutions >= enough) {
            return false;
        }
        Nazo shorter = nazo;
        shorter.steps.pop_back();
        const Count early = analyzeQuickly(shorter, enough, search_, control_).solutions;
        Candidate candidate{std::move(nazo), whole.solutions - 1 + early, whole.difficulty,
                            levelDistance(whole.difficulty)};
        if (early == whole.solutions || (best_ && candidate.flaws() >= best_->flaws())) {
            return false;
        }
        best_ = std::move(candidate);
        return true;
    }

    const PuzzleSpec& spec_;
    std::optional<Difficulty> level_;
    Random random_;
    Search& search_;
    const Control& control_;
    std::optional<Candidate> best_;
};

/// The colours that the goal names come first.
std::string paletteFor(const GeneratorSettings& settings) {
    const Goal goal = settings.goal.normalized();
    std::string palette(kColors);
    const auto others = std::ranges::stable_partition(palette, [&](Block color) { return goal.names(color); });
    const bool countsColors = goal.kind == GoalKind::Colors || goal.kind == GoalKind::TotalColors;
    const int needed = std::max(countsColors ? goal.number : 1, static_cast<int>(others.begin() - palette.begin()));
    const int colors = settings.colors.value_or(std::clamp(needed, 4, kColorCount));
    if (colors < needed || colors > kColorCount) {
        throw Error(msgPlural("the goal needs {1} colours, but there is {0} to use",
                              "the goal needs {1} colours, but there are {0} to use", colors, needed));
    }
    return palette.substr(0, colors);
}

void throwIfImpossible(const GeneratorSettings& settings) {
    const Goal goal = settings.goal.normalized();
    if (settings.pairs < 1 || settings.pairs > kMaxGeneratedPairs) {
        throw Error(msg("a generated puzzle has from 1 to {} pairs, not {}", kMaxGeneratedPairs, settings.pairs));
    }
    if (goal.empty() || (goal.kind && goal.number == 0)) {
        throw Error(msg("a generated puzzle needs a goal in which something vanishes"));
    }
    const bool byGroups = goal.kind == GoalKind::Chain || goal.kind == GoalKind::Places;
    if (goal.number * (byGroups ? kMatchSize : 1) > kFieldSize.cells()) {
        throw Error(msg("the field is too small for the goal {}", toText(goal)));
    }
    if (goal.color == BlockClass::Garbage && (byGroups || goal.kind == GoalKind::Connection)) {
        throw Error(msg("garbage makes no groups, so the goal {} cannot be met", toText(goal)));
    }
}

std::string tooFewMessage(const GeneratorSettings& settings, std::size_t found) {
    const std::string pairs = msgPlural("{0} pair", "{0} pairs", settings.pairs);
    const std::string goal = toText(settings.goal);
    const std::string advice = msg("try another goal, number of pairs or difficulty");
    if (!settings.level) {
        return found == 0 ? msg("found no puzzles of {} with one solution for the goal {}; {}", pairs, goal, advice)
                          : msg("found only {} puzzles of {} with one solution for the goal {}; {}", found, pairs, goal,
                                advice);
    }
    const std::string_view level = kDifficultyNames[static_cast<int>(*settings.level)];
    return found == 0
               ? msg("found no {} puzzles of {} with one solution for the goal {}; {}", level, pairs, goal, advice)
               : msg("found only {} {} puzzles of {} with one solution for the goal {}; {}", found, level, pairs, goal,
                     advice);
}

} // namespace

std::vector<Nazo> generate(const GeneratorSettings& settings, const Control& control) {
    throwIfImpossible(settings);
    const PuzzleSpec spec{settings.goal.normalized(), settings.pairs, paletteFor(settings)};
    const std::uint64_t firstSeed = Random(settings.seed).next();
    SearchPool pool(settings.goal);
    std::multimap<double, Nazo> made;
    std::set<Field> fields;
    constexpr int kMaxFailures = 400;
    int failures = 0;
    const auto goesOn = [&] {
        return std::ssize(made) < settings.count && failures < kMaxFailures && !control.stopped();
    };
    forEachInOrder(
        goesOn() ? std::size_t{kMaxFailures} * settings.count : 0, control.quiet(),
        [&](std::size_t index, const Control& own) {
            return pool.withSearch([&](Search& search) {
                return GenerationAttempt(spec, settings.level, firstSeed + index, search, own).run();
            });
        },
        [&](std::size_t /*index*/, std::optional<Candidate> found) {
            ++failures;
            if (found && fields.insert(found->nazo.field).second) {
                made.emplace(found->difficulty, std::move(found->nazo));
                control.report(static_cast<double>(made.size()) / settings.count);
                failures = 0;
            }
            return goesOn();
        });
    if (std::ssize(made) < settings.count && !control.stopped()) {
        throw Error(tooFewMessage(settings, made.size()));
    }
    const auto puzzles = std::views::values(made);
    return {puzzles.begin(), puzzles.end()};
}

} // namespace pw::nazo
