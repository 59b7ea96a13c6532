#include "core/maze/solver.h"

#include "core/maze/detail/lattice.h"

namespace pw::maze {

Solution solveFrom(const Maze& maze, State arrival, const Control& control) {
    const Size size = maze.size();
    if (!size.contains(arrival.cell)) {
        return {Status::Unsolvable};
    }
    const Lattice lattice(maze);
    const StateId start = idOf(arrival, size);
    // The turn that first reached a state is all it takes to walk back from it.
    constexpr auto kUnseen = static_cast<Turn>(kTurns.size());
    std::vector<Turn> reachedBy(lattice.states(), kUnseen);
    std::vector<StateId> queue;
    queue.reserve(lattice.states());
    queue.push_back(start);
    reachedBy[start] = Turn::Forward;

    for (std::size_t head = 0; head < queue.size(); ++head) {
        if (head % kPollInterval == 0) {
            if (control.stopped()) {
                return {Status::Stopped};
            }
            control.report(static_cast<double>(head) / lattice.states());
        }
        StateId id = queue[head];
        if (lattice.atGoal(id)) {
            Route route{*maze.goal};
            while (id != start) {
                id = lattice.previous(id, reachedBy[id]);
                route.push_back(stateOf(id, size).cell);
            }
            std::ranges::reverse(route);
            return {Status::Solved, std::move(route)};
        }
        for (const Turn turn : maze.ties) {
            if (const StateId next = lattice.next(id, turn); lattice.allows(id, turn) && reachedBy[next] == kUnseen) {
                reachedBy[next] = turn;
                queue.push_back(next);
            }
        }
    }
    return {Status::Unsolvable};
}

Solution solve(const Maze& maze, const Control& control) {
    Solution solution = solveFrom(maze, follow({*maze.entrance, Turn::Forward}), control);
    if (solution.status == Status::Solved) {
        solution.route.insert(solution.route.begin(), maze.entrance->cell);
    }
    return solution;
}

} // namespace pw::maze
