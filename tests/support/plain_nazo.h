// The Nazo Puyo search that tries everything by the plain rules: the reference for the fast one.
#pragma once

#include "core/nazo/rules.h"

namespace pw::test {

inline void searchPlainly(const nazo::Nazo& puzzle, const nazo::State& state, nazo::Line& line,
                          std::vector<nazo::Line>& found) {
    if (state.status == nazo::GameStatus::Won) {
        found.push_back(line);
    }
    if (state.status != nazo::GameStatus::Playing) {
        return;
    }
    const auto* pair = std::get_if<nazo::Pair>(&puzzle.steps[state.step]);
    if (pair == nullptr) {
        searchPlainly(puzzle, play(puzzle, state).after, line, found);
        return;
    }
    for (const nazo::Placement placement : placementsOf(state.field, *pair)) {
        line.push_back(placement);
        searchPlainly(puzzle, play(puzzle, state, placement).after, line, found);
        line.pop_back();
    }
}

/// In canonical order.
inline std::vector<nazo::Line> plainSolutions(const nazo::Nazo& puzzle) {
    std::vector<nazo::Line> found;
    nazo::Line line;
    searchPlainly(puzzle, startOf(puzzle), line, found);
    return found;
}

} // namespace pw::test
