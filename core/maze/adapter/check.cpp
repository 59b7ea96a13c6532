// Reads and judges someone's route through a maze.
#include "core/maze/adapter/game.h"

namespace pw::maze {
namespace {

/// The intersections on a line, however they are bracketed and spaced; nothing if it holds anything else.
std::optional<Route> parseRoute(std::string_view text) {
    constexpr std::string_view kLayout = " \t,;()[]{}->";
    constexpr int kLargest = 999'999; // Off any grid, and small enough that arithmetic cannot overflow.
    std::vector<int> numbers;
    for (std::size_t previous = 0, at = 0; previous != std::string_view::npos; previous = at) {
        at = text.find_first_not_of(kLayout, previous);
        const std::string_view gap = text.substr(previous, at - previous);
        if (numbers.size() % 2 != 0 && gap.find_first_of("()") != std::string_view::npos) {
            return std::nullopt; // Brackets round something other than a pair.
        }
        if (at == std::string_view::npos) {
            break;
        }
        const std::string_view digits = text.substr(at, text.find_first_of(kLayout, at) - at);
        const std::optional<int> number = parseNumber(digits);
        if (!number) {
            return std::nullopt;
        }
        // A dash that touches a number is its sign, unless it joins it to the number before.
        const bool negative = gap.ends_with('-') && (gap.size() > 1 || numbers.empty());
        numbers.push_back(std::min(*number, kLargest) * (negative ? -1 : 1));
        at += digits.size();
    }
    Route cells;
    for (std::size_t index = 0; index + 1 < numbers.size(); index += 2) {
        cells.push_back({numbers[index], numbers[index + 1]});
    }
    return cells.empty() || numbers.size() % 2 != 0 ? std::nullopt : std::optional(cells);
}

bool isOfRoute(const TextLine& line) {
    return parseRoute(line.text) || sameWords(line.text, kNoSolution);
}

struct WrittenRoute {
    Route cells;
    std::vector<int> lineOf;
};

WrittenRoute takeRoute(const Maze& maze, AnswerSheet& sheet) {
    WrittenRoute written;
    while (const std::optional<Route> cells = parseRoute(sheet.lines.peek().text)) {
        // Between two mazes without names there is only a blank line.
        const bool arrived = written.cells.size() > 1 && written.cells.back() == maze.goal;
        if (sheet.namesLaterPuzzle(sheet.lines.peek().text) || (arrived && sheet.lines.peek().gap > 0)) {
            break;
        }
        written.cells.insert(written.cells.end(), cells->begin(), cells->end());
        written.lineOf.resize(written.cells.size(), sheet.lines.take().number);
    }
    return written;
}

CheckResult gradeRoute(const Maze& maze, const WrittenRoute& written, const Answer& ours) {
    const Route& route = written.cells;
    const auto illegalAt = [](int step, int line, const std::string& reason, Route shown) {
        CheckResult result{.reason = reason, .step = step, .line = line, .timeline = timelineOf(std::move(shown))};
        result.timeline.fault = reason;
        return result;
    };
    if (const Cell entrance = maze.entrance->cell; route.front() != entrance) {
        const std::string reason =
            msg("the route starts at {}, but the entrance is {}", toText(route.front()), toText(entrance));
        return illegalAt(1, written.lineOf.front(), reason, {entrance, route.front()});
    }
    for (int step = 1; step < std::ssize(route); ++step) {
        if (const auto fault = whyIllegal(maze, std::span(route).first(step), route[step])) {
            return illegalAt(step, written.lineOf[step], *fault, {route.begin(), route.begin() + step + 1});
        }
    }
    CheckResult result{.line = written.lineOf.front(), .timeline = timelineOf(route)};
    if (route.size() == 1 || route.back() != maze.goal) {
        result.reason =
            msg("the route ends at {} without having driven to the goal {}", toText(route.back()), toText(*maze.goal));
    } else if (ours.status != Status::Solved) {
        result.grade = Grade::Stopped;
        result.reason = msg("the route is legal, but the search stopped before it found the shortest");
    } else if (result.timeline.steps > ours.timeline.steps) {
        result.grade = Grade::Suboptimal;
        result.firstDifference =
            static_cast<int>(std::ranges::mismatch(route, MazeGame::stepsOf(ours.timeline)).in1 - route.begin());
        result.reason = msgPlural("the route takes {0} move, and the shortest takes {1}",
                                  "the route takes {0} moves, and the shortest takes {1}", result.timeline.steps,
                                  grouped(ours.timeline.steps));
    } else {
        result.grade = Grade::Accepted;
        result.reason = msg("it is a shortest route");
    }
    return result;
}

CheckedAnswer checkBelowName(const Maze& maze, const Answer& ours, AnswerSheet& sheet) {
    if (sameWords(sheet.lines.peek().text, kNoSolution)) {
        return {gradeNoSolutionClaim(ours, sheet.lines.take().number), answerText(sheet.name, {})};
    }
    const WrittenRoute written = takeRoute(maze, sheet);
    const TextLine next = sheet.lines.peek();
    const auto atStrayLine = [&] { return !sheet.lines.done() && !sheet.namesLaterPuzzle(sheet.lines.peek().text); };
    const bool cutShort =
        written.cells.empty() || (written.cells.back() != maze.goal && next.gap == 0 && atStrayLine());
    if (!cutShort) {
        return {gradeRoute(maze, written, ours), answerText(sheet.name, written.cells)};
    }
    while (atStrayLine() && (sheet.lines.peek().gap == 0 || sheet.lines.peek().number == next.number)) {
        sheet.lines.take();
    }
    CheckResult result = written.cells.empty() ? CheckResult() : gradeRoute(maze, written, ours);
    if (!result.step) {
        result.reason =
            next.expected(msg("intersections such as (3,1), or {}", inQuotes(kNoSolution)), next.text).what();
        result.line = next.number;
    }
    return {result};
}

} // namespace

bool MazeGame::isAnswerLine(std::string_view line) const {
    // With commas between them, pairs in brackets are the rows of an array.
    const bool route = line.starts_with('(') && line.ends_with(')') && line.find("),") == kNotFound;
    return (route || line.starts_with('N')) && isOfRoute({line});
}

CheckedAnswer MazeGame::check(const Maze& maze, const Answer& ours, AnswerSheet& sheet,
                              const Control& /*control*/) const {
    const TextLine first = sheet.lines.peek();
    const std::string name = nameAsRead(sheet.name);
    const bool named = !name.empty() && sameWords(first.text, name);
    if (sheet.lines.done() || (!named && sheet.namesLaterPuzzle(first.text))) {
        return {gradeMissingAnswer(sheet)};
    }
    const bool titled = named || (!isOfRoute(first) && isOfRoute(sheet.lines.skipped().peek()));
    if (titled) {
        sheet.lines.take();
    }
    CheckedAnswer checked = checkBelowName(maze, ours, sheet);
    if (!named && !name.empty()) {
        const std::string reason = first.expected(msg("the name {}", inQuotes(name)), first.text).what();
        return {{.reason = reason, .line = first.number, .timeline = checked.result.timeline}};
    }
    if (titled && name.empty() && checked.inExactLayout.starts_with('\n')) { // A maze with no name may be given any.
        checked.inExactLayout.insert(0, first.text);
    }
    return checked;
}

} // namespace pw::maze
