// Times the search for all solutions of generated Nazo Puyo puzzles, against the plain search and across code paths.
#include "core/common/random.h"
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

/// Counts every solution on every core. Compare `times_portable`, since the plain search would take days.
void longPuzzles(benchmark::State& state) {
    const std::array goals{"chain=10", "clear=all"};
    std::vector<Nazo> puzzles;
    for (const char* goal : goals) {
        Nazo& puzzle = puzzles.emplace_back(generate({.goal = goalFrom(goal), .pairs = 5}, everyCore()).front());
        // Pairs in front of a puzzle make a longer one, with no long search to generate it.
        for (std::size_t index = 0; std::ssize(puzzle.steps) < state.range(); ++index) {
            puzzle.steps.insert(puzzle.steps.begin(), Pair{kColors[index / 2 % 4], kColors[(index / 2 + 1) % 4]});
        }
    }
    double seconds = 0;
    while (state.KeepRunning()) {
        seconds += secondsToSolve(puzzles, availableKernels().front(), everyCore());
    }
    state.counters["times_portable"] = secondsToSolve(puzzles, availableKernels().back(), everyCore()) *
                                       static_cast<double>(state.iterations()) / seconds;
}

/// From an empty field, a chain that takes five sixths of the blocks.
void anySolution(benchmark::State& state) {
    const auto pairs = static_cast<int>(state.range());
    Random random(1);
    Nazo puzzle{.goal = goalFrom("chain=" + std::to_string(pairs * 5 / 12) + "+")};
    while (std::ssize(puzzle.steps) < pairs) {
        puzzle.steps.emplace_back(Pair{kColors[random.below(4)], kColors[random.below(4)]});
    }
    while (state.KeepRunning()) {
        state.counters["solved"] = solveAny(puzzle, startOf(puzzle), everyCore()).status == Status::Solved ? 1 : 0;
    }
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
BENCHMARK(longPuzzles)->DenseRange(7, 8)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
BENCHMARK(anySolution)->DenseRange(16, 32, 8)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
BENCHMARK_CAPTURE(generating, chain, "chain=7")->DenseRange(3, 5)->Unit(benchmark::kMillisecond)->Iterations(10);
BENCHMARK_CAPTURE(generating, clear, "clear=all")->DenseRange(3, 5)->Unit(benchmark::kMillisecond)->Iterations(10);
BENCHMARK_CAPTURE(generating, colors, "colors=3")->DenseRange(3, 4)->Unit(benchmark::kMillisecond)->Iterations(10);
BENCHMARK(suggesting)->DenseRange(3, 5)->Unit(benchmark::kMillisecond)->Iterations(3);
