// Property tests, on RapidCheck's generators: a failure is shrunk, and the cases are the same in every run.
#pragma once

#include "core/common/random.h"

#include <functional>

namespace pw::test {

/// The members of Random, with each choice drawn from a generator, so that it shrinks towards its lowest value.
struct Draws {
    static std::uint64_t next();
    static int below(int count);
    static int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }
    static double share() { return below(1 << 20) * 0x1p-20; }

    template <typename Range>
    static auto pick(const Range& choices) {
        return choices[below(static_cast<int>(std::size(choices)))];
    }

    template <typename Range>
    static void shuffle(Range& items) {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
            std::swap(items[left - 1], items[left - 1 - below(left)]);
        }
    }
};

/// Runs `property`, which draws its case and uses RC_ASSERT.
bool holdsForAll(int cases, const std::function<void()>& property);
bool holds(int cases, const std::function<void(Draws&)>& property);

} // namespace pw::test
