// The messages that state a goal, and that say why a game missed it.
#include "core/common/messages.h"
#include "core/nazo/rules.h"

#include <algorithm>

namespace pw::nazo {
namespace {

/// The class must be one colour, or garbage.
std::string colorNameOf(BlockClass blockClass) {
    return wordFor(*std::ranges::find_if(kBlocks, [&](Block block) { return includes(blockClass, block); }));
}

std::string blockCount(BlockClass blockClass, int count) {
    return blockClass == BlockClass::All ? msgPlural("{0} block", "{0} blocks", count)
           : blockClass == BlockClass::Colors
               ? msgPlural("{0} coloured block", "{0} coloured blocks", count)
               : msgPlural("{0} {1} block", "{0} {1} blocks", count, colorNameOf(blockClass));
}

std::string groupCount(BlockClass blockClass, int count) {
    return blockClass == BlockClass::All ? msgPlural("{0} group", "{0} groups", count)
           : blockClass == BlockClass::Colors
               ? msgPlural("{0} coloured group", "{0} coloured groups", count)
               : msgPlural("{0} {1} group", "{0} {1} groups", count, colorNameOf(blockClass));
}

/// A number of what the goal counts: "2 colours", "5 red blocks". Not for a chain.
std::string amountOf(const Goal& goal, int count) {
    if (!usesColor(*goal.kind)) {
        return msgPlural("{0} colour", "{0} colours", count);
    }
    return goal.kind == GoalKind::Places ? groupCount(goal.color, count) : blockCount(goal.color, count);
}

bool startsWithVowelSound(int number) {
    return number == 11 || number == 18 || std::to_string(number).front() == '8';
}

/// The goal without its `clear`.
std::string taskOf(const Goal& goal) {
    if (goal.kind == GoalKind::Chain) {
        return goal.orMore                         ? msg("make a chain of {} or more", goal.number)
               : startsWithVowelSound(goal.number) ? msg("make an {}-chain", goal.number)
                                                   : msg("make a {}-chain", goal.number);
    }
    const std::string amount = amountOf(goal, goal.number);
    if (goal.kind == GoalKind::Connection) {
        return goal.orMore ? msg("clear a group of at least {}", amount) : msg("clear a group of exactly {}", amount);
    }
    if (isCumulative(*goal.kind)) {
        return goal.orMore ? msg("clear at least {} in total", amount) : msg("clear exactly {} in total", amount);
    }
    return goal.orMore ? msg("clear at least {} at once", amount) : msg("clear exactly {} at once", amount);
}

std::string instructionOf(const Goal& goal) {
    if (!goal.clear) {
        return taskOf(goal);
    }
    const std::string blocks = labelOf(*goal.clear);
    return goal.kind ? msg("{} and clear all {}", taskOf(goal), blocks) : msg("clear all {}", blocks);
}

/// The measure nearest to the goal's number; the latest if there is a tie.
std::optional<int> nearestMeasure(const Goal& goal, const Run& played) {
    const bool cumulative = isCumulative(*goal.kind);
    std::optional<int> nearest;
    for (const Outcome& outcome : played.steps) {
        for (const int measure : outcome.links.empty() ? std::vector<int>() : measuresOf(goal, outcome)) {
            if (!nearest || cumulative || std::abs(measure - goal.number) <= std::abs(*nearest - goal.number)) {
                nearest = measure;
            }
        }
    }
    return nearest;
}

std::string whatHappened(const Goal& goal, const Run& played, int measure) {
    if (goal.kind == GoalKind::Chain) {
        const bool vowel = startsWithVowelSound(measure);
        if (std::ssize(played.steps.back().links) == measure) {
            return vowel ? msg("that was an {}-chain", measure) : msg("that was a {}-chain", measure);
        }
        return vowel ? msg("the nearest was an {}-chain", measure) : msg("the nearest was a {}-chain", measure);
    }
    const std::string amount = amountOf(goal, measure);
    return goal.kind == GoalKind::Connection ? msg("that was a group of {}", amount)
           : isCumulative(*goal.kind)        ? msg("{} vanished in total", amount)
                                             : msg("{} vanished at once", amount);
}

std::string shortfallOf(const Goal& goal, const Run& played) {
    const int left = blocksLeft(goal, played.end.field);
    std::string leftover =
        left == 0 ? "" : msgPlural("{1} is left", "{1} are left", left, blockCount(*goal.clear, left));
    if (!goal.kind) {
        return leftover;
    }
    if (std::ranges::all_of(played.steps, [](const Outcome& step) { return step.links.empty(); })) {
        return msg("nothing vanished; the goal is to {}", instructionOf(goal));
    }
    const std::optional<int> measure = nearestMeasure(goal, played);
    if (!measure) {
        return msg("no {} group vanished; the goal is to {}", colorNameOf(goal.color), instructionOf(goal));
    }
    const std::string happened = whatHappened(goal, played, *measure);
    if (!goal.accepts(*measure)) {
        return goal.orMore ? msg("{}; the goal is {} or more", happened, goal.number)
                           : msg("{}; the goal is {}", happened, goal.number);
    }
    return left > 0 ? msg("{}, but {}", happened, leftover)
                    : msg("{}, but the blocks were not cleared by the same step", happened);
}

} // namespace

std::string labelOf(BlockClass blockClass) {
    return blockClass == BlockClass::All      ? msg("blocks")
           : blockClass == BlockClass::Colors ? msg("coloured blocks")
                                              : msg("{} blocks", colorNameOf(blockClass));
}

std::string sentenceOf(const Goal& goal) {
    return goal.empty() ? msg("No goal") : capitalized(instructionOf(goal));
}

std::string whyMissed(const Nazo& nazo, const Run& played) {
    if (played.end.status == GameStatus::Won) {
        return {};
    }
    if (!played.fault.empty()) {
        return played.fault;
    }
    if (auto missing = whyIncomplete(nazo)) {
        return *missing;
    }
    if (played.end.status == GameStatus::Playing) {
        return msgPlural("the goal is not met, and {0} pair is still to be placed",
                         "the goal is not met, and {0} pairs are still to be placed",
                         nazo.pairs().size() - played.line.size());
    }
    if (played.end.status == GameStatus::ToppedOut && played.end.step < std::ssize(nazo.steps)) {
        return msg("column 3 is full, so nothing more can enter");
    }
    return shortfallOf(nazo.goal, played);
}

} // namespace pw::nazo
