#include "ui/maze/roads.h"

#include <QTransform>

#include <cmath>

namespace pw::ui::roads {

using namespace maze;

namespace {

constexpr double kFoot = 0.18;
constexpr double kStem = 0.02;
constexpr double kHeadLength = 0.085;
constexpr double kHeadHalfWidth = 0.058;

/// For a lane that points north.
QPointF localTip(Turn turn) {
    return turn == Turn::Forward ? QPointF(0, -0.2) : QPointF(turn == Turn::Left ? -0.145 : 0.145, 0.0);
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

QPainterPath marking(Heading heading, unsigned turns) {

    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    for (const Turn turn : kTurns) {
        if ((turns >> static_cast<int>(turn) & 1) == 0) {
            continue;
        }
        const QPointF tip = localTip(turn);
        QPainterPath arrow;
        if (turn == Turn::Forward) {
            const double neck = tip.y() + kHeadLength * 1.15;
            arrow.addPolygon(QPolygonF({{-kStem, kFoot},
                                        {-kStem, neck},
                                        {-kHeadHalfWidth, neck},
                                        tip,
                                        {kHeadHalfWidth, neck},
                                        {kStem, neck},
                                        {kStem, kFoot}}));
        } else {
            const double neck = std::abs(tip.x()) - kHeadLength;
            arrow.moveTo(-kStem, kFoot);
            arrow.lineTo(-kStem, 0.07);
            arrow.quadTo(-kStem, -kStem, neck, -kStem);
            for (const QPointF corner : {QPointF(neck, -kHeadHalfWidth), QPointF(std::abs(tip.x()), 0),
                                         QPointF(neck, kHeadHalfWidth), QPointF(neck, kStem)}) {
                arrow.lineTo(corner);
            }
            arrow.quadTo(kStem, kStem, kStem, 0.07);
            arrow.lineTo(kStem, kFoot);
        }
        arrow.closeSubpath();
        // A mirrored outline runs the other way round, and would cut a hole where it overlaps.
        shape.addPath(turn == Turn::Left ? QTransform::fromScale(-1, 1).map(arrow).toReversed() : arrow);
    }
    return QTransform().rotate(degreesOf(heading)).map(shape);
}

unsigned turnsOf(const Maze& maze, State arrival) {
    return maze.signs.at(arrival.cell) / bitOf(arrival.heading, Turn::Left) % 8U;
}

QPointF tipOf(Arrow arrow) {
    return approachOf(arrow.arrival).center() +
           QTransform().rotate(degreesOf(arrow.arrival.heading)).map(localTip(arrow.turn) * 0.72);
}

double distanceTo(Arrow arrow, QPointF point) {
    const QPointF local =
        QTransform().rotate(-degreesOf(arrow.arrival.heading)).map(point - approachOf(arrow.arrival).center());
    const auto fromStroke = [local](QPointF from, QPointF to) {
        const QRectF stroke = QRectF(from, to).normalized();
        return std::hypot(local.x() - std::clamp(local.x(), stroke.left(), stroke.right()),
                          local.y() - std::clamp(local.y(), stroke.top(), stroke.bottom()));
    };
    return std::min(fromStroke({0, kFoot}, {}), fromStroke({}, localTip(arrow.turn)));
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
