// Times the chess engine on seeded boards, against a plain visited-set search where a ratio is wanted.
#include "core/chess/solver.h"
#include "core/collection/designing.h"
#include "core/common/error.h"
#include "tests/support/plain_chess.h"

#include <benchmark/benchmark.h>

#include <string>
#include <unordered_set>

using namespace pw;
using namespace pw::chess;

namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr Control::Seconds kBaselineCap{2};
constexpr Control::Seconds kSolvingCap{10};

/// The usual contest program, for classic rules: depth-first in canonical order, with a set of positions seen.
class VisitedSetSearch {
public:
    explicit VisitedSetSearch(const Board& board) : control_(Control().within(kBaselineCap)) {
        for (const Piece& piece : board.pieces) {
            squares_.push_back(piece.square);
            letters_ += letterOf(piece.type);
            grid_[piece.square.row][piece.square.column] = true;
        }
    }

    Status run() {
        const bool won = wins(letters_.size());
        return capped_ ? Status::Stopped : won ? Status::Solved : Status::Unsolvable;
    }

private:
    static constexpr char kEmpty = '.';

    bool attacks(char letter, Cell from, Cell to) const {
        const int rise = to.row - from.row;
        const int run = to.column - from.column;
        const int steps = std::max(std::abs(rise), std::abs(run));
        if (letter == 'N' || letter == 'K' || letter == 'P') {
            return letter == 'N' ? std::abs(rise * run) == 2 : steps == 1 && (letter == 'K' || (rise == 1 && run != 0));
        }
        if (!(letter != 'B' && rise * run == 0) && !(letter != 'R' && std::abs(rise) == std::abs(run))) {
            return false;
        }
        for (int step = 1; step < steps; ++step) {
            if (grid_[from.row + rise / steps * step][from.column + run / steps * step]) {
                return false;
            }
        }
        return true;
    }

    bool wins(std::size_t pieces) {
        capped_ = capped_ || (seen_.size() % 4096 == 0 && control_.stopped());
        if (pieces == 1 || capped_ || !seen_.insert(letters_).second) {
            return pieces == 1;
        }
        for (std::size_t from = 0; from < letters_.size(); ++from) {
            const char mover = letters_[from];
            for (std::size_t to = 0; mover != kEmpty && to < letters_.size(); ++to) {
                const char victim = letters_[to];
                if (to == from || victim == kEmpty || !attacks(mover, squares_[from], squares_[to])) {
                    continue;
                }
                put(from, kEmpty);
                put(to, mover);
                if (wins(pieces - 1)) {
                    return true;
                }
                put(from, mover);
                put(to, victim);
            }
        }
        return false;
    }

    void put(std::size_t index, char letter) {
        letters_[index] = letter;
        grid_[squares_[index].row][squares_[index].column] = letter != kEmpty;
    }

    Control control_;
    std::vector<Cell> squares_;
    std::string letters_;
    std::array<std::array<bool, kMaxSide + 1>, kMaxSide + 1> grid_{};
    std::unordered_set<std::string> seen_;
    bool capped_ = false;
};

struct Batch {
    int count = 0;
    Rules rules = Rules::Classic;
    int side = 0;
    int pieces = 0;
    std::string_view letters;

    std::vector<Board> boards() const {
        Random random(1);
        std::vector<Board> scattered(count);
        std::ranges::generate(scattered, [&] { return test::scatter(random, rules, {side, side}, pieces, letters); });
        return scattered;
    }
};

/// Times jobs one by one, since the slowest matters as much as the mean.
class Stopwatch {
public:
    template <typename Job>
    auto time(Job job) {
        const auto start = Control::Clock::now();
        auto result = job();
        times_.push_back(Milliseconds(Control::Clock::now() - start).count());
        total_ += times_.back();
        return result;
    }

    double total() const { return total_; }

    void report(benchmark::State& state) {
        std::ranges::sort(times_);
        state.counters["mean_ms"] = total_ / static_cast<double>(times_.size());
        state.counters["median_ms"] = times_[times_.size() / 2];
        state.counters["worst_ms"] = times_.back();
    }

private:
    std::vector<double> times_;
    double total_ = 0;
};

void againstBaseline(benchmark::State& state, const Batch& batch) {
    Stopwatch ours;
    Stopwatch baseline;
    for ([[maybe_unused]] const auto iteration : state) {
        // Ours run first and together, or they would pay for tidying the heap that the baseline leaves.
        std::vector<std::pair<Board, Status>> answers;
        for (const Board& board : batch.boards()) {
            answers.emplace_back(board, ours.time([&] { return solve(board, Wanted::Canonical, {}).status; }));
        }
        for (const auto& answer : answers) {
            const Status expected = baseline.time([&] { return VisitedSetSearch(answer.first).run(); });
            if (expected != Status::Stopped && answer.second != expected) {
                state.SkipWithError("the baseline disagrees");
            }
        }
    }
    ours.report(state);
    state.counters["times_faster"] = baseline.total() / ours.total();
}

Control everyCore() {
    return Control().withThreads(Control::everyCore());
}

void solving(benchmark::State& state, const Batch& batch, Wanted wanted = Wanted::Canonical) {
    Stopwatch watch;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const Board& board : batch.boards()) {
            const Solution found = watch.time([&] { return solve(board, wanted, everyCore().within(kSolvingCap)); });
            state.counters["stopped"] += found.status == Status::Stopped ? 1 : 0;
        }
    }
    watch.report(state);
}

void studying(benchmark::State& state, const Batch& batch) {
    Stopwatch watch;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const Board& board : batch.boards()) {
            state.counters["exact"] += watch.time([&] { return study(board, {}); }).exact ? 1 : 0;
        }
    }
    watch.report(state);
}

/// Makes each of the recipe's boards from a seed of its own.
void generating(benchmark::State& state, chess::Recipe recipe) {
    Stopwatch watch;
    const int seeds = std::exchange(recipe.count, 1);
    for ([[maybe_unused]] const auto iteration : state) {
        for (int seed = 0; seed < seeds; ++seed) {
            recipe.seed = seed;
            watch.time([&] { return generate(recipe, {}); });
        }
    }
    watch.report(state);
}

Puzzle puzzleOf(const Board& board) {
    return {.kind = std::string(kKind), .position = AnyValue::of(board)};
}

void suggesting(benchmark::State& state, const Batch& batch) {
    Stopwatch watch;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const Board& board : batch.boards()) {
            state.counters["exact"] += watch.time([&] { return suggest(puzzleOf(board)); }).exact ? 1 : 0;
        }
    }
    watch.report(state);
}

void completing(benchmark::State& state, const Batch& sketches, int pieces) {
    Stopwatch watch;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const Board& sketch : sketches.boards()) {
            state.counters["completed"] += watch.time([&] {
                try {
                    complete(puzzleOf(sketch), {{"pieces", std::to_string(pieces)}});
                    return 1;
                } catch (const Error&) {
                    return 0;
                }
            });
        }
    }
    watch.report(state);
}

void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->Unit(benchmark::kMillisecond);
}

using enum Rules;

BENCHMARK_CAPTURE(againstBaseline, mixed10, {2000, Classic, 8, 10, "KQRBN"})->Apply(once);
BENCHMARK_CAPTURE(againstBaseline, shortRange16, {40, Classic, 8, 16, "NBK"})->Apply(once);

BENCHMARK_CAPTURE(solving, tiny, {100'000, Classic, 4, 4, "KQRBNP"})->Apply(once);
BENCHMARK_CAPTURE(solving, shortRange28, {50, Classic, 8, 28, "NBK"})->Apply(once);
BENCHMARK_CAPTURE(solving, mixed64, {20, Classic, 8, 64, "KQRBNP"})->Apply(once);
BENCHMARK_CAPTURE(solving, sparse64, {200, Classic, 16, 64, "NBKP"})->Apply(once);
BENCHMARK_CAPTURE(solving, solo32, {20, Solo, 8, 32, "KQRBNP"})->Apply(once);
BENCHMARK_CAPTURE(solving, solo64, {5, Solo, 8, 64, "KQRBNP"})->Apply(once);
BENCHMARK_CAPTURE(solving, melee20, {20, Melee, 8, 20, "KQRBNP"})->Apply(once);
BENCHMARK_CAPTURE(solving, melee32, {20, Melee, 8, 32, "KQRBNP"})->Apply(once);
BENCHMARK_CAPTURE(solving, anyMelee28, {100, Melee, 8, 28, "NBK"}, Wanted::Any)->Apply(once);

BENCHMARK_CAPTURE(studying, mixed10, {200, Classic, 8, 10, "KQRBNP"})->Apply(once);
BENCHMARK_CAPTURE(studying, strong10, {100, Classic, 8, 10, "QQRK"})->Apply(once);
BENCHMARK_CAPTURE(studying, crowded10, {20, Classic, 4, 10, "KQRBN"})->Apply(once);
BENCHMARK_CAPTURE(studying, mixed64, {3, Classic, 8, 64, "KQRBNP"})->Apply(once);

BENCHMARK_CAPTURE(generating, easy8, {{4, 4}, Classic, 8, Difficulty::Easy, 30})->Apply(once);
BENCHMARK_CAPTURE(generating, medium8, {{4, 4}, Classic, 8, Difficulty::Medium, 30})->Apply(once);
BENCHMARK_CAPTURE(generating, hard8, {{4, 4}, Classic, 8, Difficulty::Hard, 30})->Apply(once);
BENCHMARK_CAPTURE(generating, expert8, {{4, 4}, Classic, 8, Difficulty::Expert, 30})->Apply(once);
BENCHMARK_CAPTURE(generating, classic16, {{8, 8}, Classic, 16, std::nullopt, 20})->Apply(once);
BENCHMARK_CAPTURE(generating, classic20, {{8, 8}, Classic, 20, std::nullopt, 5})->Apply(once);

BENCHMARK_CAPTURE(suggesting, classic10, {20, Classic, 8, 10, "KQRBNP"})->Apply(once);
BENCHMARK_CAPTURE(suggesting, solo10, {20, Solo, 8, 10, "KQRBNP"})->Apply(once);
BENCHMARK_CAPTURE(suggesting, melee10, {20, Melee, 8, 10, "KQRBNP"})->Apply(once);

BENCHMARK_CAPTURE(completing, classic5to10, {20, Classic, 8, 5, "KQRBNP"}, 10)->Apply(once);
BENCHMARK_CAPTURE(completing, solo5to10, {20, Solo, 8, 5, "KQRBNP"}, 10)->Apply(once);
BENCHMARK_CAPTURE(completing, melee5to10, {20, Melee, 8, 5, "KQRBNP"}, 10)->Apply(once);

} // namespace
