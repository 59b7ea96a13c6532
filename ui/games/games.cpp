// The list of games: a new one is registered here, and nowhere else in the window.
#include "ui/games/cascade/cascade_ui.h"
#include "ui/games/chess/chess_ui.h"
#include "ui/games/maze/maze_ui.h"
#include "ui/games/nazo/nazo_ui.h"

namespace pw::ui {

const std::vector<const GameUi*>& gameUis() {
    return adaptersFor<ChessUi, MazeUi, CascadeUi, NazoUi>();
}

} // namespace pw::ui
