// What the playable page needs of a maze. Its other half is web/rules/maze.js and web/boards/maze.js.
#pragma once

#include "ui/board/game/web_board.h"
#include "ui/games/maze/maze_painter.h"

namespace pw::ui {

struct MazeWeb {
    static std::optional<int> hintedPositions(const maze::Maze& maze);
    static WebBoard board(const MazeScene& scene, Artwork& artwork);
    static QString key(const MazeScene& scene);
};

} // namespace pw::ui
