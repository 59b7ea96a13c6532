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
        const int lowest = spec_.given.height(column) + 1;
        const Cell cell{random_.between(lowest, std::max(lowest, height)), column};
        if (lowest > kRows) {
            return nazo;
        }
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
            insertBlock(nazo.field, {random_.between(lowest, height + 1), column}, kGarbage);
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
        const std::vector<Pair> pairs = nazo.pairs();
        const auto isKept = [&](Cell cell) {
            return spec_.given.at(cell) == kEmpty || spec_.given.at(cell) == nazo.field.at(cell);
        };
        if (!std::ranges::all_of(kCells, isKept) ||
            !std::equal(spec_.firstPairs.begin(), spec_.firstPairs.end(), pairs.begin())) {
            return false;
        }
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
    const std::string advice = msg("try another goal or difficulty, or another number of pairs or colours");
    if (!settings.level) {
        return found == 0 ? msg("found no puzzles of {} with one solution for the goal {}; {}", pairs, goal, advice)
                          : msg("found only {} puzzles of {} with one solution for the goal {}; {}", found, pairs, goal,
                                advice);
    }
    const std::string level = pw::wordFor(*settings.level);
    return found == 0
               ? msg("found no {} puzzles of {} with one solution for the goal {}; {}", level, pairs, goal, advice)
               : msg("found only {} {} puzzles of {} with one solution for the goal {}; {}", found, level, pairs, goal,
                     advice);
}

/// Easiest first. It ends with fewer than asked for after `maxFailures` attempts in a row have failed.
std::vector<Nazo> makePuzzles(const PuzzleSpec& spec, const GeneratorSettings& settings, int maxFailures,
                              const Control& control) {
    const std::uint64_t firstSeed = Random(settings.seed).next();
    SearchPool pool(settings.goal);
    std::multimap<double, Nazo> made;
    std::set<Field> fields;
    int failures = 0;
    const auto goesOn = [&] {
        return std::ssize(made) < settings.count && failures < maxFailures && !control.stopped();
    };
    forEachInOrder(
        goesOn() ? static_cast<std::size_t>(maxFailures) * settings.count : 0, control.quiet(),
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
    const auto puzzles = std::views::values(made);
    return {puzzles.begin(), puzzles.end()};
}

/// The longest chain that up to three equal blocks in one column set off.
int longestChainOf(const Field& field) {
    int longest = 0;
    for (const Block color : kColors) {
        for (int column = 1; column <= kColumns; ++column) {
            Field dropped = field;
            for (int blocks = 1; blocks < kMatchSize && atRest(dropped) && insertBlock(dropped, {kRows, column}, color);
                 ++blocks) {
                Field fired = dropped;
                longest = std::max(longest, static_cast<int>(runChain(fired).size()));
            }
        }
    }
    return longest;
}

PuzzleSpec specFor(const Nazo& draft, std::optional<int> pairs) {
    PuzzleSpec spec{.goal = draft.goal.normalized(), .given = draft.field, .firstPairs = draft.pairs()};
    const auto given = static_cast<int>(spec.firstPairs.size());
    spec.pairs = pairs.value_or(std::max(given, GeneratorSettings().pairs));
    if (given < std::ssize(draft.steps)) {
        throw Error(msg("a puzzle with garbage drops cannot be completed, but the suggestions can change it"));
    }
    if (spec.pairs < given) {
        throw Error(msg("the puzzle already has {} pairs, which is more than {}", given, spec.pairs));
    }
    settle(spec.given);
    Field fired = spec.given;
    const auto links = static_cast<int>(runChain(fired).size());
    if (spec.goal.empty()) {
        spec.goal = {GoalKind::Chain, links > 0 ? links : std::max(longestChainOf(spec.given) + 1, spec.pairs + 1)};
    }
    if (links > 0) {
        spec.goalField = std::exchange(spec.given, {});
    }
    spec.palette = paletteFor({spec.goal});
    for (const Block color : kColors) {
        const bool used =
            std::ranges::any_of(kCells, [&](Cell cell) { return draft.field.at(cell) == color; }) ||
            std::ranges::any_of(spec.firstPairs, [&](Pair pair) { return pair.axis == color || pair.child == color; });
        spec.palette += used && spec.palette.find(color) == std::string::npos ? std::string(1, color) : "";
    }
    return spec;
}

} // namespace

std::vector<Nazo> generate(const GeneratorSettings& settings, const Control& control) {
    constexpr int kMaxFailures = 400;
    throwIfImpossible(settings);
    std::vector<Nazo> made = makePuzzles({settings.goal.normalized(), settings.pairs, paletteFor(settings)}, settings,
                                         kMaxFailures, control);
    if (std::ssize(made) < settings.count && !control.stopped()) {
        throw Error(tooFewMessage(settings, made.size()));
    }
    return made;
}

std::optional<Nazo> complete(const Nazo& draft, std::optional<int> pairs, std::uint64_t seed, const Control& control) {
    const PuzzleSpec spec = specFor(draft, pairs);
    const GeneratorSettings settings{.goal = spec.goal, .pairs = spec.pairs, .seed = seed};
    throwIfImpossible(settings);
    // An attempt takes several times longer with each pair, and grows with the square of a chain.
    const int links = spec.goal.kind == GoalKind::Chain ? spec.goal.number : 0;
    const int attempts = (1500 >> std::max(0, spec.pairs - 3)) / std::max(1, links * links / 25);
    const std::vector<Nazo> made = makePuzzles(spec, settings, std::max(60, attempts), control);
    if (made.empty() && !control.stopped()) {
        throw Error(msgPlural("found no blocks to add that leave one solution of {0} pair for the goal {1}; try "
                              "another goal or number of pairs, or the suggestions",
                              "found no blocks to add that leave one solution of {0} pairs for the goal {1}; try "
                              "another goal or number of pairs, or the suggestions",
                              spec.pairs, toText(spec.goal)));
    }
    return made.empty() ? std::nullopt : std::optional(made.front());
}

} // namespace pw::nazo
