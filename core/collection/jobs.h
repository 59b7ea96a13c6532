// One entry point for each job, whatever the game. The window and the command line both come through here.
#pragma once

#include "core/common/control.h"
#include "core/common/error.h"
#include "core/common/puzzle.h"

#include <span>

namespace pw {

/// What a draft still needs. The jobs below throw Error for a puzzle that needs something.
std::optional<std::string> missing(const Puzzle& puzzle);

Answer solve(const Puzzle& puzzle, const SolveOptions& options = {}, const Control& control = {});
/// What goes between the answers to two puzzles in one text.
std::string_view separatorBetween(const Puzzle& first, const Puzzle& second);

Analysis analyze(const Puzzle& puzzle, const SolveOptions& options = {}, const Control& control = {});

/// Judges a program's whole output, and hands `receive` each puzzle's index and verdict in order.
void check(std::span<const Puzzle> puzzles, std::string answers,
           const std::function<void(std::size_t, const Verdict&)>& receive, const Control& control = {},
           std::optional<Control::Seconds> limitForEach = {});

/// Named, and ordered from easy to hard. Fewer than asked for only when stopped.
/// Throws Error, with the reason, for a recipe that cannot be met.
std::vector<Puzzle> generate(const Recipe& recipe, const Control& control = {});

/// One line each, as `--json` prints them.
std::string toJsonLine(const Puzzle& puzzle);
std::string toJsonLine(const Puzzle& puzzle, const Answer& answer);
std::string toJsonLine(const Puzzle& puzzle, const Analysis& analysis);
std::string toJsonLine(const Puzzle& puzzle, const Verdict& verdict);
std::string_view nameOf(Grade grade);

/// Throws Error for a puzzle that cannot be played.
Play beginPlay(const Puzzle& puzzle, const Control& control = {});
/// Each of the play's moves must have been among the legal ones of its turn.
Standing standingOf(const Play& play);
Advice advise(const Play& play, const Control& control = {});
/// How many of the play's moves can stand with the win still there; nothing if that cannot be found.
std::optional<std::size_t> lastWinningPoint(Play play, const Control& control = {});

} // namespace pw
