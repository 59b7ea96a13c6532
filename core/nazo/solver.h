// Solving, rating and generating Nazo Puyo puzzles. Results do not depend on the number of threads.
#pragma once

#include "core/common/control.h"
#include "core/common/outcome.h"
#include "core/nazo/rules.h"

namespace pw::nazo {

struct Kernels;

struct Solution {
    Status status = Status::Stopped;
    Line line;
};

/// The canonical solution. The puzzle must not be a draft.
Solution solve(const Nazo& nazo, const Control& control);
/// The first placements, in canonical order, that win from a game in progress.
Solution solveFrom(const Nazo& nazo, const State& state, const Control& control);

/// As `solveFrom` for up to ten pairs. For more it is a beam, which gives any solution, and is Stopped once its budget
/// is spent. It says Unsolvable only if it has dropped no position.
Solution solveAny(const Nazo& nazo, const State& state, const Control& control);

/// A point at which solutions differ.
struct Parting {
    Line shared;                    ///< The placements that lead to it.
    std::vector<Placement> choices; ///< Two or more placements of the next pair that each lead to a win.
};

inline constexpr int kMaxLines = 200;

struct SolutionSet {
    Status status = Status::Stopped; ///< Solved as soon as one solution is known.
    Count solutions = 0;
    bool exact = false;                  ///< When false, there may be more.
    std::vector<Line> lines;             ///< The first kMaxLines of those found, in canonical order.
    std::vector<Placement> winningMoves; ///< The first placements that are known to lead to a win.
    std::optional<Parting> parting;      ///< The first, when a finished search has found several solutions.
    std::optional<double> difficulty;
    bool finished = false; ///< The search ran to its end, even if the count is too large to be exact.
};

/// Counts every solution. `found` is called with the results so far, on one thread at a time. `kernels` is for
/// tests and benchmarks; by default the fastest are used.
SolutionSet findAllSolutions(const Nazo& nazo, const Control& control,
                             const std::function<void(const SolutionSet&)>& found = {},
                             const Kernels* kernels = nullptr);

/// The level of a difficulty among puzzles that take so many pairs.
Difficulty levelOf(int pairs, double difficulty);

inline constexpr int kMaxGeneratedPairs = 8;

struct GeneratorSettings {
    Goal goal;
    int pairs = 3;
    std::optional<int> colors; ///< When unset, four, or five if the goal needs them.
    std::optional<Difficulty> level;
    int count = 1;
    std::uint64_t seed = 0;
};

/// Different puzzles that start at rest and have one solution, which uses every pair. Easiest first; fewer than asked
/// for only when stopped. Throws Error, with the reason, when there are not so many to be found.
std::vector<Nazo> generate(const GeneratorSettings& settings, const Control& control);

/// The draft with blocks added on top, and pairs after its own, which its one solution all uses. With no goal, it gets
/// a chain. A field whose chain starts by itself has the pairs lifted off its top instead. Nothing if it is stopped.
/// Throws Error, with the reason, if it cannot.
std::optional<Nazo> complete(const Nazo& draft, std::optional<int> pairs, std::uint64_t seed, const Control& control);

} // namespace pw::nazo
