// The start, the goal, the token, and the intersections that it can go to.
#pragma once

#include "ui/games/maze/maze_layers.h"

namespace pw::ui {

/// Markers keep a size that can be seen, however far out the view is.
double markerRadius(const MazeFrame& frame, double radius);
void drawEnds(const MazeFrame& frame);
/// It points that many degrees clockwise from up.
void drawToken(const MazeFrame& frame, QPointF centre, double degrees);

void drawExit(QPainter& painter, QPointF centre, const View& view);

} // namespace pw::ui
