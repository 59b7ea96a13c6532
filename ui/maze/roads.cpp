#include "ui/maze/roads.h"

#include <QTransform>

#include <cmath>

namespace pw::ui::roads {

using namespace maze;

namespace {

constexpr double kFoot = 0.185;
constexpr double kStem = 0.018;
constexpr double kHeadLength = 0.07;
constexpr double kHeadHalfWidth = 0.05;
/// Turns branch off behind the middle of the lane, so that those of the opposite lane pass them and do not meet them.
constexpr double kBranch = 0.062;

/// For a lane that points north.
QPointF localTip(Turn turn) {
    return turn == Turn::Forward ? QPointF(0, -0.19) : QPointF(turn == Turn::Left ? -0.128 : 0.128, kBranch);
}

/// Its base's first corner, its tip, and the other corner, clockwise.
QPolygonF localHead(Turn turn) {
    const QPointF back = turn == Turn::Forward ? QPointF(0, 1.25) : QPointF(turn == Turn::Left ? 1 : -1, 0);
    const QPointF neck = localTip(turn) + back * kHeadLength;
    const QPointF across = QPointF(back.y(), -back.x()) * kHeadHalfWidth * (turn == Turn::Forward ? 0.9 : 1);
    return {{neck - across, localTip(turn), neck + across}};
}

bool has(unsigned turns, Turn turn) {
    return (turns >> static_cast<int>(turn) & 1) != 0;
}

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

QRectF approachOf(State arrival) {
    const QPointF centre = centreOf(arrival.cell);
    const QPointF forward = vectorOf(arrival.heading);
    return QRectF(centre - forward * kHalfWidth,
                  centre - forward * (1 - kHalfWidth) + rightOf(arrival.heading) * kHalfWidth)
        .normalized();
}

QPointF stopLineOf(State arrival) {
    return centreOf(arrival.cell) - vectorOf(arrival.heading) * kHalfWidth + rightOf(arrival.heading) * kLaneOffset;
}

QPainterPath arrowheads(Heading heading, unsigned turns) {
    QPainterPath shape;
    for (const Turn turn : kTurns) {
        if (has(turns, turn)) {
            shape.addPolygon(localHead(turn));
            shape.closeSubpath();
        }
    }
    return QTransform().rotate(degreesOf(heading)).map(shape);
}

QPainterPath marking(Heading heading, unsigned turns) {
    constexpr double kBend = kBranch + 0.065;
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    for (const Turn turn : kTurns) {
        if (!has(turns, turn)) {
            continue;
        }
        const QPolygonF head = localHead(turn == Turn::Forward ? turn : Turn::Right);
        QPainterPath arrow({-kStem, kFoot});
        if (turn == Turn::Forward) {
            arrow.lineTo(-kStem, head[0].y());
        } else {
            arrow.lineTo(-kStem, kBend);
            arrow.quadTo(-kStem, kBranch - kStem, head[0].x(), kBranch - kStem);
        }
        for (const QPointF corner : head) {
            arrow.lineTo(corner);
        }
        if (turn == Turn::Forward) {
            arrow.lineTo(kStem, head[0].y());
        } else {
            arrow.lineTo(head[0].x(), kBranch + kStem);
            arrow.quadTo(kStem, kBranch + kStem, kStem, kBend);
        }
        arrow.lineTo(kStem, kFoot);
        arrow.closeSubpath();
        // A mirrored outline runs the other way round, and would cut a hole where it overlaps.
        shape.addPath(turn == Turn::Left ? QTransform::fromScale(-1, 1).map(arrow).toReversed() : arrow);
    }
    return QTransform().rotate(degreesOf(heading)).map(shape);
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

QPointF tipOf(Arrow arrow) {
    return approachOf(arrow.arrival).center() +
           QTransform().rotate(degreesOf(arrow.arrival.heading)).map(localHead(arrow.turn).boundingRect().center());
}

double distanceTo(Arrow arrow, QPointF point) {
    const QPointF local =
        QTransform().rotate(-degreesOf(arrow.arrival.heading)).map(point - approachOf(arrow.arrival).center());
    const auto fromStroke = [local](QPointF from, QPointF to) {
        const QRectF stroke = QRectF(from, to).normalized();
        return std::hypot(local.x() - std::clamp(local.x(), stroke.left(), stroke.right()),
                          local.y() - std::clamp(local.y(), stroke.top(), stroke.bottom()));
    };
    return std::min(fromStroke({0, kFoot}, {0, kBranch}), fromStroke({0, kBranch}, localTip(arrow.turn)));
}

std::optional<State> laneAt(QPointF point, Size size) {
    const Cell here{static_cast<int>(std::floor(point.y())) + 1, static_cast<int>(std::floor(point.x())) + 1};
    for (const Heading heading : kHeadings) {
        for (const Cell cell : {here, ahead(here, heading)}) {
            const State arrival{cell, heading};
            const QRectF lane = approachOf(arrival);
            if (size.contains(cell) && lane.united(lane.translated(vectorOf(heading) * 0.05)).contains(point)) {
                return arrival;
            }
        }
    }
    return std::nullopt;
}

QPainterPath pathOfMove(const Route& route, int move) {
    const Cell from = route[move - 1];
    const Heading leaving = *headingBetween(from, route[move]);
    const QPointF exit = centreOf(from) + vectorOf(leaving) * kHalfWidth + rightOf(leaving) * kLaneOffset;
    QPainterPath path;
    if (move == 1) {
        path.moveTo(centreOf(from) + rightOf(leaving) * kLaneOffset);
        path.lineTo(exit);
    } else {
        const Heading arriving = *headingBetween(route[move - 2], from);
        path.moveTo(stopLineOf({from, arriving}));
        if (arriving == leaving) {
            path.lineTo(exit);
        } else {
            path.quadTo(centreOf(from) + (rightOf(arriving) + rightOf(leaving)) * kLaneOffset, exit);
        }
    }
    path.lineTo(stopLineOf({route[move], leaving}));
    return path;
}

} // namespace pw::ui::roads
