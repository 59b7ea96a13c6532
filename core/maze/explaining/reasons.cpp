// Explanations and hints, from how far each state is from the goal.
#include "core/common/messages.h"
#include "core/maze/adapter/game.h"
#include "core/maze/explaining/marks.h"
#include "core/maze/solving/distances.h"

namespace pw::maze {
namespace {

constexpr std::size_t kMaxMarkedLanes = 300;
constexpr std::size_t kMaxChoices = 100;

/// The state after each move.
std::vector<State> statesOf(const Route& route) {
    std::vector<State> states;
    for (std::size_t move = 1; move < route.size(); ++move) {
        states.push_back({route[move], *headingBetween(route[move - 1], route[move])});
    }
    return states;
}

struct Region {
    BoardMarks marks;
    int lanes = 0;
    int intersections = 0;
};

/// All that can be reached from these states, or that leads to them.
Region regionOf(const StateGraph& graph, Size size, std::vector<StateId> found, Direction direction,
                std::size_t most = std::numeric_limits<std::size_t>::max()) {
    std::vector<bool> seen(graph.states());
    std::vector<bool> touched(size.cells());
    std::ranges::for_each(found, [&](StateId id) { seen[id] = true; });
    Region region;
    for (std::size_t next = 0; next < std::min(found.size(), most); ++next) {
        const StateId id = found[next];
        const State state = stateOf(id, size);
        region.lanes += size.contains(cellBehind(state)) ? 1 : 0;
        if (!touched[id / 4] && ++region.intersections <= static_cast<int>(kMaxMarkedCells)) {
            region.marks.cells.push_back(state.cell);
        }
        touched[id / 4] = true;
        graph.forEachNeighbour(id, direction, [&](StateId other) {
            const State neighbour = stateOf(other, size);
            if (region.marks.moves.size() < kMaxMarkedLanes) {
                region.marks.moves.push_back(direction == Direction::Forward
                                                 ? laneMark(MarkedMove::Kind::Tried, neighbour, state)
                                                 : laneMark(MarkedMove::Kind::Tried, state, neighbour));
            }
            if (!seen[other]) {
                seen[other] = true;
                found.push_back(other);
            }
        });
    }
    // Part of a region would show a border that is not there.
    region.marks.cells =
        std::cmp_greater(region.intersections, kMaxMarkedCells) ? std::vector<Cell>() : markedCells(region.marks.cells);
    return region;
}

/// Why there is no route from an arrival: first forward, and then back from the goal.
std::vector<Reason> whyNoRoute(const Maze& maze, State arrival) {
    const Size size = maze.size();
    if (!size.contains(arrival.cell)) {
        return {{"dead-end", msg("The first move leaves the maze."), {{cellBehind(arrival)}}}};
    }
    const StateGraph graph(maze);
    Region reached = regionOf(graph, size, {idOf(arrival, size)}, Direction::Forward);
    const auto goalStates = graph.goalStates();
    Region leading = regionOf(graph, size, {goalStates.begin(), goalStates.end()}, Direction::Backward);
    const bool entered = !leading.marks.moves.empty();
    return {{"border",
             reached.lanes == 1 ? msg("Your line ends at {}: no arrow there goes on from heading {}.",
                                      toText(arrival.cell), directionOf(arrival.heading))
                                : msgPlural("Follow every line from {1}, and you reach only {0} intersection. None of "
                                            "those lines crosses its border, and the goal is outside it.",
                                            "Follow every line from {1}, and you reach only {0} intersections. None of "
                                            "those lines crosses their border, and the goal is outside it.",
                                            reached.intersections, toText(arrival.cell)),
             std::move(reached.marks)},
            {"border",
             entered ? msgPlural("Work back from the goal, and only {0} lane leads to it. No arrow joins it from "
                                 "another lane, and you cannot get onto it.",
                                 "Work back from the goal, and only {0} lanes lead to it. No arrow joins them from "
                                 "another lane, and you start on none of them.",
                                 leading.lanes)
                     : msg("No arrow leads into the goal."),
             std::move(leading.marks)}};
}

/// Compares the other exits of a state with those of a shortest route from it.
class Choices {
public:
    Choices(const Maze& maze, std::vector<State> route, const Control& control)
        : maze_(maze),
          graph_(maze),
          route_(std::move(route)),
          toGoal_(findDistances(graph_, Direction::Backward, control)),
          onRoute_(graph_.states()) {
        std::ranges::for_each(route_, [&](State state) { onRoute_[id(state)] = true; });
    }

    const StateGraph& graph() const { return graph_; }
    StateId id(State state) const { return idOf(state, maze_.size()); }
    int movesLeft(StateId state) const { return toGoal_.moves[state]; }

    /// A sentence for each exit of the route's state `index` that the route does not take.
    std::vector<Reason> otherExits(std::size_t index) const {
        std::vector<Reason> reasons;
        for (const Turn turn : kTurns) {
            if (const Arrow arrow{route_[index], turn}; maze_.has(arrow) && follow(arrow) != route_[index + 1]) {
                reasons.push_back(wrongTurn(arrow));
            }
        }
        return reasons;
    }

private:
    /// Follows `choose` from an arrow for as long as it gives a state, and returns the number of moves.
    template <typename Choose>
    int walk(Arrow arrow, BoardMarks& marks, Choose choose) const {
        int moves = 0;
        State before = arrow.arrival;
        for (std::optional<StateId> next = id(follow(arrow)); next; next = choose(*next, ++moves)) {
            const State state = stateOf(*next, maze_.size());
            if (marks.moves.size() < kMaxMarkedLanes) {
                marks.moves.push_back(laneMark(MarkedMove::Kind::Tried, state, before));
            }
            before = state;
        }
        marks.cells = {before.cell};
        return moves;
    }

    Reason wrongTurn(Arrow arrow) const {
        const State next = follow(arrow);
        const std::string way = directionOf(next.heading);
        if (!maze_.size().contains(next.cell)) {
            return {"dead-end", msg("Going {} leaves the maze.", way)};
        }
        BoardMarks marks;
        if (toGoal_.reaches(id(next))) {
            walk(arrow, marks, [&](StateId state, int /*moves*/) {
                std::optional<StateId> nearer;
                graph_.forEachSuccessor(
                    state, [&](StateId other) { nearer = movesLeft(other) < movesLeft(state) ? other : nearer; });
                return onRoute_[state] ? std::nullopt : nearer;
            });
            const int cost = movesLeft(id(next)) + 1 - movesLeft(id(arrow.arrival));
            return {"detour",
                    cost == 0 ? msg("Going {} is just as short.", way)
                              : msgPlural("Going {1} comes round to {2}, and wastes {0} move.",
                                          "Going {1} comes round to {2}, and wastes {0} moves.", cost, way,
                                          toText(marks.cells[0])),
                    std::move(marks)};
        }
        bool ends = false;
        const int moves = walk(arrow, marks, [&](StateId state, int soFar) {
            std::optional<StateId> onward;
            graph_.forEachSuccessor(state, [&](StateId other) { onward = other; });
            ends = !onward;
            return graph_.outDegree(state) == 1 && std::cmp_less(soFar, kMaxMarkedLanes) ? onward : std::nullopt;
        });
        if (ends) {
            return {"dead-end",
                    msgPlural("Going {1} ends at {2}, after {0} move.", "Going {1} ends at {2}, after {0} moves.",
                              moves, way, toText(marks.cells[0])),
                    std::move(marks)};
        }
        marks = regionOf(graph_, maze_.size(), {id(next)}, Direction::Forward, kMaxMarkedLanes).marks;
        marks.cells = {next.cell};
        marks.moves.insert(marks.moves.begin(), laneMark(MarkedMove::Kind::Tried, next, arrow.arrival));
        return {"dead-end", msg("Going {} leads only to dead ends and loops.", way), std::move(marks)};
    }

    const Maze& maze_;
    StateGraph graph_;
    std::vector<State> route_;
    Distances toGoal_;
    std::vector<bool> onRoute_;
};

/// Goes back along a shortest route, and says at each choice what the other exits would do.
class RouteReasons {
public:
    RouteReasons(const Maze& maze, const Route& route, const Control& control)
        : route_(statesOf(route)),
          choices_(maze, route_, control),
          unmarked_(route_.size()),
          fromStart_(findDistances(choices_.graph(), Direction::Forward, control)),
          rivals_(route_.size() + 1) {
        for (const StateId id : fromStart_.order) {
            if (isOnShortestRoute(id)) {
                ++rivals_[fromStart_.moves[id]];
            }
        }
    }

    Explanation explain() && {
        Explanation explanation{Status::Solved, {fromGoal()}};
        std::size_t skipped = 0;
        for (std::size_t index = route_.size() - 1; index-- > 0;) {
            const bool room = explanation.reasons.size() <= kMaxChoices;
            if (!room) {
                skipped += choices_.graph().outDegree(choices_.id(route_[index])) > 1 ? 1 : 0;
            } else if (std::vector<Reason> parts = choices_.otherExits(index); !parts.empty()) {
                explanation.reasons.push_back(choiceAt(index, std::move(parts)));
                explanation.keyIdea = explanation.reasons.back().text;
            }
        }
        const std::string rest = skipped > 0
                                     ? msgPlural("The {0} earlier choice is settled in the same way.",
                                                 "The {0} earlier choices are settled in the same way.", skipped)
                                     : msg("There is no choice before that.");
        explanation.reasons.push_back(
            {"work-back",
             joinSentences({explanation.reasons.size() > 1 ? rest : msg("There is no choice on the way."),
                            msgPlural("The shortest route takes {0} move.", "The shortest route takes {0} moves.",
                                      route_.size())}),
             {{cellBehind(route_.front())}, marksBackTo(0)}});
        return explanation;
    }

private:
    bool isOnShortestRoute(StateId id) const {
        return fromStart_.moves[id] + choices_.movesLeft(id) == std::ssize(route_);
    }

    /// The route's lanes from this one on that have no mark yet.
    std::vector<MarkedMove> marksBackTo(std::size_t first) {
        std::vector<MarkedMove> marks;
        for (std::size_t index = first; index < std::min(unmarked_, first + kMaxMarkedLanes); ++index) {
            marks.push_back(laneMark(rivals_[index + 1] == 1 ? MarkedMove::Kind::Always : MarkedMove::Kind::Chosen,
                                     route_[index], index > 0 ? std::optional(route_[index - 1]) : std::nullopt));
        }
        unmarked_ = std::min(unmarked_, first);
        return marks;
    }

    Reason fromGoal() {
        const StateGraph& graph = choices_.graph();
        const auto waysInto = [&](StateId id) { return graph.inDegree(id) + (id == graph.first() ? 1 : 0); };
        const auto sides = std::ranges::count_if(graph.goalStates(), waysInto);
        std::size_t first = route_.size() - 1;
        while (sides == 1 && first > 0 && waysInto(choices_.id(route_[first])) == 1) {
            --first;
        }
        const std::string from = toText(cellBehind(route_[first]));
        return {"work-back",
                sides > 1
                    ? msg("Work back from the goal. Lines lead into it from {} sides, and this route comes from {}.",
                          sides, from)
                    : msgPlural("Work back from the goal. Only one line leads into it, so the last move is from {1}.",
                                "Work back from the goal. Only one line leads into it, and no other joins that for {0} "
                                "moves, back to {1}.",
                                route_.size() - first, from),
                {{route_.back().cell}, marksBackTo(first)}};
    }

    Reason choiceAt(std::size_t index, std::vector<Reason> parts) {
        for (Reason& part : parts) {
            if (MarkedMove* first = part.marks.moves.empty() ? nullptr : part.marks.moves.data();
                first != nullptr &&
                !isOnShortestRoute(choices_.id({first->to, *headingBetween(first->from, first->to)}))) {
                first->kind = MarkedMove::Kind::Never;
            }
        }
        const State state = route_[index];
        parts.insert(parts.begin(), {parts.front().rule,
                                     msgPlural("At {1}, heading {2}, going {3} reaches the goal in {0} move.",
                                               "At {1}, heading {2}, going {3} reaches the goal in {0} moves.",
                                               route_.size() - 1 - index, toText(state.cell),
                                               directionOf(state.heading), directionOf(route_[index + 1].heading)),
                                     {{state.cell}, marksBackTo(index + 1)}});
        Reason whole = joined(parts);
        whole.marks.cells = {state.cell};
        return whole;
    }

    std::vector<State> route_;
    Choices choices_;
    std::size_t unmarked_;
    Distances fromStart_;
    std::vector<int> rivals_; ///< For each number of moves, the states that shortest routes are in then.
};

} // namespace

Explanation MazeGame::explain(const Maze& maze, const Request& /*request*/, const Control& control) const {
    const Solution found = maze::solve(maze, control);
    if (found.status == Status::Unsolvable) {
        return {found.status, whyNoRoute(maze, follow({*maze.entrance, Turn::Forward}))};
    }
    return found.status == Status::Solved ? RouteReasons(maze, found.route, control).explain() : Explanation();
}

HintOf<Move> MazeGame::hint(const Played& played, AdviceOf<Move> advice, const Control& control) const {
    const Maze& maze = played.position;
    const auto stateAfter = [](Move move) { return State{move.to, *headingBetween(move.from, move.to)}; };
    const State here = played.moves.empty() ? follow({*maze.entrance, Turn::Forward}) : stateAfter(played.moves.back());
    if (advice.status == Status::Unsolvable) {
        return {.advice = std::move(advice), .why = whyNoRoute(maze, here).front()};
    }
    std::vector<State> route{here};
    std::ranges::transform(advice.moves, std::back_inserter(route), stateAfter);
    const std::vector<Reason> others =
        played.moves.empty() ? std::vector<Reason>() : Choices(maze, route, control).otherExits(0);
    if (control.stopped()) {
        return {std::move(advice)};
    }
    if (others.empty()) {
        const Cell cell = advice.moves.front().from;
        return {.advice = std::move(advice),
                .why = Reason{"work-back", msg("Your line has only one way on from {}.", toText(cell)), {{cell}}}};
    }
    constexpr std::size_t kLookAhead = 4;
    const Cell landmark = route[std::min(kLookAhead, route.size() - 1)].cell;
    const Reason where{
        "work-back", msg("Look at {}: a shortest way to the goal goes there.", toText(landmark)), {{landmark}}};
    return {std::move(advice), where, joined(others)};
}

} // namespace pw::maze
