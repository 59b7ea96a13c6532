// Times the cascade builder and a designer's tools, and the replay against one that scans the whole grid at every step.
#include "core/collection/designing.h"
#include "tests/support/plain_cascade.h"

#include <benchmark/benchmark.h>

using namespace pw;
using namespace pw::cascade;
using namespace pw::test;

namespace {

template <typename Job>
double secondsFor(Job job) {
    const auto start = Control::Clock::now();
    benchmark::DoNotOptimize(job());
    return Control::Seconds(Control::Clock::now() - start).count();
}

Field builtField(Size size) {
    Field field{.size = size};
    field.blocks = build(field, 0, {}).start;
    return field;
}

/// Each iteration has its own seed. `steps` is the fewest that any of them reached.
void building(benchmark::State& state, const Field& field) {
    int fewest = bound(field);
    std::uint64_t seed = 0;
    while (state.KeepRunning()) {
        fewest = std::min(fewest, build(field, seed++, {}).length());
    }
    state.SetLabel("steps=" + std::to_string(fewest) + " bound=" + std::to_string(bound(field)));
}

/// Three steps that lack their first block, in the middle of the floor.
Puzzle staircaseIn(Field field) {
    std::vector rows(field.size.rows, std::string(field.size.columns, kEmpty));
    auto row = rows.rbegin();
    for (const std::string_view blocks : {"GGYB", "RRYB", "RYB.", ".YB."}) {
        row++->replace(field.size.columns / 2 - 2, blocks.size(), blocks);
    }
    field.blocks = blocksFrom(rows);
    return {.kind = std::string(kKind), .position = AnyValue::of(std::move(field))};
}

void suggesting(benchmark::State& state, const Field& field) {
    const Puzzle puzzle = staircaseIn(field);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(suggest(puzzle));
    }
}

void completing(benchmark::State& state, const Field& field) {
    const Puzzle puzzle = staircaseIn(field);
    int fewest = kNever;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        fewest = std::min(fewest, replay(complete(puzzle, {}, seed).position.as<Field>(), {}).length());
    }
    state.SetLabel("steps=" + std::to_string(fewest) + " bound=" + std::to_string(bound(field)));
}

void replayAgainstRescan(benchmark::State& state) {
    const Field field = builtField({200, 200});
    double seconds = 0;
    while (state.KeepRunning()) {
        seconds += secondsFor([&] { return replay(field, {}); });
    }
    const double rescanSeconds = secondsFor([&] { return PlainCascade(field).run(); });
    state.counters["rescan_ms"] = 1000 * rescanSeconds;
    state.counters["times_faster"] = rescanSeconds * static_cast<double>(state.iterations()) / seconds;
}

void replayLargest(benchmark::State& state) {
    const Field field = builtField({kMaxSide, kMaxSide});
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(replay(field, {}));
    }
}

void frameOfLargest(benchmark::State& state) {
    const Chain chain = build({.size = {kMaxSide, kMaxSide}}, 0, {});
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(chain.after(chain.length() / 2));
    }
}

} // namespace

#define ON_FIELD(job, name, ...) BENCHMARK_CAPTURE(job, name, fieldOf(__VA_ARGS__))->Unit(benchmark::kMillisecond)
#define BUILDING(...) ON_FIELD(building, __VA_ARGS__)

BUILDING(group4_13x12, "group4", {13, 12})->Iterations(50);
BUILDING(group4_100x100, "group4", {100, 100})->Iterations(10);
BUILDING(group4_1000x1000, "group4", {1000, 1000})->Iterations(1);
BUILDING(group3_1000x1000, "group3", {1000, 1000})->Iterations(1);
BUILDING(line3_13x12, "line3", {13, 12})->Iterations(50);
BUILDING(line3_5x12_short_of_its_bound, "line3", {5, 12})->Iterations(5);
BUILDING(line3_100x100, "line3", {100, 100})->Iterations(10);
BUILDING(line3_1000x1000, "line3", {1000, 1000})->Iterations(1);
BUILDING(line9_1000x1000, "line9", {1000, 1000})->Iterations(1);
BUILDING(square_1000x1000, "square", {1000, 1000})->Iterations(1);
BUILDING(puyo_13x6_in_3_colors, "puyo", {13, 6}, 1, 3)->Iterations(50);
BUILDING(puyo_27x16_in_3_colors, "puyo", {27, 16}, 1, 3)->Iterations(1);
BUILDING(group4_50x50_in_3_colors, "group4", {50, 50}, 0, 3)->Iterations(5);
BUILDING(group4_100x100_in_3_colors, "group4", {100, 100}, 0, 3)->Iterations(5);
BUILDING(group4_1000x1000_in_3_colors, "group4", {1000, 1000}, 0, 3)->Iterations(1);
BUILDING(line3_50x50_in_3_colors, "line3", {50, 50}, 0, 3)->Iterations(5);
BUILDING(line3_100x100_in_3_colors, "line3", {100, 100}, 0, 3)->Iterations(5);
BUILDING(line3_1000x1000_in_3_colors, "line3", {1000, 1000}, 0, 3)->Iterations(3);
ON_FIELD(suggesting, puyo_13x6, "puyo", {13, 6})->Iterations(1000);
ON_FIELD(suggesting, group4_1000x1000, "group4", {1000, 1000})->Iterations(5);
ON_FIELD(completing, puyo_13x6, "puyo", {13, 6})->Iterations(5);
ON_FIELD(completing, group4_100x100, "group4", {100, 100})->Iterations(1);
ON_FIELD(completing, group4_1000x1000, "group4", {1000, 1000})->Iterations(1);
BENCHMARK(replayAgainstRescan)->Unit(benchmark::kMillisecond)->Iterations(50);
BENCHMARK(replayLargest)->Unit(benchmark::kMillisecond)->Iterations(5);
BENCHMARK(frameOfLargest)->Unit(benchmark::kMillisecond)->Iterations(50);
