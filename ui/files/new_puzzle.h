// Starts a new puzzle from one of its game's presets.
#pragma once

#include "ui/board/game/game_ui.h"

namespace pw::ui {

/// A puzzle for this row of a collection, or nothing for Cancel. A game with no presets asks nothing.
std::optional<Puzzle> askNewPuzzle(QWidget& parent, const GameUi& game, int row);

} // namespace pw::ui
