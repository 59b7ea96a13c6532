// A designer's measures of a maze, all from one search forward and one backward.
#include "core/common/memory.h"
#include "core/maze/solver.h"
#include "core/maze/solving/distances.h"

#include <cmath>

namespace pw::maze {
namespace {

class Analyzer {
public:
    Analyzer(const Maze& maze, const Control& control)
        : size_(maze.size()),
          graph_(maze),
          forward_(findDistances(graph_, Direction::Forward, control.part(0, 0.5))),
          toGoal_(findDistances(graph_, Direction::Backward, control.part(0.5, 1)).moves) {}

    void markHoles(Study& study) const {
        study.marks = largeTable<Marks>(graph_.states());
        for (StateId id = 0; id < graph_.states(); ++id) {
            Marks& marks = study.marks[id];
            marks.reachable = forward_.reaches(id);
            // An unreachable arrival at the goal does not count as a white hole.
            marks.leadsToGoal = toGoal_[id] != kUnreached && (marks.reachable || !graph_.atGoal(id));
            study.blackHoles += marks.blackHole() ? 1 : 0;
            study.whiteHoles += marks.whiteHole() ? 1 : 0;
        }
    }

    void countShortestRoutes(Study& study) const {
        std::vector<Count> ways = largeTable<Count>(graph_.states());
        ways[forward_.order.front()] = 1;
        for (const StateId id : forward_.order) {
            if (ways[id] == 0) {
                continue;
            }
            study.marks[id].onShortestRoute = true;
            if (graph_.atGoal(id)) {
                study.shortestRoutes = saturatingSum(study.shortestRoutes, ways[id]);
            }
            graph_.forEachSuccessor(id, [&](StateId next) {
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
            const int outDegree = graph_.outDegree(id);
            const int inDegree = graph_.inDegree(id);
            graph_.forEachSuccessor(id, [&](StateId next) {
                const bool recoverable = toGoal_[next] != kUnreached;
                // After a black hole, the player has to start again.
                const int cost = recoverable ? 1 + toGoal_[next] - toGoal_[id] : move + 1;
                effort += std::log2(1 + cost);
                if (recoverable && cost > 0) {
                    totalCost += cost;
                    ++detours;
                }
            });
            study.marks[id].onRoute = true;
            study.marks[id].decision = outDegree > 1;
            study.forwardDecisions += outDegree > 1 ? 1 : 0;
            study.backwardDecisions += inDegree > 1 ? 1 : 0;
            study.forcedFromGoal = inDegree > 1 ? 0 : study.forcedFromGoal + 1;
            study.longestForcedRun = std::max(study.longestForcedRun, study.forcedFromGoal);
        }
        study.wrongTurnCost = detours > 0 ? std::optional(totalCost / detours) : std::nullopt;
        study.difficulty = std::round(effort * 10) / 100;
    }

    void findShortcuts(const Maze& maze, Study& study) const {
        const StateGraph fullGraph = StateGraph::withEveryArrow(maze);
        const auto moves = static_cast<int>(study.route.size()) - 1;
        study.shortcuts.resize(size_.cells());
        for (StateId id = 0; id < graph_.states(); ++id) {
            for (const Turn turn : kTurns) {
                if (fullGraph.allows(id, turn) && !graph_.allows(id, turn) &&
                    forward_.moves[id] + 1 + toGoal_[graph_.next(id, turn)] <= moves) {
                    study.shortcuts[id / 4] |= bitOf(static_cast<Heading>(id % 4), turn);
                }
            }
        }
    }

    void findRepairs(Study& study) const {
        for (const StateId id : forward_.order) {
            for (const Turn turn : kTurns) {
                const Arrow arrow{stateOf(id, size_), turn};
                if (size_.contains(follow(arrow).cell) && toGoal_[graph_.next(id, turn)] != kUnreached) {
                    study.repairs.push_back({arrow, forward_.moves[id] + 1 + toGoal_[graph_.next(id, turn)]});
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
    StateGraph graph_;
    Distances forward_;
    std::vector<int> toGoal_;
};

} // namespace

Marks Study::at(State state) const {
    return marks.empty() ? Marks() : marks[idOf(state, size)];
}

Signs Study::shortcutsAt(Cell cell) const {
    return shortcuts.empty() ? Signs() : shortcuts[idOf({cell}, size) / 4];
}

std::span<const Marks> Study::ofColumn(int column) const {
    return std::span(marks).subspan(idOf({{1, column}}, size), kHeadings.size() * size.rows);
}

Study study(const Maze& maze, const Control& control) {
    Solution solution = solve(maze, control.part(0, 0.3));
    const Analyzer analyzer(maze, control.part(0.3, 0.9));
    if (solution.status == Status::Stopped || control.stopped()) {
        return {};
    }
    Study result{.status = solution.status, .route = std::move(solution.route), .size = maze.size()};
    analyzer.markHoles(result);
    if (result.status == Status::Solved) {
        analyzer.countShortestRoutes(result);
        analyzer.walkRoute(result);
        analyzer.findShortcuts(maze, result);
    } else {
        analyzer.findRepairs(result);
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
