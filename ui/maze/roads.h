// The geometry of a maze's roads, lanes and markings, in board units. Traffic keeps to the right.
#pragma once

#include "core/maze/maze.h"

#include <QPainterPath>

namespace pw::ui::roads {

inline constexpr double kHalfWidth = 0.31;
inline constexpr double kLaneOffset = kHalfWidth / 2;

QPointF centreOf(Cell cell);
QPointF vectorOf(maze::Heading heading);
double degreesOf(maze::Heading heading);

/// The lane that leads to an arrival, between two junctions.
QRectF approachOf(maze::State arrival);
/// Where that lane meets the junction.
QPointF stopLineOf(maze::State arrival);
/// The road marking for these turns (a bit each, in the order of maze::kTurns), around the middle of its lane.
QPainterPath marking(maze::Heading heading, unsigned turns);
QPainterPath arrowheads(maze::Heading heading, unsigned turns);
unsigned turnsOf(maze::Signs signs, maze::Heading heading);
/// Those that neither come from outside the grid nor lead off it.
unsigned usableTurns(Size size, maze::State arrival);
unsigned turnsOf(const maze::Maze& maze, maze::State arrival);
QPointF tipOf(maze::Arrow arrow);
/// From the middle line of its marking, stem included.
double distanceTo(maze::Arrow arrow, QPointF point);
std::optional<maze::State> laneAt(QPointF point, Size size);

/// The line that a driver takes in the route's move `move`, from 1: through a junction and on to the next.
QPainterPath pathOfMove(const maze::Route& route, int move);

} // namespace pw::ui::roads
