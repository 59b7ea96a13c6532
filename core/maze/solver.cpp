#include "core/maze/solver.h"

#include "core/common/error.h"
#include "core/common/memory.h"
#include "core/common/messages.h"
#include "core/maze/solving/state_graph.h"

#include <utility>

namespace pw::maze {
namespace {

void requireEnds(const Maze& maze) {
    if (const std::optional<std::string> reason = whyIncomplete(maze)) {
        throw Error(*reason);
    }
    if (!maze.size().contains(maze.entrance->cell) || !maze.size().contains(*maze.goal)) {
        throw Error(msg("the entrance and the goal must be within the maze"));
    }
}

} // namespace

Solution solveFrom(const Maze& maze, State arrival, const Control& control) {
    requireEnds(maze);
    const Size size = maze.size();
    if (!size.contains(arrival.cell)) {
        return {Status::Unsolvable};
    }
    const StateGraph graph(maze);
    const StateId start = idOf(arrival, size);
    // The turn that first reached a state is all it takes to walk back from it.
    constexpr std::uint8_t kUnseen = 0;
    const auto markOf = [](Turn turn) { return static_cast<std::uint8_t>(static_cast<int>(turn) + 1); };
    std::vector<std::uint8_t> marks = largeTable(graph.states(), kUnseen);
    std::uint8_t* const reachedBy = marks.data();
    std::vector<StateId> waiting;
    StateId* queue = &waiting.emplace_back(start);
    const Ties ties = maze.ties;
    // Branches on the signs would be mispredicted, so a table replaces them: a forbidden turn has stride 0.
    std::array<std::array<int, kTurns.size()>, StateGraph::kPatterns> strides{};
    for (int pattern = 0; pattern < StateGraph::kPatterns; ++pattern) {
        std::ranges::transform(ties, strides[pattern].begin(),
                               [&](Turn turn) { return graph.strideOf(pattern, turn); });
    }
    reachedBy[start] = markOf(Turn::Forward);

    const std::size_t stretch = std::min<std::size_t>(kPollInterval, graph.states());
    for (std::size_t head = 0, tail = 1, done = 0; head < tail; ++head, ++done) {
        if (done % kPollInterval == 0) {
            if (control.stopped()) {
                return {Status::Stopped};
            }
            control.report(static_cast<double>(done) / graph.states());
            // Dropping what has been visited keeps the queue small enough for the cache.
            if (2 * head > tail) {
                waiting.erase(waiting.begin(), waiting.begin() + static_cast<std::ptrdiff_t>(head));
                tail -= std::exchange(head, 0);
            }
            waiting.resize(tail + kTurns.size() * stretch + 1);
            queue = waiting.data();
        }
        // A large maze does not fit in the cache, but the queue says what will be needed soon.
        constexpr std::size_t kLookAhead = 12;
        const StateId soon = queue[std::min(head + kLookAhead, tail - 1)];
        graph.prefetch(soon, reachedBy);
        StateId id = queue[head];
        if (graph.atGoal(id)) {
            Route route{*maze.goal};
            while (id != start) {
                id = graph.previous(id, static_cast<Turn>(reachedBy[id] - 1));
                route.push_back(stateOf(id, size).cell);
            }
            std::ranges::reverse(route);
            return {Status::Solved, std::move(route)};
        }
        const auto& steps = strides[graph.patternOf(id)];
#pragma GCC unroll 3
        for (std::size_t way = 0; way < steps.size(); ++way) {
            const StateId next = id + steps[way];
            const auto fresh = static_cast<std::uint8_t>(reachedBy[next] == kUnseen);
            reachedBy[next] |= static_cast<std::uint8_t>(fresh * markOf(ties[way]));
            queue[tail] = next;
            tail += fresh;
        }
    }
    return {Status::Unsolvable};
}

Solution solve(const Maze& maze, const Control& control) {
    requireEnds(maze);
    Solution solution = solveFrom(maze, follow({*maze.entrance, Turn::Forward}), control);
    if (solution.status == Status::Solved) {
        solution.route.insert(solution.route.begin(), maze.entrance->cell);
    }
    return solution;
}

} // namespace pw::maze
