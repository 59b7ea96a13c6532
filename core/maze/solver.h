// Solving, analysing and generating arrow mazes.
#pragma once

#include "core/common/control.h"
#include "core/common/outcome.h"
#include "core/maze/maze.h"

namespace pw::maze {

struct Solution {
    Status status = Status::Stopped;
    Route route; ///< Empty unless solved.
};

/// The route that breadth-first search reaches first. Throws Error for a maze without an entrance
/// or a goal, here and below.
Solution solve(const Maze& maze, const Control& control);
/// The same from an arrival on the way; the route starts at its intersection.
Solution solveFrom(const Maze& maze, State arrival, const Control& control);

/// What is known of an arrival at an intersection.
struct Marks {
    bool reachable : 1 = false;
    bool leadsToGoal : 1 = false;
    bool onRoute : 1 = false;
    bool onShortestRoute : 1 = false; ///< On `Study::route`, or on another route as short.
    bool decision : 1 = false;        ///< On `Study::route`, with more than one allowed turn.

    /// The terms for a state that can be reached but does not lead to the goal, and for the reverse.
    bool blackHole() const { return reachable && !leadsToGoal; }
    bool whiteHole() const { return leadsToGoal && !reachable; }
};

/// An arrow that would make an unsolvable maze solvable, and the length of the route that it would give.
struct Repair {
    Arrow arrow;
    int moves = 0;
};

inline constexpr int kListedRepairs = 2000;

struct Study {
    Status status = Status::Stopped;
    Route route;
    Count shortestRoutes = 0;
    int blackHoles = 0;
    int whiteHoles = 0;
    int forwardDecisions = 0;
    int backwardDecisions = 0;
    /// The mean extra moves after a wrong turn, over those that still lead to the goal.
    std::optional<double> wrongTurnCost;
    std::optional<double> difficulty;
    int repairCount = 0;
    std::vector<Repair> repairs; ///< The kListedRepairs that give the longest routes, longest first.

    Size size;
    std::vector<Marks> marks; ///< Empty when stopped.
    /// Solved backward: the moves before the first decision, and the most in a row without one.
    int forcedFromGoal = 0;
    int longestForcedRun = 0;
    std::vector<Signs> shortcuts; ///< Empty unless solved.

    bool exact() const { return status != Status::Stopped && shortestRoutes < kMaxCount; }
    Marks at(State state) const;
    /// The arrows that, if added, would give another route as short or shorter.
    Signs shortcutsAt(Cell cell) const;
    /// Four for each row, in the order of kHeadings.
    std::span<const Marks> ofColumn(int column) const;
};

Study study(const Maze& maze, const Control& control);

/// The level for a difficulty, in a maze of this size.
Difficulty levelOf(Size size, double difficulty);

struct Recipe {
    Size size{4, 4};
    std::optional<Difficulty> level;
    int count = 1;
    std::uint64_t seed = 0;
};

/// Distinct mazes with one shortest route and no holes, easiest first; fewer than asked for only when stopped.
/// Throws Error, with the reason, for a recipe that cannot be met.
std::vector<Maze> generate(const Recipe& recipe, const Control& control);

} // namespace pw::maze
