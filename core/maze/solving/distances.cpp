#include "core/maze/solving/distances.h"

#include "core/common/memory.h"

namespace pw::maze {

Distances findDistances(const StateGraph& graph, Direction direction, const Control& control) {
    Distances result{direction, largeTable<int>(graph.states(), kUnreached), {}};
    reserveLarge(result.order, graph.states());
    const auto reach = [&result](StateId id, int moves) {
        if (!result.reaches(id)) {
            result.moves[id] = moves;
            result.order.push_back(id);
        }
    };
    if (direction == Direction::Backward) {
        std::ranges::for_each(graph.goalStates(), [&](StateId end) { reach(end, 0); });
    } else if (graph.first()) {
        reach(*graph.first(), 1);
    }
    for (std::size_t head = 0; head < result.order.size(); ++head) {
        if (head % kPollInterval == 0) {
            if (control.stopped()) {
                break;
            }
            control.report(static_cast<double>(head) / graph.states());
        }
        const StateId id = result.order[head];
        graph.forEachNeighbour(id, direction, [&](StateId next) { reach(next, result.moves[id] + 1); });
    }
    return result;
}

std::vector<Count> countWays(const StateGraph& graph, const Distances& found) {
    std::vector<Count> ways(found.moves.size());
    for (const StateId id : found.order) {
        ways[id] = std::max<Count>(ways[id], 1); // Only a source has had none added by now.
        graph.forEachNeighbour(id, found.direction, [&](StateId next) {
            if (found.moves[next] == found.moves[id] + 1) {
                ways[next] = saturatingSum(ways[next], ways[id]);
            }
        });
    }
    return ways;
}

Shortest shortestIn(const StateGraph& graph, const Distances& fromEntrance, const std::vector<Count>& ways) {
    Shortest shortest;
    for (const StateId end : graph.goalStates()) {
        if (const int moves = fromEntrance.moves[end]; moves <= shortest.moves) {
            shortest = {moves, saturatingSum(moves == shortest.moves ? shortest.routes : 0, ways[end])};
        }
    }
    return shortest;
}

} // namespace pw::maze
