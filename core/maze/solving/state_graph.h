// A maze as a graph of numbered states in flat arrays, which is what the searches run on.
#pragma once

#include "core/common/control.h"
#include "core/maze/maze.h"

#include <bit>

namespace pw::maze {

/// Each intersection has four consecutive ids, one for each heading. Intersections go column by column.
using StateId = int;

constexpr StateId idOf(State state, Size size) {
    return ((state.cell.column - 1) * size.rows + state.cell.row - 1) * 4 + static_cast<int>(state.heading);
}

constexpr State stateOf(StateId id, Size size) {
    return {{id / 4 % size.rows + 1, id / 4 / size.rows + 1}, static_cast<Heading>(id % 4)};
}

/// Along the arrows, or against them.
enum class Direction : std::uint8_t { Forward, Backward };

/// Searches poll their Control once in this many states.
inline constexpr std::size_t kPollInterval = 4096;

class StateGraph {
public:
    static constexpr int kPatterns = 32;

    /// Leaves out the arrows that cannot be used: those off the grid, and those out of the goal.
    explicit StateGraph(const Maze& maze);
    /// The graph of the same grid with every arrow present.
    static StateGraph withEveryArrow(Maze maze);
    /// The maze, with this graph's arrows as well as its own.
    Maze addedTo(Maze maze) const;

    int states() const { return size_.cells() * 4; }
    bool atGoal(StateId id) const { return id >> 2 == goal_; }
    bool allows(StateId id, Turn turn) const { return (signs_[id >> 2] & bitOf(headingOf(id), turn)) != 0; }

    /// Where the forced first move ends, unless that is off the grid.
    std::optional<StateId> first() const { return first_; }
    std::array<StateId, 4> goalStates() const { return {goal_ * 4, goal_ * 4 + 1, goal_ * 4 + 2, goal_ * 4 + 3}; }

    /// The arrow must be one that can be used.
    void set(StateId id, Turn turn, bool allowed) {
        const Signs bit = bitOf(headingOf(id), turn);
        signs_[id >> 2] = static_cast<Signs>(allowed ? signs_[id >> 2] | bit : signs_[id >> 2] & ~bit);
    }

    /// `to` must be one move on from `from`.
    static Turn turnInto(StateId from, StateId to) { return static_cast<Turn>((to - from + 1) & 3); }

    int outDegree(StateId id) const { return std::popcount(static_cast<unsigned>(patternOf(id) / 4)); }
    int inDegree(StateId id) const {
        int ways = 0;
        forEachPredecessor(id, [&ways](StateId) { ++ways; });
        return ways;
    }

    StateId next(StateId id, Turn turn) const {
        const auto heading = static_cast<int>(turned(headingOf(id), turn));
        return ((id >> 2) + stride_[heading]) * 4 + heading;
    }

    /// A state's heading and its three arrows, as a number below kPatterns. Equal patterns have equal strides.
    int patternOf(StateId id) const { return ((signs_[id >> 2] >> 3 * (id & 3)) & 7) * 4 + (id & 3); }

    /// What `turn` adds to the number of a state with this pattern, or 0 where it is barred.
    int strideOf(int pattern, Turn turn) const {
        const StateId id = pattern & 3;
        return (pattern / 4 & bitOf(Heading{}, turn)) != 0 ? next(id, turn) - id : 0;
    }

    /// Starts loading what is needed to leave `id`: its signs, and the bytes of `perState` for the columns beside it.
    void prefetch(StateId id, const std::uint8_t* perState) const {
        __builtin_prefetch(&signs_[id >> 2]);
        __builtin_prefetch(perState + std::max(id - 4 * size_.rows, 0));
        __builtin_prefetch(perState + std::min(id + 4 * size_.rows, states() - 1));
    }

    /// The state from which `turn` would lead to `id`. The intersection behind `id` must be on the grid.
    StateId previous(StateId id, Turn turn) const {
        const auto undone = static_cast<Turn>(2 - static_cast<int>(turn));
        return (id / 4 - stride_[id % 4]) * 4 + static_cast<int>(turned(headingOf(id), undone));
    }

    template <typename Visit>
    void forEachSuccessor(StateId id, Visit visit) const {
        for (const Turn turn : kTurns) {
            if (allows(id, turn)) {
                visit(next(id, turn));
            }
        }
    }

    template <typename Visit>
    void forEachPredecessor(StateId id, Visit visit) const {
        // Stepping back past the end of a column lands in its neighbour, but no arrow there points this way.
        const int behind = id / 4 - stride_[id % 4];
        if (behind < 0 || behind >= size_.cells()) {
            return;
        }
        for (const Turn turn : kTurns) {
            if (allows(previous(id, turn), turn)) {
                visit(previous(id, turn));
            }
        }
    }

    template <typename Visit>
    void forEachNeighbour(StateId id, Direction direction, Visit visit) const {
        direction == Direction::Forward ? forEachSuccessor(id, visit) : forEachPredecessor(id, visit);
    }

private:
    static Heading headingOf(StateId id) { return static_cast<Heading>(id & 3); }

    Size size_;
    int goal_;
    std::optional<StateId> first_;
    std::array<int, 4> stride_;
    std::vector<Signs> signs_;
};

} // namespace pw::maze
