// An upper bound on what one colour can add to a goal, from its blocks in each column and those still to come. It
// relies on two facts: a block never changes column, and a group spans adjacent columns.
#pragma once

#include "core/nazo/solving/position.h"

namespace pw::nazo {

/// One colour's blocks, and its part in the goal.
struct ColorSupply {
    Bytes counts = 0;
    int toCome = 0;
    bool counted = false; ///< Towards the goal's number.
    bool mustClear = false;
};

/// So low that the other colours' bounds cannot make up for it.
inline constexpr int kUnreachable = -4000;

/// The most that the colour can add to the goal's number: groups, blocks, or 1 if it can make a large enough group.
/// kUnreachable if the colour must be cleared and cannot be.
int boundOf(const Goal& goal, const ColorSupply& supply);

/// How much the bound drops when blocks land in each column: at most kMaxLoss, or kFatal if it becomes kUnreachable.
struct Losses {
    static constexpr int kMaxLoss = 30;
    static constexpr int kFatal = 63;

    Bytes upright = 0; ///< One block, or two of them stacked.
    Bytes flat = 0;    ///< Two, with the second in the next column.
};

/// Caches bounds and losses, which hold for every puzzle with the same goal.
class BoundCache {
public:
    explicit BoundCache(const Goal& goal) : goal_(goal), entries_(std::size_t{1} << kBits) {}

    int bound(const ColorSupply& supply) { return static_cast<int>(find(supply, 0).upright) + kUnreachable; }
    /// `blocks` is 1 or 2 of those to come.
    const Losses& losses(const ColorSupply& supply, int blocks) { return find(supply, blocks); }

private:
    static constexpr int kBits = 13;

    struct Entry {
        std::uint64_t key = ~std::uint64_t{0};
        Losses losses;
    };

    const Losses& find(const ColorSupply& supply, int blocks) {
        const std::uint64_t rest =
            supply.toCome << 4 | blocks << 2 | (supply.counted ? 2 : 0) | (supply.mustClear ? 1 : 0);
        const std::uint64_t key = supply.counts | rest << 48;
        Entry& entry = entries_[((key ^ key >> 29) * 0x9e37'79b9'7f4a'7c15) >> (64 - kBits)];
        if (entry.key != key) [[unlikely]] {
            entry = {key, compute(supply, blocks)};
        }
        return entry.losses;
    }

    Losses compute(ColorSupply supply, int blocks) const;

    Goal goal_;
    std::vector<Entry> entries_;
};

} // namespace pw::nazo
