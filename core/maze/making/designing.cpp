#include "core/maze/making/designing.h"

#include "core/common/messages.h"
#include "core/maze/making/decoys.h"
#include "core/maze/solving/distances.h"

namespace pw::maze {
namespace {

/// An arrow's effect follows from the distances at its ends, unless every shortest route takes it.
class ArrowJudge {
public:
    ArrowJudge(const Maze& maze, const Control& control)
        : lattice_(maze),
          roads_(Lattice::withEveryArrow(maze)),
          forward_(floodFromEntrance(lattice_, control)),
          backward_(floodFromGoal(lattice_, control)),
          waysTo_(waysFromEntrance(lattice_, forward_)),
          waysFrom_(waysFromGoal(lattice_, backward_)),
          now_(shortestIn(lattice_, forward_, waysTo_)) {}

    const Shortest& now() const { return now_; }
    int states() const { return lattice_.states(); }
    bool canBeDriven(StateId id, Turn turn) const { return roads_.allows(id, turn) && forward_.reaches(id); }

    /// Nothing when it takes a search to tell.
    std::optional<Shortest> afterToggling(StateId id, Turn turn) const {
        if (!canBeDriven(id, turn)) {
            return now_;
        }
        const StateId next = lattice_.next(id, turn);
        const int moves = forward_.moves[id] + 1 + backward_.moves[next];
        if (moves > now_.moves) {
            return now_;
        }
        const Count through = waysFrom_[next] > kMaxCount / waysTo_[id] ? kMaxCount : waysTo_[id] * waysFrom_[next];
        if (!lattice_.allows(id, turn)) {
            return Shortest{moves, saturatingSum(moves == now_.moves ? now_.routes : 0, through)};
        }
        const Count left = now_.routes - through;
        return left > 1 || (left == 1 && now_.routes < kMaxCount) ? std::optional(Shortest{moves, left}) : std::nullopt;
    }

    Shortest searchWithout(StateId id, Turn turn, const Control& control) {
        lattice_.set(id, turn, false);
        const Flood flood = floodFromEntrance(lattice_, control);
        const Shortest shortest = shortestIn(lattice_, flood, waysFromEntrance(lattice_, flood));
        lattice_.set(id, turn, true);
        return shortest;
    }

private:
    Lattice lattice_;
    Lattice roads_;
    Flood forward_;
    Flood backward_;
    std::vector<Count> waysTo_;
    std::vector<Count> waysFrom_;
    Shortest now_;
};

Suggestion suggestionOf(Maze maze, Arrow arrow, int moves, bool changesRoute) {
    const bool adds = !maze.has(arrow);
    maze.set(arrow, adds);
    const std::string arriving(directionOf(arrow.arrival.heading));
    const std::string way = arrow.turn == Turn::Forward
                                ? "straight " + arriving
                                : arriving + ", then " + std::string(directionOf(follow(arrow).heading));
    return {(adds ? "add \"" : "remove \"") + way + "\" at " + toText(arrow.arrival.cell),
            (changesRoute ? "one shortest route, of " : "the same route, of ") + groupedCount(moves, "move"),
            AnyValue::of(std::move(maze)),
            {arrow.arrival.cell}};
}

} // namespace

bool suggestArrows(const Maze& maze, SuggestionList& list, const Control& control) {
    constexpr std::int64_t kSearchedStates = 100'000'000;
    ArrowJudge judge(maze, control.part(0, 0.05));
    const auto offer = [&](StateId id, Turn turn, Shortest after) {
        if (after.routes == 1) {
            const bool changesRoute = judge.now().routes != 1 || after.moves != judge.now().moves;
            // Among routes as long, an arrow that nobody could drive comes last.
            list.add(after.moves + (judge.canBeDriven(id, turn) ? 0.5 : 0),
                     [&] { return suggestionOf(maze, {stateOf(id, maze.size()), turn}, after.moves, changesRoute); });
        }
    };
    std::vector<std::pair<StateId, Turn>> unclear;
    for (StateId id = 0; id < judge.states(); ++id) {
        if (id % kPollInterval == 0 && control.stopped()) {
            return false;
        }
        for (const Turn turn : kTurns) {
            if (const std::optional<Shortest> after = judge.afterToggling(id, turn)) {
                offer(id, turn, *after);
            } else {
                unclear.emplace_back(id, turn);
            }
        }
    }
    const auto searches = std::min<std::int64_t>(std::ssize(unclear), kSearchedStates / judge.states());
    for (std::int64_t index = 0; index < searches; ++index) {
        list.share();
        control.report(0.05 + 0.95 * static_cast<double>(index) / static_cast<double>(searches));
        const auto [id, turn] = unclear[index * std::ssize(unclear) / searches];
        const Shortest after = judge.searchWithout(id, turn, control.quiet());
        if (control.stopped()) {
            return false;
        }
        offer(id, turn, after);
    }
    return searches == std::ssize(unclear);
}

Completion completeWithDecoys(const Maze& maze, const Request& order, const Control& control) {
    const Study before = study(maze, control.quiet());
    if (before.status == Status::Stopped) {
        return {};
    }
    if (before.shortestRoutes != 1) {
        throw Error(std::string("decoys go round one shortest route, and this maze has ") +
                    (before.shortestRoutes == 0 ? "none" : "several") +
                    "; the suggestions show which arrows would leave one");
    }
    Random random(order.seed);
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
        return control.stopped() ? Completion() : throw Error("there is no room for another decoy");
    }
    Completion completion{AnyValue::of(best)};
    for (int column = 1; column <= maze.size().columns; ++column) {
        for (int row = 1; row <= maze.size().rows; ++row) {
            if (best.signs.at({row, column}) != maze.signs.at({row, column})) {
                completion.added.push_back({row, column});
            }
        }
    }
    completion.outcome = "the same " + groupedCount(std::ssize(bestStudy.route) - 1, "move") + ", with " +
                         groupedCount(bestStudy.forwardDecisions, "decision") + " forward and " +
                         grouped(bestStudy.backwardDecisions) + " backward";
    return completion;
}

} // namespace pw::maze
