// Shrinks a small maze by changing its turns and moving everything after them. Removing single arrows cannot shorten a
// loop, because both of its sides must change together.
#include "core/maze/contest/contest.h"
#include "core/maze/solver.h"

#include <algorithm>
#include <set>

namespace pw::maze {
namespace {

constexpr std::size_t kMaxArrows = 20;
/// Each one costs a run of the program.
constexpr std::size_t kMaxCandidates = 80;

/// Each arrow's new turn. An arrow without one is removed, and the arrows after it move back a step.
using Turns = std::vector<std::optional<Turn>>;

/// Moves the maze back onto the contest's grid, if it has left it.
void shiftOntoGrid(ArrowList& list) {
    const std::vector<Cell> cells = list.cells();
    const auto shiftOf = [&](int Cell::* axis, int side) {
        const auto [lowest, highest] = std::ranges::minmax(cells, {}, axis);
        return std::max(1 - lowest.*axis, std::min(0, side - highest.*axis));
    };
    const Cell shift{shiftOf(&Cell::row, kContestSize.rows), shiftOf(&Cell::column, kContestSize.columns)};
    list.move([&](Cell cell) { return Cell{cell.row + shift.row, cell.column + shift.column}; });
}

/// Walks from the entrance with the new turns. The sketch's arrows must be in the order of `reachable`.
std::optional<Puzzle> rerouted(const ArrowList& list, const Turns& turns) {
    using Moved = std::pair<State, State>;
    std::vector<Moved> arrivals{{list.first(), list.first()}};
    ArrowList changed{list.name, list.entrance, list.goal};
    for (std::size_t index = 0; index < turns.size(); ++index) {
        State here = std::ranges::find(arrivals, list.arrows[index].arrival, &Moved::first)->second;
        if (turns[index]) {
            here = follow(changed.arrows.emplace_back(Arrow{here, *turns[index]}));
        }
        arrivals.emplace_back(follow(list.arrows[index]), here);
    }
    const auto goal = std::ranges::find(arrivals, list.goal, [](const Moved& moved) { return moved.first.cell; });
    changed.goal = goal != arrivals.end() ? goal->second.cell : list.goal;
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
    const ArrowList list = arrowListOf(puzzle);
    const Route route = solve(puzzle.position.as<Maze>(), {}).route;
    std::vector<State> ends{list.first()};
    std::ranges::transform(list.reachable(), std::back_inserter(ends), follow);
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
            Turns& shorter = changes.emplace_back(turns);
            shorter[first] = shorter[second] = std::nullopt;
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
    ArrowList list = arrowListOf(puzzle);
    list.arrows = list.reachable();
    if (list.arrows.size() > kMaxArrows) {
        return {};
    }
    const Features features = featuresOf(puzzle);
    std::vector<Puzzle> puzzles;
    std::set<std::string> seen;
    for (const Turns& turns : changesTo(list.arrows)) {
        std::optional<Puzzle> changed = rerouted(list, turns);
        if (changed && featuresOf(*changed) == features && seen.insert(textOf({{*changed}})).second) {
            puzzles.push_back(std::move(*changed));
        }
        if (puzzles.size() == kMaxCandidates) {
            break;
        }
    }
    return puzzles;
}

} // namespace pw::maze
