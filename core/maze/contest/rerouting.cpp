// Makes a small maze smaller by laying its arrows out anew. A loop only gets shorter if both of its sides do, and what
// follows a change must move with it, which removing arrows one at a time cannot do.
#include "core/maze/contest/contest.h"
#include "core/maze/solver.h"

#include <algorithm>
#include <set>

namespace pw::maze {
namespace {

constexpr std::size_t kMostArrows = 20;
/// Each one costs a run of the program.
constexpr std::size_t kMostCandidates = 80;

/// For each arrow, the turn that it now makes; one without is left out, and what came after it moves up.
using Turns = std::vector<std::optional<Turn>>;

/// Moves the maze back onto the contest's grid, if it has left it.
void shiftOntoGrid(Sketch& sketch) {
    std::vector<Cell> cells{sketch.entrance.cell, sketch.first().cell, sketch.goal};
    for (const Arrow& arrow : sketch.arrows) {
        cells.push_back(follow(arrow).cell);
    }
    const auto shiftOf = [&](int Cell::* axis, int side) {
        const auto [lowest, highest] = std::ranges::minmax(cells, {}, axis);
        return std::max(1 - lowest.*axis, std::min(0, side - highest.*axis));
    };
    const Cell shift{shiftOf(&Cell::row, kContestSize.rows), shiftOf(&Cell::column, kContestSize.columns)};
    sketch.move([&](Cell cell) { return Cell{cell.row + shift.row, cell.column + shift.column}; });
}

/// Walks from the entrance with the new turns. The sketch's arrows must be in the order of `reachable`.
std::optional<Puzzle> rerouted(const Sketch& sketch, const Turns& turns) {
    using Moved = std::pair<State, State>;
    std::vector<Moved> arrivals{{sketch.first(), sketch.first()}};
    Sketch changed{sketch.name, sketch.entrance, sketch.goal};
    for (std::size_t index = 0; index < turns.size(); ++index) {
        State here = std::ranges::find(arrivals, sketch.arrows[index].arrival, &Moved::first)->second;
        if (turns[index]) {
            here = follow(changed.arrows.emplace_back(Arrow{here, *turns[index]}));
        }
        arrivals.emplace_back(follow(sketch.arrows[index]), here);
    }
    const auto goal = std::ranges::find(arrivals, sketch.goal, [](const Moved& moved) { return moved.first.cell; });
    changed.goal = goal != arrivals.end() ? goal->second.cell : sketch.goal;
    shiftOntoGrid(changed);
    return puzzleOf(changed);
}

/// What a program's mistake is likely to depend on.
struct Features {
    bool solvable = false;
    bool crossesItself = false; ///< The route comes to an intersection twice, leaving the entrance aside.
    bool waysMeet = false;      ///< Two moves, on the route or off it, end at one intersection.
    bool waysJoin = false;      ///< The same, with one heading.

    bool operator==(const Features&) const = default;
};

Features featuresOf(const Puzzle& puzzle) {
    const Sketch sketch = sketchOf(puzzle);
    const Route route = solve(puzzle.position.as<Maze>(), {}).route;
    std::vector<State> ends{sketch.first()};
    std::ranges::transform(sketch.reachable(), std::back_inserter(ends), follow);
    std::set<Cell> cells;
    std::set<std::pair<Cell, Heading>> states;
    for (const auto& [cell, heading] : ends) {
        cells.insert(cell);
        states.emplace(cell, heading);
    }
    return {.solvable = !route.empty(),
            .crossesItself = !route.empty() && std::set(route.begin() + 1, route.end()).size() + 1 < route.size(),
            .waysMeet = cells.size() < ends.size(),
            .waysJoin = states.size() < ends.size()};
}

/// One or two arrows left out; then each of those with another turn changed.
std::vector<Turns> changesTo(const std::vector<Arrow>& arrows) {
    Turns turns(arrows.size());
    std::ranges::transform(arrows, turns.begin(), &Arrow::turn);
    std::vector<Turns> changes;
    for (std::size_t first = 0; first < turns.size(); ++first) {
        for (std::size_t second = first; second < turns.size(); ++second) {
            changes.push_back(turns);
            changes.back()[first] = changes.back()[second] = std::nullopt;
        }
    }
    for (const Turns& shorter : std::vector(changes)) {
        for (std::size_t index = 0; index < shorter.size(); ++index) {
            for (const Turn turn : kTurns) {
                if (shorter[index] && shorter[index] != turn) {
                    changes.emplace_back(shorter)[index] = turn;
                }
            }
        }
    }
    return changes;
}

} // namespace

std::vector<Puzzle> MazeContest::rearranged(const Puzzle& puzzle) const {
    Sketch sketch = sketchOf(puzzle);
    sketch.arrows = sketch.reachable();
    if (sketch.arrows.size() > kMostArrows) {
        return {};
    }
    const Features features = featuresOf(puzzle);
    std::vector<Puzzle> puzzles;
    std::set<std::string> seen;
    for (const Turns& turns : changesTo(sketch.arrows)) {
        std::optional<Puzzle> changed = rerouted(sketch, turns);
        if (changed && featuresOf(*changed) == features && seen.insert(textOf({{*changed}})).second) {
            puzzles.push_back(std::move(*changed));
        }
        if (puzzles.size() == kMostCandidates) {
            break;
        }
    }
    return puzzles;
}

} // namespace pw::maze
