// The most that one colour can still do for a goal, judged by its blocks in each column and those still to come.
// A block never changes column, and a group spans neighbouring ones.
#pragma once

#include "core/nazo/solving/position.h"

namespace pw::nazo::detail {

/// A colour as the outlook sees it.
struct Stock {
    Bytes counts = 0;
    int toCome = 0;
    bool counted = false; ///< Towards the goal's number.
    bool mustClear = false;
};

/// Less than all the other colours can make up for.
inline constexpr int kHopeless = -4000;

/// A limit on the colour's share of the goal's number: groups, blocks, or 1 for a group that will do. It is kHopeless
/// when the colour must be cleared and cannot be.
int worthOf(const Goal& goal, const Stock& stock);

/// The worth that is lost by putting blocks in each column. A loss is cut to kMostLoss, unless it is fatal.
struct Losses {
    static constexpr int kMostLoss = 30;
    static constexpr int kFatal = 63;

    Bytes upright = 0; ///< One block, or two of them stacked.
    Bytes flat = 0;    ///< Two, with the second in the next column.
};

/// Remembers worths and losses, which hold for every puzzle with the same goal.
class Outlook {
public:
    explicit Outlook(const Goal& goal) : goal_(goal), entries_(std::size_t{1} << kBits) {}

    int worth(const Stock& stock) { return static_cast<int>(find(stock, 0).upright) + kHopeless; }
    /// `blocks` is 1 or 2 of those to come.
    const Losses& losses(const Stock& stock, int blocks) { return find(stock, blocks); }

private:
    static constexpr int kBits = 13;

    struct Entry {
        std::uint64_t key = ~std::uint64_t{0};
        Losses losses;
    };

    const Losses& find(const Stock& stock, int blocks) {
        const std::uint64_t rest =
            stock.toCome << 4 | blocks << 2 | (stock.counted ? 2 : 0) | (stock.mustClear ? 1 : 0);
        const std::uint64_t key = stock.counts | rest << 48;
        Entry& entry = entries_[((key ^ key >> 29) * 0x9e37'79b9'7f4a'7c15) >> (64 - kBits)];
        if (entry.key != key) [[unlikely]] {
            entry = {key, workOut(stock, blocks)};
        }
        return entry.losses;
    }

    Losses workOut(Stock stock, int blocks) const;

    Goal goal_;
    std::vector<Entry> entries_;
};

} // namespace pw::nazo::detail
