// The layers that MazePainter stacks up: streets or a map of them, then what moves on them.
#pragma once

#include "ui/games/maze/maze_painter.h"

#include <QPen>

#include <algorithm>
#include <array>

namespace pw::ui {

struct MazeColours {
    explicit MazeColours(const View& view);

    QColor road;
    QColor block;
    QColor ink;
    /// By the heading of the lane that a line comes from, so that it can be told from those that it crosses.
    std::array<QColor, 4> lines;
    QColor trail;
    QColor route; ///< On a map, and in the overlay of rivals.
    QColor token{0xffd54a};
    QColor reach{0x2f8f83};
    QColor rival{0xa66be0};
    QColor blackHole{0x55596a};
    QColor whiteHole{0xb4bac6};
    QColor good;
    QColor bad;
};

struct MazeFrame {
    MazeFrame(QPainter& target, const MazeScene& shown, const View& seen);

    /// A small maze is cheap to draw in full, even as a thumbnail.
    bool hasStreets() const { return view.scale >= MazePainter::kStreetScale || maze.size().cells() <= 900; }
    double lineWidth() const { return std::clamp(1.3 / view.scale, 0.028, 0.07); }
    /// Overlays are hidden once playback has begun.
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
    int legalMoves;     ///< All but an illegal last one.
    Moment shownMoment; ///< The scene's moment, within the legal moves.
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
/// A lane with its head, and the lines that leave it. A lane with none ends in a bar, unless it leads into the goal.
void drawArrival(const MazeFrame& frame, QPainter& painter, maze::State arrival, unsigned turns, bool intoGoal);
void drawCoordinates(const MazeFrame& frame);
void drawLines(const MazeFrame& frame);
/// The first `moves` of a route as one line, with a head on each lane to show its direction.
void drawRoute(const MazeFrame& frame, const maze::Route& route, int moves, const QPen& pen, const QColor& heads);
/// The streets, overlays and trail together, at a pixel for each intersection.
void drawMap(const MazeFrame& frame);

} // namespace pw::ui
