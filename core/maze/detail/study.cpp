// A designer's measures of a maze, all from one search forward and one backward.
#include "core/maze/detail/lattice.h"
#include "core/maze/solver.h"

#include <cmath>

namespace pw::maze {
namespace {

constexpr int kUnreached = -1;

struct Flood {
    std::vector<int> distance;
    std::vector<StateId> order;
};

/// Breadth-first from `sources`, through `neighbours(id, visit)`. Incomplete when stopped.
template <typename Neighbours>
Flood flood(const Lattice& lattice, std::vector<StateId> sources, const Control& control, Neighbours neighbours) {
    Flood result{std::vector<int>(lattice.states(), kUnreached), std::move(sources)};
    for (const StateId source : result.order) {
        result.distance[source] = 0;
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
            if (result.distance[next] == kUnreached) {
                result.distance[next] = result.distance[id] + 1;
                result.order.push_back(next);
            }
        });
    }
    return result;
}

class Surveyor {
public:
    Surveyor(const Maze& maze, const Control& control) : size_(maze.size()), lattice_(maze) {
        std::vector<StateId> starts;
        if (const State first = follow({*maze.entrance, Turn::Forward}); size_.contains(first.cell)) {
            starts.push_back(idOf(first, size_));
        }
        std::vector<StateId> ends;
        ends.reserve(kHeadings.size());
        for (const Heading heading : kHeadings) {
            ends.push_back(idOf({*maze.goal, heading}, size_));
        }
        forward_ = flood(lattice_, starts, control.part(0, 0.5),
                         [this](StateId id, auto visit) { lattice_.forEachWayOn(id, visit); });
        toGoal_ = flood(lattice_, ends, control.part(0.5, 1), [this](StateId id, auto visit) {
                      lattice_.forEachWayIn(id, visit);
                  }).distance;
    }

    void markHoles(Study& study) const {
        study.marks.resize(lattice_.states());
        for (StateId id = 0; id < lattice_.states(); ++id) {
            Marks& marks = study.marks[id];
            marks.reachable = forward_.distance[id] != kUnreached;
            // An approach to the goal that nobody can take lures nobody either.
            marks.leadsToGoal = toGoal_[id] != kUnreached && (marks.reachable || !lattice_.atGoal(id));
            study.blackHoles += marks.blackHole() ? 1 : 0;
            study.whiteHoles += marks.whiteHole() ? 1 : 0;
        }
    }

    void countShortestRoutes(Study& study) const {
        std::vector<Count> ways(lattice_.states());
        ways[forward_.order.front()] = 1;
        for (const StateId id : forward_.order) {
            if (ways[id] == 0) {
                continue;
            }
            study.marks[id].onShortestRoute = true;
            if (lattice_.atGoal(id)) {
                study.shortestRoutes = saturatingSum(study.shortestRoutes, ways[id]);
            }
            lattice_.forEachWayOn(id, [&](StateId next) {
                if (toGoal_[next] == toGoal_[id] - 1) {
                    ways[next] = saturatingSum(ways[next], ways[id]);
                }
            });
        }
    }

    void walkRoute(Study& study) const {
        const auto moves = static_cast<int>(study.route.size()) - 1;
        double effort = moves;
        double totalCost = 0;
        int detours = 0;
        for (int move = 1; move <= moves; ++move) {
            const StateId id =
                idOf({study.route[move], *headingBetween(study.route[move - 1], study.route[move])}, size_);
            int waysOn = 0;
            int waysIn = 0;
            lattice_.forEachWayIn(id, [&](StateId) { ++waysIn; });
            lattice_.forEachWayOn(id, [&](StateId next) {
                ++waysOn;
                const bool recoverable = toGoal_[next] != kUnreached;
                // After a black hole, the way on is to start again.
                const int cost = recoverable ? 1 + toGoal_[next] - toGoal_[id] : move + 1;
                effort += std::log2(1 + cost);
                if (recoverable && cost > 0) {
                    totalCost += cost;
                    ++detours;
                }
            });
            study.marks[id].onRoute = true;
            study.marks[id].decision = waysOn > 1;
            study.forwardDecisions += waysOn > 1 ? 1 : 0;
            study.backwardDecisions += waysIn > 1 ? 1 : 0;
        }
        study.wrongTurnCost = detours > 0 ? std::optional(totalCost / detours) : std::nullopt;
        study.difficulty = std::round(effort * 10) / 100;
    }

    void findRepairs(Study& study) const {
        for (const StateId id : forward_.order) {
            for (const Turn turn : kTurns) {
                const Arrow arrow{stateOf(id, size_), turn};
                if (size_.contains(follow(arrow).cell) && toGoal_[lattice_.next(id, turn)] != kUnreached) {
                    study.repairs.push_back({arrow, forward_.distance[id] + 2 + toGoal_[lattice_.next(id, turn)]});
                }
            }
        }
        study.repairCount = static_cast<int>(study.repairs.size());
        std::ranges::stable_sort(study.repairs, std::greater(), &Repair::moves);
        study.repairs.resize(std::min(study.repairCount, kListedRepairs));
        study.repairs.shrink_to_fit();
    }

private:
    Size size_;
    Lattice lattice_;
    Flood forward_;
    std::vector<int> toGoal_;
};

} // namespace

Marks Study::at(State state) const {
    return marks.empty() ? Marks() : marks[idOf(state, size)];
}

std::span<const Marks> Study::ofColumn(int column) const {
    return std::span(marks).subspan(idOf({{1, column}}, size), kHeadings.size() * size.rows);
}

Study study(const Maze& maze, const Control& control) {
    Solution solution = solve(maze, control.part(0, 0.3));
    const Surveyor surveyor(maze, control.part(0.3, 0.9));
    if (solution.status == Status::Stopped || control.stopped()) {
        return {};
    }
    Study result{.status = solution.status, .route = std::move(solution.route), .size = maze.size()};
    surveyor.markHoles(result);
    if (result.status == Status::Solved) {
        surveyor.countShortestRoutes(result);
        surveyor.walkRoute(result);
    } else {
        surveyor.findRepairs(result);
    }
    return result;
}

Difficulty levelOf(Size size, double difficulty) {
    // In effort for each intersection, so that every size has mazes of every level.
    constexpr std::array kThresholds{1.9, 3.1, 4.3};
    const double density = difficulty * 10 / size.cells();
    return static_cast<Difficulty>(std::ranges::upper_bound(kThresholds, density) - kThresholds.begin());
}

} // namespace pw::maze
