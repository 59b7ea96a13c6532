// The list of games: a new one is registered here, and nowhere else in the window.
#include "ui/cascade/cascade_ui.h"
#include "ui/chess/chess_ui.h"
#include "ui/maze/maze_ui.h"
#include "ui/nazo/nazo_ui.h"

namespace pw::ui {

const std::vector<const GameUi*>& gameUis() {
    return adapted<ChessUi, MazeUi, CascadeUi, NazoUi>();
}

} // namespace pw::ui
