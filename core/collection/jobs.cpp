#include "core/collection/jobs.h"

#include "core/collection/games.h"
#include "core/common/messages.h"
#include "core/common/parallel.h"

namespace pw {
namespace {

template <typename Result>
void forEachPuzzle(Result (*job)(const Puzzle&, const SolveOptions&, const Control&), std::span<const Puzzle> puzzles,
                   const std::function<void(std::size_t, const Result&)>& receive, const SolveOptions& options,
                   const Control& control, std::optional<Control::Seconds> limitForEach) {
    forEachInOrder(
        puzzles.size(), control,
        [&](std::size_t index, const Control& part) { return job(puzzles[index], options, part.within(limitForEach)); },
        receive);
}

} // namespace

std::string titleOfKind(std::string_view kind) {
    return gameOf(kind).title();
}

std::vector<Option> optionsOf(std::string_view kind) {
    return gameOf(kind).options();
}

bool usesOption(const Puzzle& puzzle, std::string_view option, Task task) {
    const Game& game = gameOf(puzzle.kind);
    const std::optional<Option> declared = findOption(game, option);
    return declared && declared->serves(task) && game.usesOption(puzzle.position, option, task);
}

std::optional<std::string> missing(const Puzzle& puzzle) {
    return gameOf(puzzle.kind).missing(puzzle.position);
}

void requireFinished(std::span<const Puzzle> puzzles) {
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        if (const std::optional<std::string> lack = missing(puzzles[index])) {
            throw Error(puzzles.size() > 1 ? msg("in {}, {}", inQuotes(labelOf(puzzles[index], index)), *lack) : *lack);
        }
    }
}

std::string labelOf(const Puzzle& puzzle, std::size_t index) {
    return puzzle.name.empty() ? msg("Puzzle {}", index + 1) : printable(puzzle.name);
}

Answer solve(const Puzzle& puzzle, const SolveOptions& options, const Control& control) {
    return gameOfFinished(puzzle).solve(puzzle.position, {.name = puzzle.name, .options = validated(options.values)},
                                        control);
}

std::string_view separatorBetween(const Puzzle& first, const Puzzle& second) {
    return first.kind == second.kind ? gameOf(first.kind).answerSeparator() : "";
}

Analysis analyze(const Puzzle& puzzle, const SolveOptions& options, const Control& control) {
    return gameOfFinished(puzzle).analyze(
        puzzle.position, {.name = puzzle.name, .options = validated(options.values), .partial = options.partial},
        control);
}

std::string describe(const Analysis& analysis) {
    if (analysis.summary.status == Status::Stopped) {
        return msg("Stopped");
    }
    std::string text = analysis.headline;
    for (const std::vector<std::string>* lines : {&analysis.facts, &analysis.measures}) {
        for (const std::string& line : *lines) {
            text = joinSentences({text.ends_with('.') || text.ends_with("。") ? text : msg("{}.", text), line});
        }
    }
    return text;
}

Explanation explain(const Puzzle& puzzle, const SolveOptions& options, const Control& control) {
    Explanation found = gameOfFinished(puzzle).explain(
        puzzle.position, {.name = puzzle.name, .options = validated(options.values)}, control);
    // A stop may have cut any of its searches short.
    return control.stopped() ? Explanation() : std::move(found);
}

Explanation traceSearch(const Puzzle& puzzle, const SolveOptions& options, const Control& control) {
    Explanation found = gameOfFinished(puzzle).traceSearch(
        puzzle.position, {.name = puzzle.name, .options = validated(options.values)}, control);
    return control.stopped() ? Explanation() : std::move(found);
}

void solveEach(std::span<const Puzzle> puzzles, const std::function<void(std::size_t, const Answer&)>& receive,
               const SolveOptions& options, const Control& control, std::optional<Control::Seconds> limitForEach) {
    forEachPuzzle(solve, puzzles, receive, options, control, limitForEach);
}

void analyzeEach(std::span<const Puzzle> puzzles, const std::function<void(std::size_t, const Analysis&)>& receive,
                 const SolveOptions& options, const Control& control, std::optional<Control::Seconds> limitForEach) {
    forEachPuzzle(analyze, puzzles, receive, options, control, limitForEach);
}

void explainEach(std::span<const Puzzle> puzzles, const std::function<void(std::size_t, const Explanation&)>& receive,
                 const SolveOptions& options, const Control& control, std::optional<Control::Seconds> limitForEach) {
    forEachPuzzle(explain, puzzles, receive, options, control, limitForEach);
}

std::string textWithSeparator(std::span<const Puzzle> puzzles, std::size_t index, const Answer& answer) {
    return std::string(index > 0 ? separatorBetween(puzzles[index - 1], puzzles[index]) : "") + answer.text;
}

} // namespace pw
