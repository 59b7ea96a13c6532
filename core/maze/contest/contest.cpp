#include "core/maze/contest/contest.h"

#include "core/maze/formats/formats.h"
#include "core/maze/solver.h"
#include "core/text/lines.h"

namespace pw::maze {
namespace {

bool fitsName(char character) {
    return isLetter(character) || isDigit(character);
}

std::string joined(const std::vector<std::string>& items, std::string_view after) {
    std::string text;
    for (const std::string& item : items) {
        text.append(item).append(after);
    }
    return text;
}

/// "1 2 NLF WR" with its signs, and the turns of each, in the input's order.
std::string arranged(const std::string& line, std::uint64_t order) {
    const std::vector<std::string_view> fields = fieldsOf({line}, 2 + kHeadings.size());
    std::vector<std::string> signs(fields.begin() + 2, fields.end());
    contest::arrange(signs, order);
    for (std::string& sign : signs) {
        std::vector<std::string> turns;
        for (const char turn : sign.substr(1)) {
            turns.emplace_back(1, turn);
        }
        contest::arrange(turns, order);
        sign.replace(1, turns.size(), joined(turns, ""));
    }
    return std::string(fields[0]) + ' ' + std::string(fields[1]) + ' ' + joined(signs, " ");
}

} // namespace

std::vector<Arrow> Sketch::reachable() const {
    std::vector<Arrow> taken;
    std::vector<State> arrivals{first()};
    for (std::size_t next = 0; next < arrivals.size(); ++next) {
        for (const Arrow& arrow : arrows) {
            if (arrow.arrival != arrivals[next]) {
                continue;
            }
            taken.push_back(arrow);
            if (std::ranges::find(arrivals, follow(arrow)) == arrivals.end()) {
                arrivals.push_back(follow(arrow));
            }
        }
    }
    return taken;
}

void Sketch::move(const std::function<Cell(Cell)>& target) {
    entrance.cell = target(entrance.cell);
    goal = target(goal);
    for (Arrow& arrow : arrows) {
        arrow.arrival.cell = target(arrow.arrival.cell);
    }
}

Sketch sketchOf(const Puzzle& puzzle) {
    const auto& maze = puzzle.position.as<Maze>();
    Sketch sketch{puzzle.name, *maze.entrance, *maze.goal};
    for (int row = 1; row <= maze.size().rows; ++row) {
        for (int column = 1; column <= maze.size().columns; ++column) {
            for (const Heading heading : kHeadings) {
                for (const Turn turn : kTurns) {
                    if (const Arrow arrow{{{row, column}, heading}, turn}; maze.has(arrow)) {
                        sketch.arrows.push_back(arrow);
                    }
                }
            }
        }
    }
    return sketch;
}

std::optional<Puzzle> puzzleOf(const Sketch& sketch) {
    std::vector<Cell> cells{sketch.entrance.cell, sketch.first().cell, sketch.goal};
    for (const Arrow& arrow : sketch.arrows) {
        cells.insert(cells.end(), {arrow.arrival.cell, follow(arrow).cell});
    }
    Size size;
    for (const Cell cell : cells) {
        if (!kContestSize.contains(cell)) {
            return std::nullopt;
        }
        size = {std::max(size.rows, cell.row), std::max(size.columns, cell.column)};
    }
    std::vector columns(size.columns, Grid<Signs>::Column(size.rows));
    for (const auto& [arrival, turn] : sketch.arrows) {
        columns[arrival.cell.column - 1][arrival.cell.row - 1] |= bitOf(arrival.heading, turn);
    }
    Maze maze{Grid<Signs>(std::move(columns)), sketch.entrance, sketch.goal};
    return Puzzle{std::string(kKind), AnyValue::of(std::move(maze)), sketch.name};
}

std::optional<std::string> MazeContest::whyInvalid(const Puzzle& puzzle, Size limit) const {
    const auto& maze = puzzle.position.as<Maze>();
    if (!maze.entrance || !maze.goal) {
        return "it needs an entrance and a goal";
    }
    if (!puzzle.name.empty() && puzzle.name != conformed(puzzle).name) { // Writing gives a name to one without.
        return "the contest's names are 1 to 20 letters and digits, and never END";
    }
    const Sketch sketch = sketchOf(puzzle);
    const std::string outside = "the contest's mazes stay within " + toText(limit) + ", and ";
    for (const Cell cell : {sketch.entrance.cell, sketch.goal}) {
        if (!limit.contains(cell)) {
            return outside + toText(cell) + " is outside";
        }
    }
    if (!limit.contains(sketch.first().cell)) {
        return outside + "the entrance leads out";
    }
    const auto stray = std::ranges::find_if(sketch.arrows, [&](const Arrow& arrow) {
        return !limit.contains(arrow.arrival.cell) || !limit.contains(follow(arrow).cell);
    });
    if (stray != sketch.arrows.end()) {
        const Cell cell = stray->arrival.cell;
        return outside + "an arrow at " + toText(cell) + (limit.contains(cell) ? " leads out" : " is outside");
    }
    return std::nullopt;
}

Puzzle MazeContest::conformed(Puzzle puzzle) const {
    std::string& name = puzzle.name;
    for (std::size_t at = 1; at < name.size(); ++at) {
        name[at] = name[at - 1] == ' ' ? upper(name[at]) : name[at];
    }
    std::erase_if(name, [](char character) { return !fitsName(character); });
    name = name.empty() || name == "END" ? "Maze" : name.substr(0, kLongestContestName);
    return puzzle;
}

bool MazeContest::isLarge(const Puzzle& puzzle) const {
    constexpr std::size_t kArrows = 30; // With fewer, even trying every route is quick.
    return sketchOf(puzzle).arrows.size() >= kArrows;
}

/// Removes each arrow by which another route, as short as ours, leaves it.
Puzzle MazeContest::withOneAnswer(Puzzle puzzle) const {
    Maze maze = puzzle.position.as<Maze>();
    const Route route = solve(maze, {}).route;
    for (std::size_t step = 1; step + 1 < route.size(); ++step) {
        for (const Turn turn : kTurns) {
            const Arrow arrow{{route[step], *headingBetween(route[step - 1], route[step])}, turn};
            if (maze.has(arrow) && follow(arrow).cell != route[step + 1] &&
                solveFrom(maze, follow(arrow), {}).route.size() == route.size() - step - 1) {
                maze.set(arrow, false);
            }
        }
    }
    puzzle.position = AnyValue::of(std::move(maze));
    return puzzle;
}

std::string MazeContest::textOf(const contest::Input& input) const {
    std::string text;
    for (const Puzzle& puzzle : input.puzzles) {
        const auto& maze = puzzle.position.as<Maze>();
        const auto& [cell, heading] = *maze.entrance;
        std::vector<std::string> lines;
        forEachSignLine(maze, [&](const std::string& line) { lines.push_back(line); });
        contest::arrange(lines, input.order);
        for (std::string& line : lines) {
            line = arranged(line, input.order);
        }
        const std::vector<std::string> opening{std::to_string(cell.row), std::to_string(cell.column),
                                               std::string(1, kHeadingLetters[static_cast<std::size_t>(heading)]),
                                               std::to_string(maze.goal->row)};
        text.append(puzzle.name).append("\n").append(joined(opening, " ")).append(std::to_string(maze.goal->column));
        text.append("\n").append(joined(lines, "*\n")).append("0\n");
    }
    return text + "END\n";
}

} // namespace pw::maze
