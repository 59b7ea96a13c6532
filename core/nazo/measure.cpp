#include "core/nazo/measure.h"

#include "core/text/lines.h"

#include <bit>

namespace pw::nazo {
namespace {

void addMeasures(const Goal& goal, const Link& link, std::vector<int>& measures) {
    const auto counts = [&](const Group& group) { return includes(goal.color, group.color); };
    if (goal.kind == GoalKind::Colors) {
        measures.push_back(std::popcount(colorsOf(link)));
    } else if (goal.kind == GoalKind::Count) {
        measures.push_back(link.count(goal.color));
    } else if (goal.kind == GoalKind::Places) {
        measures.push_back(static_cast<int>(std::ranges::count_if(link.groups, counts)));
    } else {
        for (const Group& group : link.groups) {
            if (counts(group)) {
                measures.push_back(static_cast<int>(group.cells.size()));
            }
        }
    }
}

/// The measure that came nearest to the goal's number, and the latest of those.
std::optional<int> nearestMeasure(const Goal& goal, const Run& played) {
    const bool cumulative = goal.kind == GoalKind::TotalColors || goal.kind == GoalKind::TotalCount;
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
    switch (*goal.kind) {
    case GoalKind::Chain:
        return (std::ssize(played.steps.back().links) == measure ? "that was " : "the nearest was ") + chainOf(measure);
    case GoalKind::Colors:
        return counted(measure, "colour") + " vanished at once";
    case GoalKind::Count:
        return counted(measure, nounFor(goal.color, "block")) + " vanished at once";
    case GoalKind::Places:
        return counted(measure, nounFor(goal.color, "group")) + " vanished at once";
    case GoalKind::Connection:
        return "that was a group of " + counted(measure, nounFor(goal.color, "block"));
    case GoalKind::TotalColors:
        return counted(measure, "colour") + " vanished in total";
    case GoalKind::TotalCount:
        return counted(measure, nounFor(goal.color, "block")) + " vanished in total";
    }
    return {};
}

std::string shortfallOf(const Goal& goal, const Run& played) {
    const int left = blocksLeft(goal, played.end.field);
    std::string leftover =
        left == 0 ? "" : counted(left, nounFor(*goal.clear, "block")) + (left == 1 ? " is left" : " are left");
    if (!goal.kind) {
        return leftover;
    }
    const std::string wanted = "; the goal is " + std::to_string(goal.number) + (goal.orMore ? " or more" : "");
    const std::optional<int> measure = nearestMeasure(goal, played);
    if (!measure) {
        const bool quiet = std::ranges::all_of(played.steps, [](const Outcome& step) { return step.links.empty(); });
        const std::string what = quiet ? "nothing" : "no " + nounFor(goal.color, "group");
        return what + " vanished; the goal is to " + lower(sentenceOf(goal).front()) + sentenceOf(goal).substr(1);
    }
    const std::string happened = whatHappened(goal, played, *measure);
    if (!goal.accepts(*measure)) {
        return happened + wanted;
    }
    return happened + ", but " + (left > 0 ? leftover : "the blocks were not cleared by the same step");
}

} // namespace

std::uint8_t colorsOf(const Link& link) {
    unsigned colors = 0;
    for (const Group& group : link.groups) {
        colors |= 1U << kColors.find(group.color);
    }
    return static_cast<std::uint8_t>(colors);
}

std::vector<int> measuresOf(const Goal& goal, const Outcome& outcome) {
    if (goal.kind == GoalKind::Chain) {
        return {static_cast<int>(outcome.links.size())};
    }
    if (goal.kind == GoalKind::TotalColors) {
        return {std::popcount(outcome.after.colorsGone)};
    }
    if (goal.kind == GoalKind::TotalCount) {
        return {outcome.after.totalCount};
    }
    std::vector<int> measures;
    for (const Link& link : outcome.links) {
        addMeasures(goal, link, measures);
    }
    return measures;
}

bool reachesNumber(const Goal& goal, const Outcome& outcome) {
    return !goal.kind ||
           std::ranges::any_of(measuresOf(goal, outcome), [&](int measure) { return goal.accepts(measure); });
}

int blocksLeft(const Goal& goal, const Field& field) {
    const auto isLeft = [&](Cell cell) { return includes(*goal.clear, field.at(cell)); };
    return goal.clear ? static_cast<int>(std::ranges::count_if(kCells, isLeft)) : 0;
}

std::string whyMissed(const Nazo& nazo, const Run& played) {
    if (played.end.fate == Fate::Won) {
        return {};
    }
    if (!played.fault.empty()) {
        return played.fault;
    }
    if (auto missing = missingFrom(nazo)) {
        return *missing;
    }
    if (played.end.fate == Fate::Playing) {
        const auto unplaced = std::ssize(nazo.pairs()) - std::ssize(played.line);
        return "the goal is not met, and " + counted(unplaced, "pair") + (unplaced == 1 ? " is" : " are") +
               " still to be placed";
    }
    if (played.end.fate == Fate::Buried && played.end.step < std::ssize(nazo.steps)) {
        return "column 3 is full, so nothing more can enter";
    }
    return shortfallOf(nazo.goal, played);
}

} // namespace pw::nazo
