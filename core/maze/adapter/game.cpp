#include "core/maze/adapter/game.h"

#include "core/common/messages.h"

namespace pw::maze {
namespace {

void describeStudy(const Study& found, Analysis& analysis) {
    std::vector<std::string>& measures = analysis.measures;
    if (found.status == Status::Solved) {
        if (!found.exact()) {
            measures.push_back(
                msg("Shortest routes: at least {}", grouped(static_cast<long long>(found.shortestRoutes))));
        }
        measures.push_back(msg("Decisions: {} forward, {} backward", grouped(found.forwardDecisions),
                               grouped(found.backwardDecisions)));
        if (found.wrongTurnCost) {
            measures.push_back(msg("Mean cost of a wrong turn: {:.1f} moves", *found.wrongTurnCost));
        }
    } else {
        analysis.facts.push_back(msg("No line leads from the start to the goal."));
        analysis.facts.push_back(found.repairCount == 0 ? msg("It needs more than one new arrow.")
                                                        : msg("One new arrow would mend it."));
        measures.push_back(msg("Single arrows that would mend it: {}", grouped(found.repairCount)));
    }
    measures.push_back(msg("Black holes, from which the goal cannot be reached: {}", grouped(found.blackHoles)));
    measures.push_back(msg("White holes, which lead to the goal but cannot be reached: {}", grouped(found.whiteHoles)));
}

} // namespace

Timeline timelineOf(Route route) {
    const int steps = static_cast<int>(route.size()) - 1;
    return {steps, AnyValue::of(std::move(route))};
}

std::string answerText(std::string_view name, const Route& route) {
    constexpr std::size_t kPerLine = 10;
    std::string text = printable(name) + (route.empty() ? "\n  " + std::string(kNoSolution) : "");
    for (std::size_t index = 0; index < route.size(); ++index) {
        text += (index % kPerLine == 0 ? "\n  " : " ") + toText(route[index]);
    }
    return text + '\n';
}

std::vector<Option> MazeGame::options() const {
    Option ties{.name = "ties",
                .title = msg("Ties"),
                .help = msg("The order in which turns are tried"),
                .type = Option::Type::Choice,
                .stored = true};
    Ties turns = kTurns;
    do {
        ties.choices.push_back({nameOf(turns), nameOf(turns)});
    } while (std::ranges::next_permutation(turns).found);
    Option size = sizeOption({4, 4}, 2, kMaxSide);
    size.graded = {"4x4", "5x5", "6x6", "7x7"};
    return {size, difficultyOption(), ties};
}

void MazeGame::configure(Maze& maze, const OptionValues& options) const {
    const std::string name = options.text("ties").value_or(nameOf(maze.ties));
    const std::optional<Ties> ties = tiesNamed(name);
    if (!ties) {
        throw Error(msg("expected ties to be the letters L, F and R in some order, but found {}", inQuotes(name)));
    }
    maze.ties = *ties;
}

std::vector<std::string> MazeGame::losses(const Maze& original, const Maze& readBack) const {
    std::vector<std::string> lost;
    if (original.size() != readBack.size()) {
        lost.push_back(msg("empty margins"));
    }
    if (original.ties != readBack.ties) {
        lost.push_back(msg("the order of ties"));
    }
    return lost;
}

Answer MazeGame::solve(const Maze& maze, const Request& request, const Control& control) const {
    Solution found = maze::solve(maze, control);
    if (found.status == Status::Stopped) {
        return {Status::Stopped, {}, printable(request.name) + "\n  Stopped\n"};
    }
    std::string text = answerText(request.name, found.route);
    return {found.status, found.route.empty() ? Timeline() : timelineOf(std::move(found.route)), std::move(text)};
}

Analysis MazeGame::analyze(const Maze& maze, const Request& /*request*/, const Control& control) const {
    Study found = study(maze, control);
    Analysis analysis{{.status = found.status, .solutions = found.shortestRoutes, .exact = found.exact()}};
    if (found.status == Status::Solved) {
        analysis.lines.push_back(timelineOf(found.route));
        analysis.summary.length = analysis.lines.front().steps;
        analysis.summary.difficulty = found.difficulty;
        analysis.summary.level = levelOf(found.size, *found.difficulty);
    }
    wordSolutions(analysis, toText(maze.size()));
    if (found.status != Status::Stopped) {
        describeStudy(found, analysis);
    }
    analysis.details = AnyValue::of(std::move(found));
    return analysis;
}

std::vector<Maze> MazeGame::generatePositions(const Request& request, const Control& control) const {
    std::vector<Maze> mazes =
        maze::generate({*request.options.size("size"), levelIn(request.options), request.count, request.seed}, control);
    for (Maze& maze : mazes) {
        configure(maze, request.options);
    }
    return mazes;
}

PlayStatusOf<Move> MazeGame::playStatus(const Played& played) const {
    const Maze& maze = played.position;
    Route route{maze.entrance->cell};
    std::ranges::transform(played.moves, std::back_inserter(route), &Move::to);
    PlayStatusOf<Move> status{.timeline = timelineOf(route), .won = route.size() > 1 && route.back() == maze.goal};
    for (const Heading heading : kHeadings) {
        if (const Cell next = ahead(route.back(), heading); !whyIllegal(maze, route, next)) {
            status.legal.push_back({route.back(), next});
        }
    }
    return status;
}

AdviceOf<Move> MazeGame::advise(const Played& played, const Control& control) const {
    const Maze& maze = played.position;
    Solution found;
    if (played.moves.empty()) {
        found = maze::solve(maze, control);
    } else {
        const Move last = played.moves.back();
        found = solveFrom(maze, {last.to, *headingBetween(last.from, last.to)}, control);
    }
    AdviceOf<Move> advice{found.status};
    for (std::size_t index = 1; index < found.route.size(); ++index) {
        advice.moves.push_back({found.route[index - 1], found.route[index]});
    }
    return advice;
}

} // namespace pw::maze
