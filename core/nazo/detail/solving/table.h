// The counts of solutions from positions that have been searched, shared by all threads without a lock.
#pragma once

#include "core/common/outcome.h"
#include "core/nazo/detail/solving/position.h"

#include <atomic>
#include <cstdlib>
#include <memory>

namespace pw::nazo::detail {

using Hash = std::uint64_t;

inline Hash hashOf(const Position& position) {
    const auto mixed = [](Hash hash, std::uint64_t word) {
        hash = (hash ^ word) * 0x9e37'79b9'7f4a'7c15;
        return hash ^ hash >> 32;
    };
    const auto& bits = position.planes.bits;
    const auto rest = Hash{position.step} << 32 | Hash{position.totals.colors} << 16 | position.totals.count;
    Hash first = 0;
    Hash second = mixed(1, rest);
#pragma GCC unroll 3
    for (const Lanes plane : bits) {
        first = mixed(first, wordsOf(plane)[0]);
        second = mixed(second, wordsOf(plane)[1]);
    }
    return mixed(first * 0xd6e8'feb8'6659'fd93, second) * 0xd6e8'feb8'6659'fd93;
}

/// A slot is one word, with a count in place of the top of the hash, which its index tells. A newcomer takes the slot.
class Table {
public:
    /// Of 2 to the power `bits` slots.
    explicit Table(int bits);

    void prefetch(Hash hash) const { __builtin_prefetch(&slots_[hash >> shift_]); }

    std::optional<Count> find(Hash hash) const {
        const std::uint64_t slot = std::atomic_ref(slots_[hash >> shift_]).load(std::memory_order_relaxed);
        const std::uint64_t tally = slot ^ hash << kCountBits;
        return tally - 1 < kCountLimit ? std::optional(tally - 1) : std::nullopt;
    }

    /// A count that is too large to keep is soon added up again from those below it.
    void store(Hash hash, Count count) {
        if (count < kCountLimit) {
            std::atomic_ref(slots_[hash >> shift_]).store(hash << kCountBits | (count + 1), std::memory_order_relaxed);
        }
    }

private:
    static constexpr int kCountBits = 16;
    static constexpr Count kCountLimit = (Count{1} << kCountBits) - 1;

    std::unique_ptr<void, decltype(&std::free)> memory_;
    std::uint64_t* slots_;
    int shift_;
};

} // namespace pw::nazo::detail
