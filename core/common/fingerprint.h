// A 128-bit hash, for tables that keep it in place of their key.
#pragma once

#include <cstdint>

namespace pw {

/// Scrambles a word (the finalizer of SplitMix64).
constexpr std::uint64_t hashOf(std::uint64_t word) {
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9;
    word = (word ^ (word >> 27)) * 0x94D049BB133111EB;
    return word ^ (word >> 31);
}

/// Each half is a sum of scrambled words, so the order in which they are added does not matter.
struct Fingerprint {
    std::uint64_t first = 0;
    std::uint64_t second = 0;

    /// `field` tells apart equal words that mean different things.
    constexpr Fingerprint with(std::uint64_t word, unsigned field = 0) const {
        return {first + hashOf(word + (field + 1) * 0x9E3779B97F4A7C15),
                second + hashOf(word + (field + 1) * 0xD1B54A32D192ED03)};
    }

    std::uint64_t hash() const { return first; }
    bool operator==(const Fingerprint&) const = default;
};

} // namespace pw
