// The geometry of a maze's lines, in board units. A street has a lane each way, keeping to the right, and each arrow
// is a line through an intersection from one lane to another.
#pragma once

#include "core/maze/maze.h"

#include <QPainterPath>

namespace pw::ui::roads {

/// From an intersection's centre to its edge.
inline constexpr double kHalfWidth = 0.38;
inline constexpr double kLaneOffset = 0.14;

QPointF centreOf(Cell cell);
QPointF vectorOf(maze::Heading heading);
double degreesOf(maze::Heading heading);

/// A point on the line of an arrival, `before` short of its intersection's centre.
QPointF pointOnLane(maze::State arrival, double before);
/// The lane that leads to an arrival, between two intersections.
QRectF approachOf(maze::State arrival);
/// The head that shows a lane's direction, `size` times the usual.
QPolygonF arrowheadOf(maze::State arrival, double size = 1);
/// From the end of its lane to the start of the next.
QPainterPath pathOf(maze::Arrow arrow);
/// The lines of these turns, which are a bit each in the order of maze::kTurns.
QPainterPath pathOf(maze::State arrival, unsigned turns);
/// The line of the route's move `move`, from 1: through an intersection and along the lane to the next.
QPainterPath pathOfMove(const maze::Route& route, int move);

unsigned turnsOf(maze::Signs signs, maze::Heading heading);
unsigned turnsOf(const maze::Maze& maze, maze::State arrival);
/// Those that neither come from outside the grid nor lead off it.
unsigned usableTurns(Size size, maze::State arrival);
/// The lane that the forced first move takes.
maze::State firstArrival(maze::State entrance);
/// Whether an arrow, or the first move, leads into the lane.
bool isEntered(const maze::Maze& maze, maze::State arrival);

double distanceTo(maze::Arrow arrow, QPointF point);
std::optional<maze::State> laneAt(QPointF point, Size size);

} // namespace pw::ui::roads
