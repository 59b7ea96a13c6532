// Testing a quick C++ program, against a plain shell loop that only runs it on the same inputs.
#include "core/common/files.h"
#include "core/contest/stress.h"
#include "tests/bench/timing.h"
#include "tests/support/contest_programs.h"

#include <benchmark/benchmark.h>

namespace {

using namespace pw;
using namespace pw::contest;

Judge judgeOf(const std::string& kind, const std::string& mistake) {
    const ScratchFolder folder;
    const auto source = folder.path() / "program.cpp";
    writeFile(source, test::sourceOf(kind == "maze" ? test::kMazeProgram : test::kChessProgram, mistake));
    return {*compile(source, {})};
}

double secondsInShellLoop(const Judge& judge, const TestPlan& plan) {
    const ScratchFolder folder;
    int number = 0;
    for (const Case& drawn : CaseSource(plan).take(plan.count)) {
        writeFile(folder.path() / std::to_string(++number), drawn.text);
    }
    const std::vector<std::string> loop{"/bin/sh", "-c", R"(for input in "$1"/*; do "$0" <"$input"; done)",
                                        judge.program.command.front(), folder.path()};
    return bench::secondsFor([&] { execute(loop, "", {.time = std::chrono::minutes(1)}, {}); });
}

void passing(benchmark::State& state, const std::string& kind) {
    const Judge judge = judgeOf(kind, "");
    double seconds = 0;
    for ([[maybe_unused]] auto turn : state) {
        seconds = bench::secondsFor([&] {
            state.counters["inputs"] = stress(judge, {kind}, Control().withThreads(Control::everyCore())).cases;
        });
    }
    state.counters["against_shell_loop"] = seconds / secondsInShellLoop(judge, {kind});
}

/// Each turn has another seed.
void failing(benchmark::State& state, const std::string& kind, const std::string& mistake) {
    const Judge judge = judgeOf(kind, mistake);
    TestPlan plan{kind};
    double slowest = 0;
    for ([[maybe_unused]] auto turn : state) {
        const double seconds = bench::secondsFor([&] {
            const Report report = stress(judge, plan, Control().withThreads(Control::everyCore()));
            state.counters["found"] += report.failure ? 1 : 0;
        });
        slowest = std::max(slowest, seconds);
        ++plan.seed;
    }
    state.counters["slowest_s"] = slowest;
}

void inRealTime(benchmark::internal::Benchmark* timed) {
    timed->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(passing, chess, "chess")->Apply(inRealTime)->Iterations(1);
BENCHMARK_CAPTURE(passing, maze, "maze")->Apply(inRealTime)->Iterations(1);
BENCHMARK_CAPTURE(failing, bishops_jump, "chess", "bishops-jump")->Apply(inRealTime)->Iterations(10);
BENCHMARK_CAPTURE(failing, bad_undo, "chess", "bad-undo")->Apply(inRealTime)->Iterations(10);
BENCHMARK_CAPTURE(failing, no_headings, "maze", "no-headings")->Apply(inRealTime)->Iterations(10);
BENCHMARK_CAPTURE(failing, old_signs, "maze", "old-signs")->Apply(inRealTime)->Iterations(10);

} // namespace
