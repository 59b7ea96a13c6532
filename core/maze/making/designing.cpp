#include "core/common/messages.h"
#include "core/maze/making/making.h"
#include "core/maze/solving/distances.h"

#include <cmath>
#include <set>

namespace pw::maze {
namespace {

/// An arrow's effect follows from the distances at its ends, unless every shortest route takes it.
class ArrowEvaluator {
public:
    ArrowEvaluator(const Maze& maze, const Control& control)
        : graph_(maze),
          fullGraph_(StateGraph::withEveryArrow(maze)),
          forward_(findDistances(graph_, Direction::Forward, control)),
          backward_(findDistances(graph_, Direction::Backward, control)),
          waysTo_(countWays(graph_, forward_)),
          waysFrom_(countWays(graph_, backward_)),
          now_(shortestIn(graph_, forward_, waysTo_)) {}

    const Shortest& now() const { return now_; }
    int states() const { return graph_.states(); }
    bool isReachable(StateId id, Turn turn) const { return fullGraph_.allows(id, turn) && forward_.reaches(id); }

    /// Where a new arrow leads, if no route gets there yet.
    std::optional<StateId> newlyReached(StateId id, Turn turn) const {
        return isReachable(id, turn) && !forward_.reaches(graph_.next(id, turn)) ? std::optional(graph_.next(id, turn))
                                                                                 : std::nullopt;
    }

    /// Nothing when it takes a search to tell.
    std::optional<Shortest> afterToggling(StateId id, Turn turn) const {
        if (!isReachable(id, turn)) {
            return now_;
        }
        const StateId next = graph_.next(id, turn);
        const int moves = forward_.moves[id] + 1 + backward_.moves[next];
        if (moves > now_.moves) {
            return now_;
        }
        const Count through = waysFrom_[next] > kMaxCount / waysTo_[id] ? kMaxCount : waysTo_[id] * waysFrom_[next];
        if (!graph_.allows(id, turn)) {
            return Shortest{moves, saturatingSum(moves == now_.moves ? now_.routes : 0, through)};
        }
        const Count left = now_.routes - through;
        return left > 1 || (left == 1 && now_.routes < kMaxCount) ? std::optional(Shortest{moves, left}) : std::nullopt;
    }

    Shortest searchWithout(StateId id, Turn turn, const Control& control) {
        graph_.set(id, turn, false);
        const Distances distances = findDistances(graph_, Direction::Forward, control);
        const Shortest shortest = shortestIn(graph_, distances, countWays(graph_, distances));
        graph_.set(id, turn, true);
        return shortest;
    }

private:
    StateGraph graph_;
    StateGraph fullGraph_;
    Distances forward_;
    Distances backward_;
    std::vector<Count> waysTo_;
    std::vector<Count> waysFrom_;
    Shortest now_;
};

/// A route that must be the only shortest one after an edit.
class KeptRoute {
public:
    KeptRoute(const Maze& maze, const Route& route) : moves_(static_cast<int>(route.size()) - 1) {
        broken_ = route.front() != maze.entrance->cell || route.back() != maze.goal ||
                  route[1] != ahead(route.front(), maze.entrance->heading) ||
                  !std::ranges::all_of(route, [&](Cell cell) { return maze.size().contains(cell); });
        for (int index = 1; index < moves_ && !broken_; ++index) {
            const Heading heading = *headingBetween(route[index - 1], route[index]);
            const Arrow arrow{{route[index], heading},
                              *turnBetween(heading, *headingBetween(route[index], route[index + 1]))};
            arrows_.emplace(idOf(arrow.arrival, maze.size()), arrow.turn);
            missing_ += maze.has(arrow) ? 0 : 1;
        }
    }

    int moves() const { return moves_; }
    /// How many of its arrows the maze lacks once this one is added or removed. Nothing if no arrow can mend it.
    std::optional<int> missingAfter(StateId id, Turn turn, bool adds) const {
        return broken_ ? std::nullopt : std::optional(missing_ + (!arrows_.contains({id, turn}) ? 0 : adds ? -1 : 1));
    }

private:
    int moves_;
    bool broken_ = false;
    int missing_ = 0;
    std::set<std::pair<StateId, Turn>> arrows_;
};

Suggestion suggestionOf(Maze maze, Arrow arrow, int moves, bool changesRoute) {
    const bool adds = !maze.has(arrow);
    maze.set(arrow, adds);
    const std::string arriving = directionOf(arrow.arrival.heading);
    const std::string label = arrow.turn == Turn::Forward
                                  ? msg("straight {}", arriving)
                                  : msg("{}, then {}", arriving, directionOf(follow(arrow).heading));
    const std::string cell = toText(arrow.arrival.cell);
    return {adds ? msg("add \"{}\" at {}", label, cell) : msg("remove \"{}\" at {}", label, cell),
            changesRoute ? msgPlural("one shortest route, of {0} move", "one shortest route, of {0} moves", moves)
                         : msgPlural("the same route, of {0} move", "the same route, of {0} moves", moves),
            AnyValue::of(std::move(maze)),
            {arrow.arrival.cell}};
}

} // namespace

bool suggestArrows(const Maze& maze, SuggestionList& list, const Control& control) {
    constexpr std::int64_t kSearchedStates = 100'000'000;
    ArrowEvaluator evaluator(maze, control.part(0, 0.05));
    const auto* route = list.options().keep.find<Route>();
    const auto kept = route != nullptr ? std::optional(KeptRoute(maze, *route)) : std::nullopt;
    // How far an edit leaves the maze from having one shortest route, which must be the kept one. 0 if it has.
    const auto distanceOf = [&](StateId id, Turn turn, Shortest after) -> std::optional<double> {
        const double rivals = std::log2(std::max<double>(1, static_cast<double>(after.routes)));
        if (kept) {
            const auto missing = kept->missingAfter(id, turn, !maze.has({stateOf(id, maze.size()), turn}));
            return missing
                       ? std::optional(*missing > 0 ? 1000.0 * *missing : kept->moves() - after.moves + rivals / 100)
                       : std::nullopt;
        }
        if (after.routes > 0) {
            return rivals;
        }
        const std::optional<StateId> reached = evaluator.newlyReached(id, turn);
        const Cell cell = stateOf(reached.value_or(id), maze.size()).cell;
        return reached ? std::optional(100.0 + std::abs(cell.row - maze.goal->row) +
                                       std::abs(cell.column - maze.goal->column))
                       : std::nullopt;
    };
    const auto offer = [&](StateId id, Turn turn, Shortest after) {
        const bool changesRoute = !kept && (evaluator.now().routes != 1 || after.moves != evaluator.now().moves);
        const auto make = [&] {
            return suggestionOf(maze, {stateOf(id, maze.size()), turn}, after.moves, changesRoute);
        };
        if (after.routes != 1 && list.nearMisses() == nullptr) {
            return;
        }
        if (const std::optional<double> distance = distanceOf(id, turn, after); distance == 0) {
            // Among routes of equal length, an arrow that cannot be reached comes last.
            list.add(after.moves + (evaluator.isReachable(id, turn) ? 0.5 : 0), make);
        } else if (distance && list.nearMisses() != nullptr) {
            list.nearMisses()->add(-*distance, make);
        }
    };
    std::vector<std::pair<StateId, Turn>> unclear;
    for (StateId id = 0; id < evaluator.states(); ++id) {
        if (id % kPollInterval == 0 && control.stopped()) {
            return false;
        }
        for (const Turn turn : kTurns) {
            if (const std::optional<Shortest> after = evaluator.afterToggling(id, turn)) {
                offer(id, turn, *after);
            } else {
                unclear.emplace_back(id, turn);
            }
        }
    }
    const auto searches = std::min<std::int64_t>(std::ssize(unclear), kSearchedStates / evaluator.states());
    for (std::int64_t index = 0; index < searches; ++index) {
        list.reportIfChanged();
        control.report(0.05 + 0.95 * static_cast<double>(index) / static_cast<double>(searches));
        const auto [id, turn] = unclear[index * std::ssize(unclear) / searches];
        const Shortest after = evaluator.searchWithout(id, turn, control.quiet());
        if (control.stopped()) {
            return false;
        }
        offer(id, turn, after);
    }
    // Listing a maze costs about as much as this many searches of it.
    constexpr std::int64_t kSearchesToList = 2000;
    list.setEffort(static_cast<double>((searches + kSearchesToList) * evaluator.states()) / kSearchedStates);
    return searches == std::ssize(unclear);
}

Completion completeWithDecoys(const Maze& maze, const Request& request, const Control& control) {
    const Study before = study(maze, control.quiet());
    if (before.status == Status::Stopped) {
        return {};
    }
    if (before.shortestRoutes != 1) {
        throw Error(before.shortestRoutes == 0 ? msg("decoys go round one shortest route, and this maze has none; the "
                                                     "suggestions show which arrows would leave one")
                                               : msg("decoys go round one shortest route, and this maze has several; "
                                                     "the suggestions show which arrows would leave one"));
    }
    Random random(request.seed);
    const int attempts = std::clamp(100'000 / maze.size().cells(), 1, 600);
    Maze best = maze;
    Study bestStudy = before;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        control.report(static_cast<double>(attempt) / attempts);
        Maze decoyed = withDecoys(maze, {.holes = true}, random, control.quiet());
        Study found = study(decoyed, control.quiet());
        if (control.stopped()) {
            break;
        }
        if (best == maze || deceptionOf(found) > deceptionOf(bestStudy)) {
            best = std::move(decoyed);
            bestStudy = std::move(found);
        }
    }
    if (best == maze) {
        return control.stopped() ? Completion() : throw Error(msg("there is no room for another decoy"));
    }
    Completion completion{AnyValue::of(best)};
    for (int column = 1; column <= maze.size().columns; ++column) {
        for (int row = 1; row <= maze.size().rows; ++row) {
            if (best.signs.at({row, column}) != maze.signs.at({row, column})) {
                completion.added.push_back({row, column});
            }
        }
    }
    const int decisions = bestStudy.forwardDecisions;
    completion.outcome =
        msgPlural("the same {0} move, with {1}", "the same {0} moves, with {1}", bestStudy.route.size() - 1,
                  msgPlural("{0} decision forward and {1} backward", "{0} decisions forward and {1} backward",
                            decisions, grouped(bestStudy.backwardDecisions)));
    return completion;
}

} // namespace pw::maze
