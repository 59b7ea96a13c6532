// Times a piece of work inside a benchmark, so that it can be reported as a ratio to a baseline.
#pragma once

#include <chrono>

namespace pw::bench {

template <typename Work>
double secondsFor(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace pw::bench
