#include "ui/games/maze/maze_painter.h"

#include "ui/board/canvas/drawing.h"
#include "ui/board/game/narration.h"
#include "ui/games/maze/markers.h"
#include "ui/games/maze/maze_layers.h"
#include "ui/games/maze/roads.h"

namespace pw::ui {

using namespace maze;
using namespace roads;

namespace {

void drawStudy(const MazeFrame& frame) {
    if (frame.shows(MazePainter::kDecisions)) {
        const Route& route = frame.study->route;
        ShapeCache cache(frame.painter, frame.study->forwardDecisions);
        for (std::size_t index = 1; index < route.size(); ++index) {
            if (!frame.cells.contains(route[index].column, route[index].row)) {
                continue;
            }
            if (const State arrival{route[index], *headingBetween(route[index - 1], route[index])};
                frame.study->at(arrival).decision) {
                cache.draw(0, pointOnLane(arrival, kHalfWidth), {-0.1, -0.1, 0.2, 0.2},
                           [](QPainter& target) { drawBadge(target, {}, 0.08, "?", QRgb{0xc77700}); });
            }
        }
    }
}

/// Arrows that a change has added are bold, and those that it has removed are dotted.
void drawChangedArrows(const MazeFrame& frame, const Maze& before) {
    const bool single = frame.scene.change->cells.size() == 1;
    forEachArrival(frame.cells, [&](State arrival) {
        const unsigned was = turnsOf(before, arrival);
        const unsigned now = turnsOf(frame.maze, arrival);
        for (const Turn turn : kTurns) {
            const unsigned bit = 1U << static_cast<int>(turn);
            if (((was ^ now) & bit) == 0) {
                continue;
            }
            const bool added = (now & bit) != 0;
            const QColor colour = added ? frame.colours.good : frame.colours.bad;
            const QPainterPath line = pathOf({arrival, turn});
            QPen pen = roundPen(colour, 2.2 * frame.lineWidth());
            pen.setStyle(added ? Qt::SolidLine : Qt::DotLine);
            frame.painter.strokePath(line, pen);
            if (single) {
                drawRing(frame.painter, centreOf(arrival.cell), 0.52, 0.03, colour);
                drawBadge(frame.painter, line.pointAtPercent(0.5), 0.09, added ? "+" : "−",
                          added ? lightTheme().good : lightTheme().bad);
            }
        }
    });
}

void drawTokenOnRoute(const MazeFrame& frame, bool streets) {
    const Route& route = *frame.route;
    const Moment shownMoment = frame.shownMoment;
    const int move = shownMoment.begun();
    if (move == 0) {
        return;
    }
    // Highlights the exits of the intersection where the token is, or that it has just left.
    const int at = shownMoment.progress > 0 ? move - 1 : move;
    if (streets && at > 0 && route[at] != frame.maze.goal) {
        const State arrival{route[at], *headingBetween(route[at - 1], route[at])};
        frame.painter.strokePath(pathOf(arrival, turnsOf(frame.maze, arrival)),
                                 roundPen(frame.colours.ink, 2 * frame.lineWidth()));
    }
    QPainterPath path = pathOfMove(route, move);
    if (route[move] == frame.maze.goal) {
        path.lineTo(pointOnLane({route[move], *headingBetween(route[move - 1], route[move])}, 0));
    }
    const double along = shownMoment.progress > 0 ? path.percentAtLength(shownMoment.progress * path.length()) : 1;
    const double angle = path.angleAtPercent(along);
    // It stays back from the line's end, so that the fork there can be seen.
    const QPointF centre = path.pointAtPercent(along) - QLineF::fromPolar(0.08, angle).p2();
    drawToken(frame, centre, 90 - angle);
}

void drawIllegalMove(const MazeFrame& frame) {
    const double shown = phase(frame.scene.playhead, frame.legalMoves, frame.legalMoves + 0.6);
    const Size size = frame.maze.size();
    const Cell wanted = frame.route->back();
    const QPointF from = centreOf((*frame.route)[frame.legalMoves]);
    const QPointF to(std::clamp(wanted.column - 0.5, -0.2, size.columns + 0.2),
                     std::clamp(wanted.row - 0.5, -0.2, size.rows + 0.2));
    drawArrow(frame.painter, QLineF(from, to).pointAt(0.1), QLineF(from, to).pointAt(0.1 + 0.75 * shown), 0.08 * shown,
              frame.colours.bad);
    drawCross(frame.painter, to, markerRadius(frame, 0.15) * shown, frame.colours.bad);
}

} // namespace

BoardShape MazePainter::shapeOf(const MazeScene& scene) {
    const Size size = scene.position().size();
    const double spare = 0.008 * std::max(size.rows, size.columns); // For markers on the edge of a map.
    return {size, QMarginsF(0.55, 0.55, 0.25, 0.25) + spare};
}

void MazePainter::paint(QPainter& painter, const MazeScene& scene, const View& view) {
    const MazeFrame frame(painter, scene, view);
    if (frame.cells.isEmpty()) {
        return;
    }
    const bool streets = frame.hasStreets();
    if (streets) {
        drawStreets(frame);
        if (!view.printed()) {
            drawTrail(frame);
        }
        drawLines(frame);
        if (view.printed() && frame.route != nullptr) {
            drawRoute(frame, *frame.route, frame.shownMoment.step, roundPen(Qt::black, 0.065), Qt::black);
        }
        drawStudy(frame);
    } else {
        drawMap(frame);
    }
    drawEnds(frame);
    if (frame.route != nullptr && !view.printed()) {
        drawTokenOnRoute(frame, streets);
        if (scene.playhead > frame.legalMoves) {
            drawIllegalMove(frame);
        }
    }
}

void MazePainter::paintChange(QPainter& painter, const MazeScene& scene, const View& view) {
    const MazeFrame frame(painter, scene, view);
    if (frame.hasStreets()) {
        drawChangedArrows(frame, scene.positionBeforeChange());
    } else if (scene.change->cells.size() == 1) { // On a map there is no room for arrows.
        drawRing(painter, centreOf(scene.change->cells.front()), markerRadius(frame, 0.4), 2 / view.scale,
                 frame.colours.good);
    }
}

void MazePainter::paintMove(QPainter& painter, const Scene& /*scene*/, const MarkedMove& move, bool current,
                            const View& view) {
    const QPen pen = penFor(move, current, view);
    if (view.scale < kStreetScale) {
        painter.setPen(pen);
        painter.drawLine(centreOf(move.from), centreOf(move.to));
        return;
    }
    const Route route = move.origin ? Route{*move.origin, move.from, move.to} : Route{move.from, move.to};
    const State arrival{move.to, *headingBetween(move.from, move.to)};
    painter.strokePath(pathOfMove(route, static_cast<int>(route.size()) - 1), pen);
    if (move.kind == MarkedMove::Kind::Never) {
        drawCross(painter, pointOnLane(arrival, 0.5), 0.12, pen.color());
    } else if (move.distance > 0) {
        drawBadge(painter, pointOnLane(arrival, 0.5), 0.135, QString::number(move.distance), pen.color());
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(pen.color());
        painter.drawPolygon(arrowheadOf(arrival, current ? 1.7 : 1.3));
    }
}

std::optional<Cell> MazePainter::placeOfStep(const MazeScene& scene, int step) {
    return (*scene.steps())[step - 1];
}

} // namespace pw::ui
