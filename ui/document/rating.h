// What the list and the book both ask of a puzzle's verdict.
#pragma once

#include "core/common/control.h"
#include "core/common/puzzle.h"

namespace pw::ui {

/// For each puzzle of a collection. One that takes longer is undecided, and the user is told so.
inline constexpr Control::Seconds kRatingLimit{10};

/// Also when the count was cut short at one. In a game where longer is better, solutions are not counted.
inline bool mayNotBeUnique(const Summary& summary) {
    return summary.status == Status::Solved && summary.solutions && !summary.ideal;
}

} // namespace pw::ui
