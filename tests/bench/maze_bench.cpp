// Reading and solving large mazes against a contest-style program, and the speed of analysis and generation.
#include "core/collection/collection.h"
#include "core/collection/designing.h"
#include "core/collection/jobs.h"
#include "core/common/files.h"
#include "core/common/random.h"
#include "core/maze/solver.h"
#include "tests/bench/timing.h"

#include <benchmark/benchmark.h>

#include <cstdio>
#include <queue>
#include <unistd.h>

namespace {

using namespace pw;
using bench::secondsFor;

std::string randomMaze(int side) {
    Random random(1);
    std::string text = "Large\n" + std::to_string(side - 2) + " 3 N 3 " + std::to_string(side - 2) + '\n';
    for (int cell = 0; cell < side * side; ++cell) {
        text += std::to_string(cell / side + 1) + ' ' + std::to_string(cell % side + 1);
        for (const char* heading : {" N", " E", " S", " W"}) {
            text.append(heading).append(random.pick(std::array{"L", "F", "R", "LF", "FR", "LR", "LR", "LFR"}));
        }
        text += " *\n";
    }
    return text + "0\nEND\n";
}

/// The usual contest program: scanf, and a std::queue. Returns the number of moves.
int baselineMoves(const char* path, int side) {
    const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(path, "r"), std::fclose);
    const auto idOf = [side](maze::State state) {
        return (state.cell.row * (side + 2) + state.cell.column) * 4 + static_cast<int>(state.heading);
    };
    const auto headingOf = [](char letter) { return static_cast<maze::Heading>(maze::kHeadingLetters.find(letter)); };
    std::vector<std::array<bool, 3>> allowed(static_cast<std::size_t>(side + 2) * (side + 2) * 4);
    std::array<char, 32> word{};
    Cell start;
    Cell goal;
    if (std::fscanf(file.get(), "%*s %d %d %31s %d %d", &start.row, &start.column, word.data(), &goal.row,
                    &goal.column) != 5) {
        return -1;
    }
    const maze::State first = maze::follow({{start, headingOf(word[0])}});
    for (Cell cell; std::fscanf(file.get(), "%d", &cell.row) == 1 && cell.row != 0 &&
                    std::fscanf(file.get(), "%d", &cell.column) == 1;) {
        while (std::fscanf(file.get(), "%31s", word.data()) == 1 && word[0] != '*') {
            for (const char turn : std::string_view(word.data() + 1)) {
                allowed[idOf({cell, headingOf(word[0])})][maze::kTurnLetters.find(turn)] = true;
            }
        }
    }
    std::vector<int> moves(allowed.size());
    std::queue<maze::State> queue({first});
    for (moves[idOf(first)] = 1; !queue.empty() && queue.front().cell != goal; queue.pop()) {
        for (const maze::Turn turn : maze::kTurns) {
            const maze::State next = maze::follow({queue.front(), turn});
            if (allowed[idOf(queue.front())][static_cast<int>(turn)] && moves[idOf(next)] == 0) {
                moves[idOf(next)] = moves[idOf(queue.front())] + 1;
                queue.push(next);
            }
        }
    }
    return queue.empty() ? 0 : moves[idOf(queue.front())];
}

void readAndSolve(benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    const auto path = std::filesystem::temp_directory_path() / ("maze-bench-" + std::to_string(getpid()));
    writeFile(path, randomMaze(side));
    double ours = 0;
    double baseline = 0;
    for ([[maybe_unused]] auto iteration : state) {
        int moves = 0;
        int baselineResult = 0;
        const double seconds = secondsFor([&] { moves = solve(read(readFile(path)).puzzles.at(0)).timeline.steps; });
        baseline += secondsFor([&] { baselineResult = baselineMoves(path.c_str(), side); });
        ours += seconds;
        state.SetIterationTime(seconds);
        if (moves != baselineResult) {
            state.SkipWithError("the baseline disagrees");
        }
    }
    state.counters["times_baseline"] = baseline / ours;
    state.counters["ns_per_cell"] = ours * 1e9 / static_cast<double>(state.iterations()) / side / side;
    std::filesystem::remove(path);
}

void analyse(benchmark::State& state) {
    const Puzzle puzzle = read(randomMaze(static_cast<int>(state.range(0)))).puzzles.at(0);
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(analyze(puzzle));
    }
}

void generateAtLevel(benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    const auto level = static_cast<Difficulty>(state.range(1));
    double slowest = 0;
    for (std::uint64_t seed = 0; [[maybe_unused]] auto iteration : state) {
        slowest = std::max(slowest, secondsFor([&] { maze::generate({{side, side}, level, 1, seed++}, {}); }));
    }
    state.counters["slowest_s"] = slowest;
}

void suggestEveryArrow(benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    const Puzzle puzzle =
        generate({.kind = "maze",
                  .values = {{"size", std::to_string(side) + "x" + std::to_string(side)}, {"difficulty", "expert"}}})
            .at(0);
    for ([[maybe_unused]] auto iteration : state) {
        state.counters["all_tried"] = suggest(puzzle).exact ? 1 : 0;
    }
}

void completeRoute(benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    maze::Maze bare = maze::generate({{side, side}, Difficulty::Hard}, {}).at(0);
    const maze::Route route = maze::solve(bare, {}).route;
    std::vector<Grid<maze::Signs>::Column> columns(side, Grid<maze::Signs>::Column(side));
    for (std::size_t move = 1; move + 1 < route.size(); ++move) {
        const maze::Heading arriving = *maze::headingBetween(route[move - 1], route[move]);
        const maze::Turn turn = *maze::turnBetween(arriving, *maze::headingBetween(route[move], route[move + 1]));
        columns[route[move].column - 1][route[move].row - 1] |= maze::bitOf(arriving, turn);
    }
    bare.signs = Grid<maze::Signs>(std::move(columns));
    for (std::uint64_t seed = 0; [[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(complete({"maze", AnyValue::of(bare)}, {}, seed++));
    }
}

/// The time for each puzzle should not grow with their number.
void readAndSolveMany(benchmark::State& state) {
    std::string text;
    for (int index = 0; index < state.range(0); ++index) {
        text += randomMaze(4);
    }
    for ([[maybe_unused]] auto iteration : state) {
        for (const Puzzle& puzzle : read(text).puzzles) {
            benchmark::DoNotOptimize(solve(puzzle));
        }
    }
    state.SetItemsProcessed(state.iterations() * state.range(0));
}

BENCHMARK(readAndSolve)->Arg(250)->Arg(500)->Arg(1000)->UseManualTime()->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(analyse)->Arg(9)->Arg(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(generateAtLevel)->ArgsProduct({{4, 9, 1000}, {0, 1, 2, 3}})->Iterations(6)->Unit(benchmark::kMillisecond);
BENCHMARK(suggestEveryArrow)->Arg(9)->Arg(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(completeRoute)->Arg(9)->Arg(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(readAndSolveMany)->Arg(1000)->Arg(100'000)->Unit(benchmark::kMillisecond);

} // namespace
