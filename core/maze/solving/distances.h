// How far each state of a maze is from the entrance and from the goal, and by how many shortest ways.
#pragma once

#include "core/common/outcome.h"
#include "core/maze/solving/lattice.h"

namespace pw::maze {

/// Far enough that the sum of two is still longer than any route, and still an int.
inline constexpr int kUnreached = 1 << 29;

/// A breadth-first search. It is incomplete when stopped.
struct Flood {
    std::vector<int> moves; ///< For each state.
    std::vector<StateId> order;

    bool reaches(StateId id) const { return moves[id] != kUnreached; }
};

/// The forced first move counts.
Flood floodFromEntrance(const Lattice& lattice, const Control& control);
Flood floodFromGoal(const Lattice& lattice, const Control& control);
/// For each state, the number of shortest ways to it from where the flood began.
std::vector<Count> waysFromEntrance(const Lattice& lattice, const Flood& flood);
std::vector<Count> waysFromGoal(const Lattice& lattice, const Flood& flood);

struct Shortest {
    int moves = kUnreached;
    Count routes = 0;
};

Shortest shortestIn(const Lattice& lattice, const Flood& fromEntrance, const std::vector<Count>& ways);

} // namespace pw::maze
