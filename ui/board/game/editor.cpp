#include "ui/board/game/editor.h"

namespace pw::ui {

std::vector<Cell> cellsAlong(Cell from, Cell to) {
    const int rows = std::abs(to.row - from.row);
    const int columns = std::abs(to.column - from.column);
    std::vector<Cell> cells;
    for (Cell at = from; at != to; cells.push_back(at)) {
        const int rowsDone = std::abs(at.row - from.row);
        const int columnsDone = std::abs(at.column - from.column);
        if ((1 + 2 * columnsDone) * rows < (1 + 2 * rowsDone) * columns) {
            at.column += to.column > from.column ? 1 : -1;
        } else {
            at.row += to.row > from.row ? 1 : -1;
        }
    }
    return cells;
}

} // namespace pw::ui
