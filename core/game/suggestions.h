// What the library offers a designer: edits, and a finished version of a sketch.
#pragma once

#include "core/game/puzzle.h"

namespace pw {

struct Suggestion {
    std::string edit;        ///< "add a knight on c3"
    std::string outcome;     ///< "one solution, hard"
    AnyValue position;       ///< With the edit made.
    std::vector<Cell> cells; ///< Where it differs.
    double merit = 0;        ///< Higher is better.
    bool flawed = false;     ///< It has one solution, but something else is wrong with it.
};

struct Suggestions {
    std::vector<Suggestion> best; ///< Best first.
    Count found = 0;              ///< With those that did not make the list.
    bool exact = false;           ///< Every edit has been tried.
    bool several = false;         ///< No single edit would do, so ways of two or three were tried.
    /// If none of those would either: the edits that came nearest, to go on from.
    std::optional<Suggestion> nearest;
};

struct SuggestOptions {
    int count = 10;
    /// Takes the list so far, now and then, on a working thread.
    std::function<void(const Suggestions&)> partial;
    /// An answer that must stay the only one, in the type of the game's timelines. Only mazes take it.
    AnyValue keep;
    bool quick = false; ///< Leaves out the edits that are slow to judge.
};

struct Completion {
    AnyValue position;       ///< Empty when it was stopped with nothing to show.
    std::vector<Cell> added; ///< The cells that gained something.
    std::string outcome;     ///< "a chain of 14 steps, the best found"
};

} // namespace pw
