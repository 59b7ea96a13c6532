#include "ui/games/maze/roads.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace pw::ui::roads {

using namespace maze;

namespace {

QPointF rightOf(Heading heading) {
    return vectorOf(turned(heading, Turn::Right));
}

} // namespace

QPointF centreOf(Cell cell) {
    return {cell.column - 0.5, cell.row - 0.5};
}

QPointF vectorOf(Heading heading) {
    const Cell step = ahead({0, 0}, heading);
    return {static_cast<double>(step.column), static_cast<double>(step.row)};
}

double degreesOf(Heading heading) {
    return 90.0 * static_cast<int>(heading);
}

QPointF pointOnLane(State arrival, double before) {
    return centreOf(arrival.cell) - vectorOf(arrival.heading) * before + rightOf(arrival.heading) * kLaneOffset;
}

QRectF approachOf(State arrival) {
    const QPointF across = rightOf(arrival.heading) * kLaneOffset;
    return QRectF(pointOnLane(arrival, kHalfWidth) - across, pointOnLane(arrival, 1 - kHalfWidth) + across)
        .normalized();
}

QPolygonF arrowheadOf(State arrival, double size) {
    const QPointF base = pointOnLane(arrival, 0.5 + 0.07 * size);
    const QPointF across = rightOf(arrival.heading) * 0.068 * size;
    return {{base - across, pointOnLane(arrival, 0.5 - 0.1 * size), base + across}};
}

QPainterPath pathOf(Arrow arrow) {
    const State next = follow(arrow);
    const QPointF from = pointOnLane(arrow.arrival, kHalfWidth);
    const QPointF to = pointOnLane(next, 1 - kHalfWidth);
    QPainterPath path(from);
    if (arrow.turn == Turn::Forward) {
        path.lineTo(to);
    } else {
        // Left turns are flatter than a circle, or two opposite ones would touch and look like one line.
        const double pull = arrow.turn == Turn::Left ? 0.2 : 0.13;
        path.cubicTo(from + vectorOf(arrow.arrival.heading) * pull, to - vectorOf(next.heading) * pull, to);
    }
    return path;
}

QPainterPath pathOf(State arrival, unsigned turns) {
    QPainterPath path;
    for (const Turn turn : kTurns) {
        if ((turns >> static_cast<int>(turn) & 1) != 0) {
            path.addPath(pathOf({arrival, turn}));
        }
    }
    return path;
}

QPainterPath pathOfMove(const Route& route, int move) {
    const Cell from = route[move - 1];
    const State next{route[move], *headingBetween(from, route[move])};
    QPainterPath path(pointOnLane(next, 1 - kHalfWidth));
    if (move > 1) {
        const Heading arriving = *headingBetween(route[move - 2], from);
        path = pathOf({{from, arriving}, *turnBetween(arriving, next.heading)});
    }
    path.lineTo(pointOnLane(next, kHalfWidth));
    return path;
}

unsigned turnsOf(Signs signs, Heading heading) {
    return signs / bitOf(heading, Turn::Left) % 8U;
}

unsigned turnsOf(const Maze& maze, State arrival) {
    return turnsOf(maze.signs.at(arrival.cell), arrival.heading);
}

unsigned usableTurns(Size size, State arrival) {
    unsigned turns = 0;
    for (const Turn turn : kTurns) {
        turns |= size.contains(follow({arrival, turn}).cell) ? 1U << static_cast<int>(turn) : 0;
    }
    return size.contains(ahead(arrival.cell, reversed(arrival.heading))) ? turns : 0;
}

State firstArrival(State entrance) {
    return follow({entrance, Turn::Forward});
}

bool isEntered(const Maze& maze, State arrival) {
    const Heading heading = arrival.heading;
    const Cell before = ahead(arrival.cell, reversed(heading));
    const unsigned feeding = bitOf(heading, Turn::Forward) | bitOf(turned(heading, Turn::Right), Turn::Left) |
                             bitOf(turned(heading, Turn::Left), Turn::Right);
    return maze.entrance == State{before, heading} ||
           (maze.size().contains(before) && (maze.signs.at(before) & feeding) != 0);
}

double distanceTo(Arrow arrow, QPointF point) {
    constexpr int kSamples = 40;
    const QPainterPath path = pathOf(arrow);
    double nearest = 1e9;
    for (int sample = 0; sample <= kSamples; ++sample) {
        nearest =
            std::min(nearest, QLineF(point, path.pointAtPercent(static_cast<double>(sample) / kSamples)).length());
    }
    return nearest;
}

std::optional<State> laneAt(QPointF point, Size size) {
    const Cell here{static_cast<int>(std::floor(point.y())) + 1, static_cast<int>(std::floor(point.x())) + 1};
    for (const Heading heading : kHeadings) {
        for (const Cell cell : {here, ahead(here, heading)}) {
            if (const State arrival{cell, heading}; size.contains(cell) && approachOf(arrival).contains(point)) {
                return arrival;
            }
        }
    }
    return std::nullopt;
}

} // namespace pw::ui::roads
