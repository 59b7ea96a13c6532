#include "ui/games/maze/maze_layers.h"

#include "ui/board/canvas/drawing.h"
#include "ui/games/maze/roads.h"

#include <bit>

namespace pw::ui {

using namespace maze;
using namespace roads;

namespace {

constexpr double kBlockHalfWidth = 0.17;
/// Every cached line has these bounds, so that lines meet exactly when their pixels are copied.
constexpr QRectF kShapeBounds(-0.68, -0.68, 1.36, 1.36);
constexpr double kTrailWidth = 0.17;

/// The colour that the overlays give an arrival; invalid for none.
QColor tintOf(const MazeFrame& frame, Marks marks) {
    const MazeColours& colours = frame.colours;
    if (frame.shows(MazePainter::kHoles) && (marks.blackHole() || marks.whiteHole())) {
        return marks.blackHole() ? colours.blackHole : colours.whiteHole;
    }
    if (frame.shows(MazePainter::kRivals) && marks.onShortestRoute) {
        return marks.onRoute ? colours.route : colours.rival;
    }
    return frame.shows(MazePainter::kReach) && marks.reachable ? colours.reach : QColor();
}

/// Each overlay has a shape of its own, at the side of the lane, as well as a colour.
void drawLaneOverlay(const MazeFrame& frame, QPainter& painter, Heading heading, Marks marks) {
    const QColor tint = tintOf(frame, marks);
    const MazeColours& colours = frame.colours;
    painter.rotate(degreesOf(heading));
    const bool rival = tint == colours.rival;
    drawRoundedBox(painter, QRectF(-0.13, -0.16, 0.26, 0.32), 0.05,
                   rival ? QPen(colours.ink, 0.014, Qt::DashLine) : Qt::NoPen, faded(tint, 0.45));
    if (tint == colours.blackHole || tint == colours.whiteHole) {
        const bool black = tint == colours.blackHole;
        drawCircle(painter, QPointF(0.15, 0), 0.05, QPen(black ? Qt::white : Qt::black, 0.014),
                   black ? Qt::black : Qt::white);
    }
}

} // namespace

MazeColours::MazeColours(const View& view)
    : road(view.printed() ? Qt::white : view.theme.pick(0xffffff, 0x2b303a)),
      block(view.printed() ? QColor(0xe8e8e8) : view.theme.pick(0xdbe7d3, 0x1e2823)),
      ink(view.theme.ink),
      lines{view.theme.pick(0x1f5fb0, 0x74aef5), view.theme.pick(0xb8500a, 0xf0a85a),
            view.theme.pick(0x1c7a45, 0x62cc8d), view.theme.pick(0x8a3fb0, 0xd9a5f7)},
      trail(view.theme.pick(0xffe27a, 0x77682c)),
      route(view.printed() ? QRgb{0} : QRgb{0x3584e4}),
      good(view.theme.good),
      bad(view.theme.bad) {
    if (view.printed()) { // In an answer, only the route is black.
        lines.fill(view.purpose == Purpose::PrintedAnswer ? QColor(0xb4b4b4) : QColor(Qt::black));
    }
}

MazeFrame::MazeFrame(QPainter& target, const MazeScene& shown, const View& seen)
    : painter(target),
      scene(shown),
      view(seen),
      maze(shown.position()),
      study(shown.details()),
      route(shown.steps()),
      colours(seen),
      cells(seen.cellsOf(maze.size(), 1)),
      legalMoves(shown.timeline.steps - (shown.timeline.fault.empty() ? 0 : 1)),
      shownMoment(shown.moment().step >= legalMoves || seen.purpose == Purpose::PrintedAnswer ? Moment{legalMoves}
                                                                                              : shown.moment()) {}

void drawStreets(const MazeFrame& frame) {
    QPainter& painter = frame.painter;
    const Size size = frame.maze.size();
    // Qt is slow to fill a rounded shape that is far larger than the view.
    const QRectF window = frame.view.visible.adjusted(-1, -1, 1, 1);
    drawRoundedBox(painter, QRectF(0, 0, size.columns, size.rows).adjusted(-0.1, -0.1, 0.1, 0.1) & window, 0.3,
                   QPen(frame.view.printed() ? QColor(0xb4b4b4) : frame.view.theme.rule, 0.015), frame.colours.road);
    painter.setPen(Qt::NoPen);
    if (frame.maze.entrance) {
        painter.setBrush(frame.view.printed() ? QColor(0xd8d8d8) : blend(frame.colours.road, frame.colours.good, 0.25));
        painter.drawEllipse(centreOf(frame.maze.entrance->cell), kHalfWidth, kHalfWidth);
    }
    ShapeCache cache(painter, frame.cells.width() * frame.cells.height() * 4);
    forEachArrival(frame.cells, [&](State arrival) {
        const QRectF bounds(-0.22, -0.22, 0.44, 0.44);
        if (arrival.heading == Heading::North && arrival.cell.row < size.rows && arrival.cell.column < size.columns) {
            cache.draw(0, centreOf(arrival.cell) + QPointF(0.5, 0.5), bounds, [&](QPainter& target) {
                drawRoundedBox(target,
                               QRectF(-kBlockHalfWidth, -kBlockHalfWidth, 2 * kBlockHalfWidth, 2 * kBlockHalfWidth),
                               0.1, Qt::NoPen, frame.colours.block);
            });
        }
        if (arrival.heading == Heading::North && frame.scene.editing && frame.maze.signs.at(arrival.cell) == 0) {
            cache.draw(1, centreOf(arrival.cell), bounds, [&](QPainter& target) { // Shows where to drag through.
                drawRing(target, {}, 0.17, 0.02, faded(frame.colours.ink, 0.18));
            });
        }
        if (const Marks marks = frame.study != nullptr ? frame.study->at(arrival) : Marks();
            tintOf(frame, marks).isValid()) {
            const int key = 16 + std::bit_cast<std::uint8_t>(marks) % 32 * 4 + static_cast<int>(arrival.heading);
            cache.draw(key, approachOf(arrival).center(), bounds,
                       [&](QPainter& target) { drawLaneOverlay(frame, target, arrival.heading, marks); });
        }
    });
}

void drawTrail(const MazeFrame& frame) {
    if (frame.route == nullptr) {
        return;
    }
    const Route& route = *frame.route;
    const auto stroke = [&](QPainter& painter, const QPainterPath& path, double share) {
        QPen pen = roundPen(frame.colours.trail, kTrailWidth);
        if (share < 1) {
            pen.setDashPattern({std::max(share * path.length() / kTrailWidth, 1e-3), 100});
        }
        painter.strokePath(path, pen);
    };
    {
        ShapeCache cache(frame.painter,
                         std::min(frame.shownMoment.step, frame.cells.width() * frame.cells.height() * 4));
        for (int move = 1; move <= frame.shownMoment.step; ++move) {
            const Cell from = route[move - 1];
            if (frame.cells.contains(from.column, from.row)) {
                const int arriving = move == 1 ? 4 : static_cast<int>(*headingBetween(route[move - 2], from));
                const int key = arriving * 4 + static_cast<int>(*headingBetween(from, route[move]));
                cache.draw(key, centreOf(from), {-0.75, -0.75, 1.5, 1.5}, [&](QPainter& target) {
                    stroke(target, pathOfMove(route, move).translated(-centreOf(from)), 1);
                });
            }
        }
    }
    if (frame.shownMoment.progress > 0) {
        stroke(frame.painter, pathOfMove(route, frame.shownMoment.step + 1), frame.shownMoment.progress);
    }
}

void drawArrival(const MazeFrame& frame, QPainter& painter, State arrival, unsigned turns, bool intoGoal) {
    const QColor colour = frame.colours.lines[static_cast<std::size_t>(arrival.heading)];
    const QPointF end = pointOnLane(arrival, kHalfWidth - (turns == 0 || intoGoal ? 0.07 : 0));
    QPainterPath path = pathOf(arrival, turns);
    path.moveTo(pointOnLane(arrival, 1 - kHalfWidth));
    path.lineTo(end);
    if (turns == 0 && !intoGoal) {
        const QPointF across = vectorOf(turned(arrival.heading, Turn::Right)) * 0.065;
        path.moveTo(end - across);
        path.lineTo(end + across);
    }
    painter.strokePath(path, roundPen(colour, frame.lineWidth()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(arrowheadOf(arrival));
}

void drawCoordinates(const MazeFrame& frame) {
    const View& view = frame.view;
    const double height = view.legible(std::clamp(12 / view.scale, view.printed() ? 0.24 : 0.13, 0.34));
    const double widest =
        0.65 * height *
        static_cast<double>(QString::number(std::max(frame.cells.right(), frame.cells.bottom())).size());
    // On paper, numbers cannot shrink to fit, so a large maze shows only some.
    const int every = view.printed() ? qCeil(std::max(height, widest) * 1.2) : 1;
    const auto label = [&](int number, QPointF centre, double width) {
        if (number % every == 0) {
            drawLabel(frame.painter, centre, height, QString::number(number), view.theme.mutedInk, false,
                      view.printed() ? widest : width);
        }
    };
    for (int row = frame.cells.top(); row <= frame.cells.bottom(); ++row) {
        label(row, {view.printed() ? -0.2 - widest / 2 : -0.36, row - 0.5}, 0.34);
    }
    for (int column = frame.cells.left(); column <= frame.cells.right(); ++column) {
        label(column, {column - 0.5, -std::max(0.36, 0.18 + 0.4 * height)}, 0.9);
    }
}

void drawLines(const MazeFrame& frame) {
    if (frame.view.purpose != Purpose::Thumbnail) {
        drawCoordinates(frame);
    }
    ShapeCache cache(frame.painter, frame.cells.width() * frame.cells.height() * 4);
    forEachArrival(frame.cells, [&](State arrival) {
        const unsigned turns = turnsOf(frame.maze, arrival);
        const bool used = turns != 0 || isEntered(frame.maze, arrival);
        if (!used && !(frame.scene.editing && usableTurns(frame.maze.size(), arrival) != 0)) {
            return;
        }
        const bool intoGoal = frame.maze.goal == arrival.cell;
        const int key =
            static_cast<int>(turns << 4) + (used ? 8 : 0) + (intoGoal ? 4 : 0) + static_cast<int>(arrival.heading);
        cache.draw(key, centreOf(arrival.cell), kShapeBounds, [&](QPainter& target) {
            target.translate(-centreOf(arrival.cell));
            if (used) {
                drawArrival(frame, target, arrival, turns, intoGoal);
            } else { // Shows a designer where lanes can go.
                target.setPen(Qt::NoPen);
                target.setBrush(faded(frame.colours.ink, 0.13));
                target.drawPolygon(arrowheadOf(arrival));
            }
        });
    });
}

void drawRoute(const MazeFrame& frame, const Route& route, int moves, const QPen& pen, const QColor& heads) {
    QPainterPath line;
    QPainterPath pointers;
    for (int move = 1; move <= moves; ++move) {
        if (const Cell from = route[move - 1]; frame.cells.contains(from.column, from.row)) {
            line.addPath(pathOfMove(route, move));
            pointers.addPolygon(arrowheadOf({route[move], *headingBetween(from, route[move])}, 1.5));
        }
    }
    frame.painter.strokePath(line, pen);
    frame.painter.fillPath(pointers, heads);
}

void drawMap(const MazeFrame& frame) {
    const QRect& cells = frame.cells;
    // An intersection is nearer the ink's colour the more arrows it has.
    std::array<QRgb, 13> shades{};
    for (std::size_t arrows = 0; arrows < shades.size(); ++arrows) {
        shades[arrows] = blend(frame.colours.road, frame.colours.ink, 0.035 * static_cast<double>(arrows)).rgb();
    }
    std::vector<QRgb> shadeOf(1U << 12);
    for (unsigned signs = 0; signs < shadeOf.size(); ++signs) {
        shadeOf[signs] = shades[std::popcount(signs)];
    }
    std::array<QRgb, 32> tints{};
    for (std::size_t bits = 0; bits < tints.size(); ++bits) {
        const QColor tint = tintOf(frame, std::bit_cast<Marks>(static_cast<std::uint8_t>(bits)));
        tints[bits] = tint.isValid() ? tint.rgb() : 0;
    }
    const bool tinted = std::ranges::any_of(tints, std::identity()) && !frame.study->marks.empty();

    QImage image(cells.size(), QImage::Format_RGB32);
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    const int stride = image.width();
    for (int column = cells.left(); column <= cells.right(); ++column) {
        const Signs* signs = &frame.maze.signs.column(column)[cells.top() - 1];
        const Marks* marks =
            tinted ? frame.study->ofColumn(column).data() + std::ptrdiff_t{4} * (cells.top() - 1) : nullptr;
        QRgb* pixel = pixels + (column - cells.left());
        for (int row = 0; row < cells.height(); ++row, pixel += stride) {
            QRgb tint = 0;
            for (int heading = 0; tinted && heading < 4; ++heading) {
                tint = std::max(tint, tints[std::bit_cast<std::uint8_t>(*marks++) % 32]);
            }
            *pixel = tint != 0 ? tint : shadeOf[signs[row]];
        }
    }
    // A short trail is a line that shows at any zoom; a long one would be slow to stroke, and is dense enough as
    // pixels.
    constexpr int kMaxLineLength = 4000;
    const QRgb trail = frame.colours.route.rgb();
    QPolygonF line;
    for (int index = 0; frame.route != nullptr && index <= frame.shownMoment.step; ++index) {
        const Cell cell = (*frame.route)[index];
        if (frame.shownMoment.step <= kMaxLineLength) {
            line << centreOf(cell);
        } else if (cell.row >= cells.top() && cell.row <= cells.bottom() && cell.column >= cells.left() &&
                   cell.column <= cells.right()) {
            pixels[(cell.row - cells.top()) * stride + cell.column - cells.left()] = trail;
        }
    }
    drawCellImage(frame.painter, image, cells);
    const double reach = std::max(0.16, 1 / frame.view.scale);
    frame.painter.setRenderHint(QPainter::Antialiasing, false);
    for (qsizetype index = 1; index < line.size(); ++index) {
        frame.painter.fillRect(QRectF(line[index - 1], line[index]).normalized().adjusted(-reach, -reach, reach, reach),
                               QColor(trail));
    }
    frame.painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace pw::ui
