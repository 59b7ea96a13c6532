#include "core/nazo/solving/chain_evaluator.h"

namespace pw::nazo {
namespace {

std::uint8_t colorsAmong(const Planes& field, Lanes cells) {
    unsigned colors = 0;
#pragma GCC unroll 5
    for (int color = 0; color < kColorCount; ++color) {
        colors |= (any(field.of(codeOfColor(color)) & cells) ? 1U : 0U) << color;
    }
    return static_cast<std::uint8_t>(colors);
}

/// One of the groups that `cells` are made of.
Lanes groupIn(Lanes cells) {
    const auto words = wordsOf(cells);
    auto group = std::bit_cast<Lanes>(std::array{words[0] & -words[0], words[0] != 0 ? 0 : words[1] & -words[1]});
    for (Lanes before{}; any(group ^ before);) {
        before = group;
        group |=
            cells & ((group << 1) | (group >> 1) | __builtin_shufflevector(group, Lanes{}, 1, 2, 3, 4, 5, 6, 7, 8) |
                     __builtin_shufflevector(Lanes{}, group, 7, 8, 9, 10, 11, 12, 13, 14));
    }
    return group;
}

} // namespace

bool ChainEvaluator::groupsMeetGoal(const Planes& field, Lanes counted) const {
    const bool bySize = goal_.kind == GoalKind::Connection;
    if (sumOf(columnCounts(counted)) < goal_.number * (bySize ? 1 : kMatchSize)) {
        return false;
    }
    int groups = 0;
    for (int color = 0; color < kColorCount; ++color) {
        for (Lanes left = counted & field.of(codeOfColor(color)); any(left); ++groups) {
            const Lanes group = groupIn(left);
            if (bySize && goal_.accepts(sumOf(columnCounts(group)))) {
                return true;
            }
            left ^= group;
        }
    }
    return !bySize && goal_.accepts(groups);
}

void ChainEvaluator::recordLinks(const Batch& running) {
    for (int index = 0; index < running.size; ++index) {
        if (!any(running.vanishing[index])) {
            continue;
        }
        const Planes field = running.at(index);
        const Lanes counted = running.vanishing[index] & blocksOf(goal_.color, field);
        GoalProgress& progress = progress_[running.tagAt(index)];
        switch (*goal_.kind) {
        case GoalKind::Colors:
            progress.met |= goal_.accepts(std::popcount(colorsAmong(field, counted)));
            break;
        case GoalKind::Count:
            progress.met |= goal_.accepts(sumOf(columnCounts(counted)));
            break;
        case GoalKind::TotalColors:
            progress.totals.colors |= colorsAmong(field, counted);
            break;
        case GoalKind::TotalCount:
            progress.totals.count = static_cast<std::uint16_t>(progress.totals.count + sumOf(columnCounts(counted)));
            break;
        default:
            progress.met |= groupsMeetGoal(field, counted);
        }
    }
}

} // namespace pw::nazo
