// Solving, analysing and generating chess solitaire boards.
#pragma once

#include "core/chess/board.h"
#include "core/common/control.h"
#include "core/common/outcome.h"

namespace pw::chess {

using Line = std::vector<Capture>;

enum class Wanted : std::uint8_t { Canonical, Any };

struct Solution {
    Status status = Status::Stopped;
    Line captures; ///< Empty unless solved.
};

/// Throws Error for a board with no pieces or too many, here and below.
Solution solve(const Board& board, Wanted wanted, const Control& control);

/// Why a board has no solution: no piece from the first squares can ever meet one from the second.
struct Separation {
    std::vector<Cell> these;
    std::vector<Cell> those;
};

/// How the solutions of a board differ.
struct Fork {
    Line shared; ///< The captures that all of them make; none unless all are known.
    /// The captures that only the first solution makes, and those that the listed one most like it makes instead, each
    /// in the order of play.
    Line these;
    Line those;
};

struct Study {
    Status status = Status::Stopped;
    Count solutions = 0; ///< Winning sets of captures.
    Count sequences = 0; ///< Winning lists of captures.
    bool exact = false;  ///< False when the counts are only lower bounds.
    /// `solutions` is exact, even if `sequences` is not. This is what says whether a large board is unique.
    bool allSolutions = false;
    /// First captures that keep the win and that lose it, in canonical order. One in neither list is undecided.
    Line winningMoves;
    Line losingMoves;
    bool allMovesJudged = false; ///< No first capture is undecided.
    /// A point for each capture, and one for each halving of the chance that random play wins.
    std::optional<double> difficulty;
    /// One order for each of the first kListedSolutions solutions.
    std::vector<Line> lines;
    bool canonicalFirst = false; ///< The first of `lines` is known to be the canonical solution.

    /// Without a solution: the reason, where one is known, and the line that leaves the fewest pieces.
    std::optional<Separation> separation;
    Line bestLine;
    bool bestLineProven = false;

    std::optional<Fork> fork;         ///< With more than one solution.
    bool difficultyEstimated = false; ///< The chance of winning was sampled, not counted.
};

inline constexpr int kListedSolutions = 100;

/// Always ends within seconds: each stage has a budget of work, and gives what it knows when that runs out.
/// Stopped, even if `control` is not, when the budget is too small to tell whether there is a solution.
Study study(const Board& board, const Control& control);

/// The level for a board's `Study::difficulty`.
Difficulty levelOf(const Board& board, double difficulty);

struct Recipe {
    Size size{4, 4};
    Rules rules = Rules::Classic;
    int pieces = 6;
    std::optional<Difficulty> level;
    int count = 1;
    std::uint64_t seed = 0;
    /// All the pieces that a board may use, such as "KQRRBBNNPP"; under melee, each side's. Empty for the default set.
    std::string pieceSet;
};

/// Distinct boards with one solution each; fewer than asked for only when stopped.
/// Throws Error, with the reason, for a recipe that cannot be met.
std::vector<Board> generate(const Recipe& recipe, const Control& control);

} // namespace pw::chess
