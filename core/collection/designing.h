// Helping a designer, whatever the game.
#pragma once

#include "core/common/control.h"
#include "core/game/suggestions.h"

namespace pw {

/// Whether the puzzle's game can do a task at all. Every game can do all but Suggest, Complete and Test.
bool offers(std::string_view kind, Task task);

/// Single edits that make a better puzzle or, where none would, ways of two or three. When stopped, it gives those
/// found. Throws Error for a puzzle that has nothing to edit yet.
Suggestions suggest(const Puzzle& puzzle, const SuggestOptions& options = {}, const Control& control = {});
/// "3 edits would do", and "add a knight on c3: one solution, hard".
std::string describe(const Suggestions& suggestions);
std::string describe(const Suggestion& suggestion);

/// Keeps all that is there, and adds to it; each seed gives another result. Throws Error, with the reason, if it
/// cannot.
Completion complete(const Puzzle& puzzle, const OptionValues& options = {}, std::uint64_t seed = 0,
                    const Control& control = {});

/// One line, as `--json` prints it.
std::string toJsonLine(const Puzzle& puzzle, const Suggestions& suggestions);

} // namespace pw
