// A maze's states as marks on the board.
#pragma once

#include "core/game/explanation.h"
#include "core/maze/maze.h"

namespace pw::maze {

/// The intersection that an arrival comes from.
constexpr Cell cellBehind(State arrival) {
    return ahead(arrival.cell, reversed(arrival.heading));
}

/// The lane that leads to `arrival` and, if the state before it is given, the line from that.
inline MarkedMove laneMark(MarkedMove::Kind kind, State arrival, std::optional<State> before = {}, int distance = 0) {
    return {kind, cellBehind(arrival), arrival.cell, before ? std::optional(cellBehind(*before)) : std::nullopt,
            distance};
}

} // namespace pw::maze
