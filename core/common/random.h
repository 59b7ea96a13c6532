// Seeded random choices. The standard distributions differ between libraries, so a seed would not repeat with them.
#pragma once

#include <cassert>
#include <cstdint>
#include <iterator>
#include <random>
#include <utility>

namespace pw {

class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    std::uint64_t next() { return engine_(); }

    /// From 0 to `count` - 1.
    int below(int count) {
        assert(count > 0);
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }

    /// Both ends are included.
    int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }

    /// From 0 up to, but not including, 1.
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    template <typename Range>
    auto pick(const Range& choices) {
        return choices[below(static_cast<int>(std::size(choices)))];
    }

    template <typename Range>
    void shuffle(Range& items) {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

} // namespace pw
