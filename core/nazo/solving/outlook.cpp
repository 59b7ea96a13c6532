#include "core/nazo/solving/outlook.h"

#include <algorithm>

namespace pw::nazo::detail {
namespace {

/// The blocks in each stretch of neighbouring columns, and those that may yet be added to any of them.
struct Stretches {
    std::array<int, kColumns / 2> blocks{};
    int spare = 0;
};

/// With a spare block put into each empty column of `bridges`.
Stretches stretchesOf(const Stock& stock, unsigned bridges) {
    Stretches found{.spare = stock.toCome};
    int current = 0;
    for (int column = 0; column < kColumns; ++column) {
        const int bridge = static_cast<int>(bridges >> column & 1);
        const int here = static_cast<int>(stock.counts >> 8 * column & 0xff) + bridge;
        found.spare -= bridge;
        if (here > 0) {
            found.blocks[current] += here;
        } else if (found.blocks[current] > 0 && column + 1 < kColumns) {
            ++current;
        }
    }
    return found;
}

int mostGroups(Stretches stretches) {
    int groups = 0;
    for (int missing = 1; missing <= kMatchSize; ++missing) {
        for (const int blocks : stretches.blocks) {
            if (kMatchSize - blocks % kMatchSize == missing) {
                const bool toppedUp = missing <= stretches.spare;
                groups += blocks / kMatchSize + (toppedUp ? 1 : 0);
                stretches.spare -= toppedUp ? missing : 0;
            }
        }
    }
    return groups + stretches.spare / kMatchSize;
}

int mostBlocks(Stretches stretches) {
    std::ranges::sort(stretches.blocks, std::greater());
    int total = 0;
    for (const int blocks : stretches.blocks) {
        if (const int missing = std::max(0, kMatchSize - blocks); missing <= stretches.spare) {
            total += blocks + missing;
            stretches.spare -= missing;
        }
    }
    return total > 0 ? total + stretches.spare : 0;
}

int worthOf(const Goal& goal, const Stock& stock, Stretches stretches) {
    for (int& blocks : stretches.blocks) {
        if (stock.mustClear && blocks > 0 && blocks < kMatchSize) {
            stretches.spare -= kMatchSize - blocks;
            blocks = kMatchSize;
        }
    }
    if (stretches.spare < 0) {
        return kHopeless;
    }
    if (!stock.counted) {
        return 0;
    }
    const int largest = std::ranges::max(stretches.blocks) + stretches.spare;
    switch (*goal.kind) {
    case GoalKind::Chain:
    case GoalKind::Places:
        return mostGroups(stretches);
    case GoalKind::Count:
    case GoalKind::TotalCount:
        return mostBlocks(stretches);
    case GoalKind::Connection:
        return largest >= std::max(goal.number, kMatchSize) ? 1 : 0;
    default:
        return largest >= kMatchSize ? 1 : 0;
    }
}

} // namespace

int worthOf(const Goal& goal, const Stock& stock) {
    unsigned gaps = 0;
    for (int column = 1; column + 1 < kColumns; ++column) {
        const Bytes onward = stock.counts >> 8 * column;
        const bool between = onward != 0 && onward << 8 * column != stock.counts;
        gaps |= between && (onward & 0xff) == 0 ? 1U << column : 0;
    }
    int best = worthOf(goal, stock, stretchesOf(stock, 0));
    for (unsigned bridges = gaps; bridges != 0; bridges = (bridges - 1) & gaps) {
        best = std::max(best, worthOf(goal, stock, stretchesOf(stock, bridges)));
    }
    return best;
}

Losses Outlook::workOut(Stock stock, int blocks) const {
    const int before = worthOf(goal_, stock);
    if (blocks == 0) {
        return {.upright = static_cast<Bytes>(before - kHopeless)};
    }
    const auto lossWith = [&](Bytes added) -> Bytes {
        const int after = worthOf(goal_, {stock.counts + added, stock.toCome - blocks, stock.counted, stock.mustClear});
        return after == kHopeless ? Losses::kFatal : std::min(before - after, Losses::kMostLoss);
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

} // namespace pw::nazo::detail
