#include "ui/cascade/cascade_ui.h"
#include "ui/chess/chess_ui.h"
#include "ui/maze/maze_ui.h"

namespace pw::ui {
namespace {

template <typename Implementation>
const Implementation kGameUi;

} // namespace

const std::vector<const GameUi*>& gameUis() {
    static const std::vector<const GameUi*> kAll{
        &kGameUi<ChessUi>,
        &kGameUi<MazeUi>,
        &kGameUi<CascadeUi>,
    };
    return kAll;
}

} // namespace pw::ui
