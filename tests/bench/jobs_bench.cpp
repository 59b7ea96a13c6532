// A collection's jobs on every core, against the same jobs on one.
#include "core/collection/jobs.h"
#include "tests/bench/timing.h"

#include <benchmark/benchmark.h>

namespace {

using namespace pw;

/// Takes turns, so that a machine whose speed drifts is fair to both.
void compareCores(benchmark::State& state, const std::function<void(const Control&)>& job) {
    double one = 0;
    double all = 0;
    while (state.KeepRunning()) {
        one += bench::secondsFor([&] { job({}); });
        all += bench::secondsFor([&] { job(Control().withThreads(Control::everyCore())); });
    }
    state.counters["cores"] = Control::everyCore();
    state.counters["times_faster"] = one / all;
}

/// A few puzzles, many times over.
std::vector<Puzzle> collectionOf(Recipe recipe, int count) {
    recipe.count = 20;
    const std::vector<Puzzle> few = generate(recipe, Control().withThreads(Control::everyCore()));
    std::vector<Puzzle> many(count);
    for (std::size_t index = 0; index < many.size(); ++index) {
        many[index] = few[index % few.size()];
    }
    return many;
}

void ignore(std::size_t /*index*/, const auto& /*result*/) {}

void solving(benchmark::State& state, const Recipe& recipe, int count) {
    const std::vector<Puzzle> puzzles = collectionOf(recipe, count);
    compareCores(state, [&](const Control& control) { solveEach(puzzles, ignore<Answer>, {}, control); });
}

void analysing(benchmark::State& state, const Recipe& recipe, int count) {
    const std::vector<Puzzle> puzzles = collectionOf(recipe, count);
    compareCores(state, [&](const Control& control) { analyzeEach(puzzles, ignore<Analysis>, {}, control); });
}

void checking(benchmark::State& state, const Recipe& recipe, int count) {
    const std::vector<Puzzle> puzzles = collectionOf(recipe, count);
    std::string answers;
    solveEach(puzzles,
              [&](std::size_t index, const Answer& answer) { answers += textWithSeparator(puzzles, index, answer); });
    compareCores(state, [&](const Control& control) { check(puzzles, answers, ignore<CheckResult>, control); });
}

void generating(benchmark::State& state, Recipe recipe, int count) {
    recipe.count = count;
    compareCores(state, [&](const Control& control) { benchmark::DoNotOptimize(generate(recipe, control)); });
}

void inTurns(benchmark::internal::Benchmark* timed) {
    timed->Iterations(5)->UseRealTime()->Unit(benchmark::kMillisecond);
}

const Recipe kBoards{.kind = "chess", .values = {{"size", "8x8"}, {"pieces", "14"}}};
const Recipe kMazes{.kind = "maze", .values = {{"size", "100x100"}}};
const Recipe kCascades{.kind = "cascade", .values = {{"size", "60x60"}}};

BENCHMARK_CAPTURE(solving, chess, kBoards, 3000)->Apply(inTurns);
BENCHMARK_CAPTURE(solving, maze, kMazes, 400)->Apply(inTurns);
BENCHMARK_CAPTURE(solving, cascade, kCascades, 1500)->Apply(inTurns);
BENCHMARK_CAPTURE(analysing, chess, kBoards, 60)->Apply(inTurns);
BENCHMARK_CAPTURE(analysing, maze, kMazes, 150)->Apply(inTurns);
BENCHMARK_CAPTURE(checking, chess, kBoards, 3000)->Apply(inTurns);
BENCHMARK_CAPTURE(generating, chess, kBoards, 40)->Apply(inTurns);
BENCHMARK_CAPTURE(generating, maze, kMazes, 10)->Apply(inTurns);
BENCHMARK_CAPTURE(generating, cascade, kCascades, 60)->Apply(inTurns);

} // namespace
