// Time limits and tests on a puzzle's Summary, shared by the list and the book.
#pragma once

#include "core/common/control.h"
#include "core/game/puzzle.h"

#include <tuple>

namespace pw::ui {

/// For each puzzle of a collection. One that takes longer is undecided, and the user is told so.
inline constexpr Control::Seconds kRatingLimit{10};

/// For work that nobody has asked for, such as the verdict after an edit. The user may tell it to go on.
inline constexpr Control::Seconds kLiveLimit{10};

/// Whether one analysis of a position got less far than another.
inline bool isLessComplete(const Summary& summary, const Summary& other) {
    const auto knowledge = [](const Summary& one) {
        const bool decided = one.status != Status::Stopped;
        return std::tuple(decided, decided && one.exact, one.solutions.value_or(0), one.level.has_value());
    };
    return knowledge(summary) < knowledge(other);
}

/// Also when the count was cut short at one. In a game where longer is better, solutions are not counted.
inline bool mayNotBeUnique(const Summary& summary) {
    return summary.status == Status::Solved && summary.solutions && !(summary.exact && summary.solutions == 1U);
}

} // namespace pw::ui
