// Times the search for all solutions of generated Nazo Puyo puzzles, against the plain search and across code paths.
#include "core/nazo/making/edits.h"
#include "core/nazo/solver.h"
#include "core/nazo/solving/kernels.h"
#include "tests/bench/timing.h"
#include "tests/support/plain_nazo.h"

#include <benchmark/benchmark.h>

using namespace pw;
using namespace pw::nazo;
using pw::bench::secondsFor;

namespace {

Control everyCore() {
    return Control().withThreads(Control::everyCore());
}

std::vector<Nazo> puzzlesOf(int pairs) {
    std::vector<Nazo> puzzles;
    for (const char* goal : {"chain=9", "clear=all", "chain=6,clear=R", "total_count=28"}) {
        puzzles.push_back(generate({.goal = goalFrom(goal), .pairs = pairs}, everyCore()).front());
    }
    return puzzles;
}

double secondsToSolve(const std::vector<Nazo>& puzzles, const Kernels& kernels, const Control& control) {
    return secondsFor([&] {
        for (const Nazo& puzzle : puzzles) {
            benchmark::DoNotOptimize(findAllSolutions(puzzle, control, {}, &kernels));
        }
    });
}

void againstPlainSearch(benchmark::State& state) {
    const std::vector<Nazo> puzzles = puzzlesOf(static_cast<int>(state.range()));
    double seconds = 0;
    while (state.KeepRunning()) {
        seconds += secondsToSolve(puzzles, availableKernels().front(), {});
    }
    const double plain = secondsFor([&] { std::ranges::for_each(puzzles, test::plainSolutions); });
    state.counters["plain_ms"] = 1000 * plain;
    state.counters["times_faster"] = plain * static_cast<double>(state.iterations()) / seconds;
}

/// The time is the fastest code path's on one core.
void pathsAndCores(benchmark::State& state) {
    const std::vector<Nazo> puzzles = puzzlesOf(static_cast<int>(state.range()));
    const std::span<const Kernels> paths = availableKernels();
    double seconds = 0;
    while (state.KeepRunning()) {
        seconds += secondsToSolve(puzzles, paths.front(), {});
    }
    seconds /= static_cast<double>(state.iterations());
    state.SetLabel(std::string(paths.front().name));
    state.counters["times_portable"] = secondsToSolve(puzzles, paths.back(), {}) / seconds;
    state.counters["gain_on_every_core"] = seconds / secondsToSolve(puzzles, paths.front(), everyCore());
}

/// Each iteration has its own seed.
void generating(benchmark::State& state, const char* goal) {
    nazo::GeneratorSettings settings{.goal = goalFrom(goal), .pairs = static_cast<int>(state.range())};
    for (; state.KeepRunning(); ++settings.seed) {
        benchmark::DoNotOptimize(generate(settings, {}));
    }
}

void suggesting(benchmark::State& state) {
    const nazo::GeneratorSettings settings{.goal = goalFrom("chain=9"), .pairs = static_cast<int>(state.range())};
    const Nazo puzzle = generate(settings, {}).front();
    const SuggestOptions options;
    while (state.KeepRunning()) {
        SuggestionList list(options);
        benchmark::DoNotOptimize(suggestEdits(puzzle, list, {}));
    }
}

} // namespace

BENCHMARK(againstPlainSearch)->Arg(3)->Arg(4)->Unit(benchmark::kMillisecond)->Iterations(20);
BENCHMARK(pathsAndCores)->Arg(6)->Unit(benchmark::kMillisecond)->Iterations(3);
BENCHMARK_CAPTURE(generating, chain, "chain=7")->DenseRange(3, 5)->Unit(benchmark::kMillisecond)->Iterations(10);
BENCHMARK_CAPTURE(generating, clear, "clear=all")->DenseRange(3, 5)->Unit(benchmark::kMillisecond)->Iterations(10);
BENCHMARK_CAPTURE(generating, colors, "colors=3")->DenseRange(3, 4)->Unit(benchmark::kMillisecond)->Iterations(10);
BENCHMARK(suggesting)->DenseRange(3, 5)->Unit(benchmark::kMillisecond)->Iterations(3);
