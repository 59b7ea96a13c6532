#include "core/nazo/solving/color_bound.h"

#include <algorithm>

namespace pw::nazo {
namespace {

/// A colour's blocks in each run of adjacent columns, and the spare ones still to come, which may join any run.
struct ColumnRuns {
    std::array<int, kColumns / 2> blocks{};
    int spare = 0;
};

/// With a spare block put into each empty column of `bridges`.
ColumnRuns columnRunsOf(const ColorSupply& supply, unsigned bridges) {
    ColumnRuns found{.spare = supply.toCome};
    int current = 0;
    for (int column = 0; column < kColumns; ++column) {
        const int bridge = static_cast<int>(bridges >> column & 1);
        const int here = static_cast<int>(supply.counts >> 8 * column & 0xff) + bridge;
        found.spare -= bridge;
        if (here > 0) {
            found.blocks[current] += here;
        } else if (found.blocks[current] > 0 && column + 1 < kColumns) {
            ++current;
        }
    }
    return found;
}

int mostGroups(ColumnRuns runs) {
    int groups = 0;
    for (int missing = 1; missing <= kMatchSize; ++missing) {
        for (const int blocks : runs.blocks) {
            if (kMatchSize - blocks % kMatchSize == missing) {
                const bool toppedUp = missing <= runs.spare;
                groups += blocks / kMatchSize + (toppedUp ? 1 : 0);
                runs.spare -= toppedUp ? missing : 0;
            }
        }
    }
    return groups + runs.spare / kMatchSize;
}

int mostBlocks(ColumnRuns runs) {
    std::ranges::sort(runs.blocks, std::greater());
    int total = 0;
    for (const int blocks : runs.blocks) {
        if (const int missing = std::max(0, kMatchSize - blocks); missing <= runs.spare) {
            total += blocks + missing;
            runs.spare -= missing;
        }
    }
    return total > 0 ? total + runs.spare : 0;
}

int boundOf(const Goal& goal, const ColorSupply& supply, ColumnRuns runs) {
    for (int& blocks : runs.blocks) {
        if (supply.mustClear && blocks > 0 && blocks < kMatchSize) {
            runs.spare -= kMatchSize - blocks;
            blocks = kMatchSize;
        }
    }
    if (runs.spare < 0) {
        return kUnreachable;
    }
    if (!supply.counted) {
        return 0;
    }
    const int largest = std::ranges::max(runs.blocks) + runs.spare;
    switch (*goal.kind) {
    case GoalKind::Chain:
    case GoalKind::Places:
        return mostGroups(runs);
    case GoalKind::Count:
    case GoalKind::TotalCount:
        return mostBlocks(runs);
    case GoalKind::Connection:
        return largest >= std::max(goal.number, kMatchSize) ? 1 : 0;
    default:
        return largest >= kMatchSize ? 1 : 0;
    }
}

} // namespace

int boundOf(const Goal& goal, const ColorSupply& supply) {
    unsigned gaps = 0;
    for (int column = 1; column + 1 < kColumns; ++column) {
        const Bytes onward = supply.counts >> 8 * column;
        const bool between = onward != 0 && onward << 8 * column != supply.counts;
        gaps |= between && (onward & 0xff) == 0 ? 1U << column : 0;
    }
    int best = boundOf(goal, supply, columnRunsOf(supply, 0));
    for (unsigned bridges = gaps; bridges != 0; bridges = (bridges - 1) & gaps) {
        best = std::max(best, boundOf(goal, supply, columnRunsOf(supply, bridges)));
    }
    return best;
}

Losses BoundCache::compute(ColorSupply supply, int blocks) const {
    const int before = boundOf(goal_, supply);
    if (blocks == 0) {
        return {.upright = static_cast<Bytes>(before - kUnreachable)};
    }
    const auto lossWith = [&](Bytes added) -> Bytes {
        const int after =
            boundOf(goal_, {supply.counts + added, supply.toCome - blocks, supply.counted, supply.mustClear});
        return after == kUnreachable ? Losses::kFatal : std::min(before - after, Losses::kMaxLoss);
    };
    Losses losses;
    for (int shift = 0; shift < 8 * kColumns; shift += 8) {
        losses.upright |= lossWith(static_cast<Bytes>(blocks) << shift) << shift;
        if (blocks == 2 && shift + 8 < 8 * kColumns) {
            losses.flat |= lossWith(Bytes{0x0101} << shift) << shift;
        }
    }
    return losses;
}

} // namespace pw::nazo
