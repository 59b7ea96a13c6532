// The layers that MazePainter stacks up: streets or a map of them, then what moves on them.
#pragma once

#include "ui/maze/maze_painter.h"

namespace pw::ui {

/// The roads are dark in both themes, so most of what lies on them is the same in both.
struct MazeColours {
    explicit MazeColours(const View& view);

    QColor road;
    QColor block;
    QColor marking;
    QColor trail;
    QColor lit{0xffd54a};
    QColor reach{0x2f8f83};
    QColor rival{0xa66be0};
    QColor blackHole{0x0a0a0d};
    QColor whiteHole{0xc9ced8};
    QColor good{0x2fae66};
    QColor bad{0xe5483c};
};

struct MazeFrame {
    MazeFrame(QPainter& target, const MazeScene& shown, const View& seen);

    /// Overlays give way to a trail.
    bool shows(unsigned overlay) const {
        return study != nullptr && scene.playhead == 0 && (scene.overlays & overlay) != 0;
    }

    QPainter& painter;
    const MazeScene& scene;
    const View& view;
    const maze::Maze& maze;
    const maze::Study* study;
    const maze::Route* route;
    MazeColours colours;
    QRect cells;
    int legalMoves; ///< All but an illegal last one.
    Moment driven;  ///< The scene's moment, within the legal moves.
};

void drawStreets(const MazeFrame& frame);
void drawTrail(const MazeFrame& frame);
void drawMarkings(const MazeFrame& frame);
/// The streets, overlays and trail together, at a pixel for each intersection.
void drawMap(const MazeFrame& frame);

} // namespace pw::ui
