// The counts of solutions from positions that have been searched, shared by all threads without a lock.
#pragma once

#include "core/common/fingerprint.h"
#include "core/common/outcome.h"
#include "core/nazo/solving/position.h"

#include <atomic>
#include <cstdlib>
#include <memory>

namespace pw::nazo {

inline Fingerprint fingerprintOf(const Position& position) {
    // Columns 1 to 4 of a plane fill a word. The other two columns fill half of one, so those are paired up.
    const auto& [low, middle, high] = position.planes.bits;
    const auto rest = static_cast<std::uint16_t>(position.step << 8 | position.totals.colors);
    const Lanes sides{low[4], low[5], middle[4], middle[5], high[4], high[5], rest, position.totals.count};
    return Fingerprint()
        .with(wordsOf(low)[0], 0)
        .with(wordsOf(middle)[0], 1)
        .with(wordsOf(high)[0], 2)
        .with(wordsOf(sides)[0], 3)
        .with(wordsOf(sides)[1], 4);
}

/// Each store replaces what was in its slot.
class TranspositionTable {
public:
    /// It has 2 to the power `bits` slots.
    explicit TranspositionTable(int bits);

    void prefetch(Fingerprint key) const { __builtin_prefetch(&slotFor(key)); }

    std::optional<Count> find(Fingerprint key) const {
        Slot& slot = slotFor(key);
        const std::uint64_t lowBits = key.first << kCountBits;
        const std::uint64_t stored = std::atomic_ref(slot.first).load(std::memory_order_relaxed) ^ lowBits;
        const std::uint64_t check = std::atomic_ref(slot.second).load(std::memory_order_relaxed) ^ key.second;
        return stored - 1 < kCountLimit && check == stored ? std::optional(stored - 1) : std::nullopt;
    }

    /// A count that does not fit is not stored; it is cheap to sum again from the positions below.
    void store(Fingerprint key, Count count) {
        if (count < kCountLimit) {
            Slot& slot = slotFor(key);
            std::atomic_ref(slot.first).store(key.first << kCountBits ^ (count + 1), std::memory_order_relaxed);
            std::atomic_ref(slot.second).store(key.second ^ (count + 1), std::memory_order_relaxed);
        }
    }

private:
    static constexpr int kCountBits = 16;
    static constexpr Count kCountLimit = (Count{1} << kCountBits) - 1;

    /// Both words hold the count, so a slot that two threads wrote half each cannot give a wrong one.
    struct alignas(16) Slot {
        std::uint64_t first;  ///< The low 48 bits of the key's first half, then count + 1. The top bits are the index.
        std::uint64_t second; ///< The key's second half, xor count + 1.
    };

    Slot& slotFor(Fingerprint key) const { return slots_[key.first >> shift_]; }

    std::unique_ptr<void, decltype(&std::free)> memory_;
    Slot* slots_;
    int shift_;
};

} // namespace pw::nazo
