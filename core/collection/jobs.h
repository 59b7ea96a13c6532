// One entry point for each job, whatever the game. The window and the command line both come through here.
#pragma once

#include "core/collection/play_state.h"
#include "core/common/control.h"
#include "core/common/error.h"
#include "core/game/puzzle.h"

#include <span>

namespace pw {

/// The game's name, for the middle of a sentence.
std::string titleOfKind(std::string_view kind);
/// The options that a game declares. Their values go in the `values` of ReadOptions, SolveOptions or Recipe.
std::vector<Option> optionsOf(std::string_view kind);
/// Whether an option makes a difference to what a task does with a puzzle.
bool usesOption(const Puzzle& puzzle, std::string_view option, Task task);

/// What a draft still needs. The jobs below throw Error for a puzzle that needs something.
std::optional<std::string> missing(const Puzzle& puzzle);
/// Throws Error, naming the puzzle, if there is a draft.
void requireFinished(std::span<const Puzzle> puzzles);
/// Its name on one printable line or, without one, "Puzzle 3" for the index 2.
std::string labelOf(const Puzzle& puzzle, std::size_t index);

Answer solve(const Puzzle& puzzle, const SolveOptions& options = {}, const Control& control = {});
/// What goes between the answers to two puzzles in one text.
std::string_view separatorBetween(const Puzzle& first, const Puzzle& second);

Analysis analyze(const Puzzle& puzzle, const SolveOptions& options = {}, const Control& control = {});

/// All that the window says of an analysis, on one line.
std::string describe(const Analysis& analysis);

/// The reasoning that leads to the solution, or shows that there is none. It has no reasons when stopped.
Explanation explain(const Puzzle& puzzle, const SolveOptions& options = {}, const Control& control = {});
/// The steps of the textbook search for the puzzle. The status is Stopped if there are too many to show.
Explanation traceSearch(const Puzzle& puzzle, const SolveOptions& options = {}, const Control& control = {});

/// These work on as many puzzles at once as `control` has threads. They hand `receive` each puzzle's index and result
/// in order, on the calling thread; it may throw to end the work.
void solveEach(std::span<const Puzzle> puzzles, const std::function<void(std::size_t, const Answer&)>& receive,
               const SolveOptions& options = {}, const Control& control = {},
               std::optional<Control::Seconds> limitForEach = {});
void analyzeEach(std::span<const Puzzle> puzzles, const std::function<void(std::size_t, const Analysis&)>& receive,
                 const SolveOptions& options = {}, const Control& control = {},
                 std::optional<Control::Seconds> limitForEach = {});
void explainEach(std::span<const Puzzle> puzzles, const std::function<void(std::size_t, const Explanation&)>& receive,
                 const SolveOptions& options = {}, const Control& control = {},
                 std::optional<Control::Seconds> limitForEach = {});
/// An answer's text, after whatever separates it from the previous puzzle's answer.
std::string textWithSeparator(std::span<const Puzzle> puzzles, std::size_t index, const Answer& answer);

/// Judges a program's whole output, and hands `receive` each puzzle's index and result in order.
void check(std::span<const Puzzle> puzzles, const std::string& answers,
           const std::function<void(std::size_t, const CheckResult&)>& receive, const Control& control = {},
           std::optional<Control::Seconds> limitForEach = {});

/// Named, and ordered from easy to hard. Throws Error, with the reason, for a recipe that cannot be met.
std::vector<Puzzle> generate(const Recipe& recipe, const Control& control = {});
/// The same, added to `puzzles`, which keeps those that were ready if the work is stopped.
Status generateInto(std::vector<Puzzle>& puzzles, const Recipe& recipe, const Control& control = {});

/// One line each, as `--json` prints them.
std::string toJsonLine(const Puzzle& puzzle);
std::string toJsonLine(const Puzzle& puzzle, const Answer& answer);
std::string toJsonLine(const Puzzle& puzzle, const Analysis& analysis);
std::string toJsonLine(const Puzzle& puzzle, const Explanation& explanation);
std::string toJsonLine(const Puzzle& puzzle, const CheckResult& result);
/// `nameOf` is for JSON, and `titleOf` for people.
std::string_view nameOf(Grade grade);
std::string titleOf(Grade grade);
/// "wrong at step 1 (line 1): the queen on A1 is blocked by A2"
std::string describe(const CheckResult& result);
/// What to say of a readable answer whose layout is not exact.
std::string layoutWarning();

} // namespace pw
