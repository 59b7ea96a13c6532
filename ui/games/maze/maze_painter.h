// Draws a maze as one-way lines to follow, and a token that drives a route.
#pragma once

#include "core/maze/solver.h"
#include "ui/board/canvas/painter.h"

namespace pw::ui {

using MazeScene = SceneOf<maze::Maze, maze::Route, maze::Study>;

struct MazePainter {
    static constexpr unsigned kReach = 1;
    static constexpr unsigned kHoles = 2;
    static constexpr unsigned kDecisions = 4;
    static constexpr unsigned kRivals = 8;
    /// Lines are drawn from this many pixels a cell; below it, the maze is a map.
    static constexpr double kStreetScale = 26;

    static BoardShape shapeOf(const MazeScene& scene);
    static void paint(QPainter& painter, const MazeScene& scene, const View& view);
    static void paintChange(QPainter& painter, const MazeScene& scene, const View& view);
    static void paintMove(QPainter& painter, const Scene& scene, const MarkedMove& move, bool current,
                          const View& view);
    static std::optional<Cell> placeOfStep(const MazeScene& scene, int step);
};

} // namespace pw::ui
