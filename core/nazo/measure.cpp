#include "core/nazo/measure.h"

#include <algorithm>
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
        return {std::popcount(outcome.after.clearedColors)};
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

} // namespace pw::nazo
