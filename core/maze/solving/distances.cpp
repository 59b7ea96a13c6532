#include "core/maze/solving/distances.h"

#include "core/common/memory.h"

namespace pw::maze {
namespace {

/// Breadth-first from `sources`, through `neighbours(id, visit)`.
template <typename Neighbours>
Flood flood(const Lattice& lattice, const std::vector<StateId>& sources, int startingMoves, const Control& control,
            Neighbours neighbours) {
    Flood result{largeTable<int>(lattice.states(), kUnreached), {}};
    reserveLarge(result.order, lattice.states());
    result.order.assign(sources.begin(), sources.end());
    for (const StateId source : result.order) {
        result.moves[source] = startingMoves;
    }
    for (std::size_t head = 0; head < result.order.size(); ++head) {
        if (head % kPollInterval == 0) {
            if (control.stopped()) {
                break;
            }
            control.report(static_cast<double>(head) / lattice.states());
        }
        const StateId id = result.order[head];
        neighbours(id, [&](StateId next) {
            if (!result.reaches(next)) {
                result.moves[next] = result.moves[id] + 1;
                result.order.push_back(next);
            }
        });
    }
    return result;
}

template <typename Neighbours>
std::vector<Count> countWays(const Flood& found, Neighbours neighbours) {
    std::vector<Count> ways(found.moves.size());
    for (const StateId id : found.order) {
        ways[id] = std::max<Count>(ways[id], 1); // Only a source has had none added by now.
        neighbours(id, [&](StateId next) {
            if (found.moves[next] == found.moves[id] + 1) {
                ways[next] = saturatingSum(ways[next], ways[id]);
            }
        });
    }
    return ways;
}

} // namespace

Flood floodFromEntrance(const Lattice& lattice, const Control& control) {
    return flood(lattice, lattice.first() ? std::vector{*lattice.first()} : std::vector<StateId>(), 1, control,
                 [&](StateId id, auto visit) { lattice.forEachWayOn(id, visit); });
}

Flood floodFromGoal(const Lattice& lattice, const Control& control) {
    const std::array ends = lattice.goalStates();
    return flood(lattice, {ends.begin(), ends.end()}, 0, control,
                 [&](StateId id, auto visit) { lattice.forEachWayIn(id, visit); });
}

std::vector<Count> waysFromEntrance(const Lattice& lattice, const Flood& flood) {
    return countWays(flood, [&](StateId id, auto visit) { lattice.forEachWayOn(id, visit); });
}

std::vector<Count> waysFromGoal(const Lattice& lattice, const Flood& flood) {
    return countWays(flood, [&](StateId id, auto visit) { lattice.forEachWayIn(id, visit); });
}

Shortest shortestIn(const Lattice& lattice, const Flood& fromEntrance, const std::vector<Count>& ways) {
    Shortest shortest;
    for (const StateId end : lattice.goalStates()) {
        if (const int moves = fromEntrance.moves[end]; moves <= shortest.moves) {
            shortest = {moves, saturatingSum(moves == shortest.moves ? shortest.routes : 0, ways[end])};
        }
    }
    return shortest;
}

} // namespace pw::maze
