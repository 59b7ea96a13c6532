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
    QColor added{0x5ff09c};
    QColor bad{0xe5483c};
};

struct MazeFrame {
    MazeFrame(QPainter& target, const MazeScene& shown, const View& seen);

    /// A small maze is cheap to draw in full, even as a thumbnail.
    bool hasStreets() const { return view.scale >= MazePainter::kStreetScale || maze.size().cells() <= 900; }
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

template <typename Visit>
void forEachArrival(const QRect& cells, Visit visit) {
    for (int column = cells.left(); column <= cells.right(); ++column) {
        for (int row = cells.top(); row <= cells.bottom(); ++row) {
            for (const maze::Heading heading : maze::kHeadings) {
                visit(maze::State{{row, column}, heading});
            }
        }
    }
}

void drawStreets(const MazeFrame& frame);
void drawTrail(const MazeFrame& frame);
void drawMarkings(const MazeFrame& frame);
/// The streets, overlays and trail together, at a pixel for each intersection.
void drawMap(const MazeFrame& frame);

} // namespace pw::ui
