#include "core/maze/contest/contest.h"

#include "core/maze/formats/formats.h"
#include "core/maze/solver.h"
#include "core/text/lines.h"

#include <fmt/format.h>

namespace pw::maze {
namespace {

/// Reorders the signs of a line such as "1 2 NLF WR", and the turns in each sign, and adds the closing star.
std::string arranged(const std::string& line, std::uint64_t order) {
    const std::vector<std::string_view> fields = fieldsOf({line}, 2 + kHeadings.size());
    std::vector<std::string> signs(fields.begin() + 2, fields.end());
    contest::arrange(signs, order);
    for (std::string& sign : signs) {
        std::vector<std::string> turns(sign.size() - 1);
        std::ranges::copy(sign.substr(1), turns.begin());
        contest::arrange(turns, order);
        sign.replace(1, turns.size(), fmt::to_string(fmt::join(turns, "")));
    }
    return fmt::format("{} {} {} *\n", fields[0], fields[1], fmt::join(signs, " "));
}

} // namespace

std::vector<Arrow> ArrowList::reachable() const {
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

std::vector<Cell> ArrowList::cells() const {
    std::vector<Cell> used{entrance.cell, first().cell, goal};
    for (const Arrow& arrow : arrows) {
        used.insert(used.end(), {arrow.arrival.cell, follow(arrow).cell});
    }
    return used;
}

void ArrowList::move(const std::function<Cell(Cell)>& target) {
    entrance.cell = target(entrance.cell);
    goal = target(goal);
    for (Arrow& arrow : arrows) {
        arrow.arrival.cell = target(arrow.arrival.cell);
    }
}

ArrowList arrowListOf(const Puzzle& puzzle) {
    const auto& maze = puzzle.position.as<Maze>();
    ArrowList list{puzzle.name, *maze.entrance, *maze.goal};
    forEachArrow(maze.size(), [&](Arrow arrow) {
        if (maze.has(arrow)) {
            list.arrows.push_back(arrow);
        }
    });
    return list;
}

std::optional<Puzzle> puzzleOf(const ArrowList& list) {
    Size size;
    for (const Cell cell : list.cells()) {
        if (!kContestSize.contains(cell)) {
            return std::nullopt;
        }
        size = {std::max(size.rows, cell.row), std::max(size.columns, cell.column)};
    }
    std::vector columns(size.columns, Grid<Signs>::Column(size.rows));
    for (const auto& [arrival, turn] : list.arrows) {
        columns[arrival.cell.column - 1][arrival.cell.row - 1] |= bitOf(arrival.heading, turn);
    }
    Maze maze{Grid<Signs>(std::move(columns)), list.entrance, list.goal};
    return Puzzle{std::string(kKind), AnyValue::of(std::move(maze)), list.name};
}

std::optional<std::string> MazeContest::whyInvalid(const Puzzle& puzzle, Size limit) const {
    const auto& maze = puzzle.position.as<Maze>();
    if (!maze.entrance || !maze.goal) {
        return msg("it needs an entrance and a goal");
    }
    if (!puzzle.name.empty() && puzzle.name != conformed(puzzle).name) { // An unnamed maze gets a name on writing.
        return msg("the contest's names are 1 to 20 letters and digits, and never END");
    }
    const ArrowList list = arrowListOf(puzzle);
    const std::string size = toText(limit);
    for (const Cell cell : {list.entrance.cell, list.goal}) {
        if (!limit.contains(cell)) {
            return msg("the contest's mazes stay within {}, and {} is outside", size, toText(cell));
        }
    }
    if (!limit.contains(list.first().cell)) {
        return msg("the contest's mazes stay within {}, and the entrance leads out", size);
    }
    for (const Arrow& arrow : list.arrows) {
        const Cell cell = arrow.arrival.cell;
        if (!limit.contains(cell)) {
            return msg("the contest's mazes stay within {}, and an arrow at {} is outside", size, toText(cell));
        }
        if (!limit.contains(follow(arrow).cell)) {
            return msg("the contest's mazes stay within {}, and an arrow at {} leads out", size, toText(cell));
        }
    }
    return std::nullopt;
}

Puzzle MazeContest::conformed(Puzzle puzzle) const {
    std::string& name = puzzle.name;
    for (std::size_t at = 1; at < name.size(); ++at) {
        name[at] = name[at - 1] == ' ' ? upper(name[at]) : name[at];
    }
    std::erase_if(name, [](char character) { return !isLetter(character) && !isDigit(character); });
    name = name.empty() || name == "END" ? "Maze" : name.substr(0, kMaxContestNameLength);
    return puzzle;
}

bool MazeContest::isLarge(const Puzzle& puzzle) const {
    constexpr std::size_t kArrows = 30; // With fewer, even trying every route is quick.
    return arrowListOf(puzzle).arrows.size() >= kArrows;
}

/// Removes each arrow on which another shortest route branches off the solver's route.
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
        text += fmt::format("{}\n{} {} {} {} {}\n", puzzle.name, cell.row, cell.column,
                            kHeadingLetters[static_cast<std::size_t>(heading)], maze.goal->row, maze.goal->column);
        for (const std::string& line : lines) {
            text += arranged(line, input.order);
        }
        text += "0\n";
    }
    return text + "END\n";
}

} // namespace pw::maze
