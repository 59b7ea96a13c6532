// Random Nazo Puyo puzzles, with every awkward thing that the rules allow.
#pragma once

#include "core/common/random.h"
#include "core/nazo/rules.h"

#include <algorithm>

namespace pw::test {

/// Low or up to the top rows; at rest, or with matches and blocks in mid-air.
inline nazo::Field anyNazoField(auto& random, std::string_view colors) {
    const int base = random.pick(std::array{0, 0, 0, 2, 5, 8, 9, 10});
    const int garbage = random.pick(std::array{0, 1, 3});
    const bool restless = random.below(6) == 0;
    nazo::Field field;
    for (int column = 1; column <= nazo::kColumns; ++column) {
        const bool lowered = column == nazo::kEntryColumn && random.below(4) > 0;
        const int height = std::min(base + random.below(4), lowered ? 10 : nazo::kRows);
        for (int row = 1; row <= height; ++row) {
            const nazo::Block rubble = random.below(3) == 0 ? nazo::kHard : nazo::kGarbage;
            const bool deep = row < base - 1 && garbage > 0;
            field.set({row, column}, deep || random.below(10) < garbage ? rubble : random.pick(colors));
            if (restless ? random.below(12) == 0 : !atRest(field)) {
                field.set({row, column}, restless ? nazo::kEmpty : rubble);
            }
        }
    }
    return field;
}

/// Without a goal. Garbage drops may come before, between and after the pairs.
inline nazo::Nazo anyNazo(auto& random, int pairs) {
    const std::string_view colors = nazo::kColors.substr(0, random.pick(std::array{2, 3, 3, 3, 4, 5}));
    nazo::Nazo puzzle{anyNazoField(random, colors)};
    for (int pair = 0; pair <= pairs; ++pair) {
        if (random.below(7) == 0) {
            nazo::GarbageDrop drop;
            const int rows = random.below(2);
            std::ranges::generate(drop.counts, [&] { return rows + random.below(2); });
            puzzle.steps.emplace_back(drop);
        }
        if (pair < pairs) {
            puzzle.steps.emplace_back(nazo::Pair{random.pick(colors), random.pick(colors)});
        }
    }
    return puzzle;
}

inline std::string describe(const nazo::Nazo& puzzle) {
    std::string text = toText(puzzle.goal) + '\n';
    for (const std::string& row : rowsOf(puzzle.field)) {
        text.append(row).append("\n");
    }
    for (const nazo::Step& step : puzzle.steps) {
        if (const auto* drop = std::get_if<nazo::GarbageDrop>(&step)) {
            std::ranges::for_each(drop->counts, [&](int count) { text += std::to_string(count); });
        } else {
            text += toText(std::get<nazo::Pair>(step));
        }
        text += ' ';
    }
    return text;
}

} // namespace pw::test
