// How far each state of a maze is from the entrance and from the goal, and by how many shortest ways.
#pragma once

#include "core/common/outcome.h"
#include "core/maze/solving/state_graph.h"

namespace pw::maze {

/// Far enough that the sum of two is still longer than any route, and still an int.
inline constexpr int kUnreached = 1 << 29;

/// The result of a breadth-first search. It is incomplete when stopped.
struct Distances {
    Direction direction;
    std::vector<int> moves; ///< For each state.
    std::vector<StateId> order;

    bool reaches(StateId id) const { return moves[id] != kUnreached; }
};

/// Searches forward from the entrance, counting the forced first move, or backward from the goal.
Distances findDistances(const StateGraph& graph, Direction direction, const Control& control);
/// For each state, the number of shortest ways to it from where the search began.
std::vector<Count> countWays(const StateGraph& graph, const Distances& found);

struct Shortest {
    int moves = kUnreached;
    Count routes = 0;
};

Shortest shortestIn(const StateGraph& graph, const Distances& fromEntrance, const std::vector<Count>& ways);

} // namespace pw::maze
