// What the list and the book both ask of a puzzle's verdict.
#pragma once

#include "core/common/control.h"
#include "core/game/puzzle.h"

#include <tuple>

namespace pw::ui {

/// For each puzzle of a collection. One that takes longer is undecided, and the user is told so.
inline constexpr Control::Seconds kRatingLimit{10};

/// For work that nobody has asked for, such as the verdict after an edit. The user may tell it to go on.
inline constexpr Control::Seconds kLiveLimit{10};

/// Whether a verdict on a position says less than another on the same one, as an unfinished one may.
inline bool knowsLess(const Summary& summary, const Summary& other) {
    const auto knowledge = [](const Summary& one) {
        const bool decided = one.status != Status::Stopped;
        return std::tuple(decided, decided && one.exact, one.solutions.value_or(0), one.level.has_value());
    };
    return knowledge(summary) < knowledge(other);
}

/// Also when the count was cut short at one. In a game where longer is better, solutions are not counted.
inline bool mayNotBeUnique(const Summary& summary) {
    return summary.status == Status::Solved && summary.solutions && !summary.ideal;
}

} // namespace pw::ui
