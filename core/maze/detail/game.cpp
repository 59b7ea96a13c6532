#include "core/maze/detail/game.h"

namespace pw::maze {
namespace {

Route routeOf(const Play& play) {
    Route route{play.puzzle.position.as<Maze>().entrance->cell};
    std::ranges::transform(play.moves, std::back_inserter(route), &Move::to);
    return route;
}

std::string holesText(const Study& found) {
    return counted(found.blackHoles, "black hole") + ", " + counted(found.whiteHoles, "white hole");
}

} // namespace

Timeline timelineOf(Route route) {
    const int steps = static_cast<int>(route.size()) - 1;
    return {steps, Opaque::of(std::move(route))};
}

std::string answerText(const std::string& name, const Route& route) {
    constexpr std::size_t kPerLine = 10;
    std::string text = name + (route.empty() ? "\n  " + std::string(kNoSolution) : "");
    for (std::size_t index = 0; index < route.size(); ++index) {
        text += (index % kPerLine == 0 ? "\n  " : " ") + toText(route[index]);
    }
    return text + '\n';
}

Opaque MazeGame::configured(const Opaque& position, const Settings& settings) const {
    if (!settings.ties) {
        return position;
    }
    const std::optional<Ties> ties = tiesNamed(*settings.ties);
    if (!ties) {
        throw Error("expected ties to be the letters L, F and R in some order, but found " + inQuotes(*settings.ties));
    }
    Maze maze = position.as<Maze>();
    maze.ties = *ties;
    return Opaque::of(std::move(maze));
}

std::optional<std::string> MazeGame::missing(const Opaque& position) const {
    const auto& maze = position.as<Maze>();
    if (maze.entrance && maze.goal) {
        return std::nullopt;
    }
    return std::string("the maze has no ") + (maze.goal ? "entrance" : maze.entrance ? "goal" : "entrance and no goal");
}

std::vector<std::string> MazeGame::losses(const Opaque& original, const Opaque& readBack) const {
    std::vector<std::string> lost;
    if (original.as<Maze>().size() != readBack.as<Maze>().size()) {
        lost.emplace_back("empty margins");
    }
    if (original.as<Maze>().ties != readBack.as<Maze>().ties) {
        lost.emplace_back("the order of ties");
    }
    return lost;
}

Answer MazeGame::solve(const Puzzle& puzzle, const SolveOptions& /*options*/, const Control& control) const {
    Solution found = maze::solve(puzzle.position.as<Maze>(), control);
    if (found.status == Status::Stopped) {
        return {Status::Stopped, {}, puzzle.name + "\n  Stopped\n"};
    }
    std::string text = answerText(puzzle.name, found.route);
    return {found.status, found.route.empty() ? Timeline() : timelineOf(std::move(found.route)), std::move(text)};
}

Analysis MazeGame::analyze(const Puzzle& puzzle, const SolveOptions& /*options*/, const Control& control) const {
    Study found = study(puzzle.position.as<Maze>(), control);
    Analysis analysis{{.status = found.status, .solutions = found.shortestRoutes, .exact = found.exact()}};
    if (found.status == Status::Solved) {
        analysis.lines.push_back(timelineOf(found.route));
        analysis.summary.length = analysis.lines.front().steps;
        analysis.summary.difficulty = found.difficulty;
        analysis.summary.level = levelOf(found.size, *found.difficulty);
        analysis.text = "solvable in " + counted(analysis.summary.length, "move") + ", " +
                        describeSolutions(analysis.summary, "shortest route") + ", " +
                        counted(found.forwardDecisions, "decision") + " forward and " +
                        std::to_string(found.backwardDecisions) + " backward, " + holesText(found);
    } else if (found.status == Status::Unsolvable) {
        analysis.text =
            "no solution; " + holesText(found) + "; " + counted(found.repairCount, "single arrow") + " would mend it";
    }
    analysis.details = Opaque::of(std::move(found));
    return analysis;
}

std::vector<Puzzle> MazeGame::generate(const pw::Recipe& recipe, const Control& control) const {
    std::vector<Puzzle> puzzles;
    for (Maze& maze : maze::generate({recipe.size, recipe.level, recipe.count, recipe.seed}, control)) {
        puzzles.push_back({std::string(kKind), configured(Opaque::of(std::move(maze)), recipe.settings)});
    }
    return puzzles;
}

Standing MazeGame::standingOf(const Play& play) const {
    const auto& maze = play.puzzle.position.as<Maze>();
    const Route route = routeOf(play);
    Standing standing{.timeline = timelineOf(route), .won = route.size() > 1 && route.back() == maze.goal};
    for (const Heading heading : kHeadings) {
        if (const Cell next = ahead(route.back(), heading); !whyIllegal(maze, route, next)) {
            standing.legal.push_back({route.back(), next});
        }
    }
    return standing;
}

Advice MazeGame::advise(const Play& play, const Control& control) const {
    const auto& maze = play.puzzle.position.as<Maze>();
    Solution found;
    if (play.moves.empty()) {
        found = maze::solve(maze, control);
    } else {
        const Move last = play.moves.back();
        found = solveFrom(maze, {last.to, *headingBetween(last.from, last.to)}, control);
    }
    Advice advice{found.status};
    for (std::size_t index = 1; index < found.route.size(); ++index) {
        advice.moves.push_back({found.route[index - 1], found.route[index]});
    }
    return advice;
}

} // namespace pw::maze
