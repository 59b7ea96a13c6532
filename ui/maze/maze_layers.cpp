#include "ui/maze/maze_layers.h"

#include "ui/canvas/drawing.h"
#include "ui/maze/roads.h"

#include <bit>

namespace pw::ui {

using namespace maze;
using namespace roads;

namespace {

constexpr double kKerb = 0.5 - kHalfWidth;
constexpr double kTrailWidth = 0.17;

bool comesFromOutside(const Maze& maze, State arrival) {
    return !maze.size().contains(ahead(arrival.cell, reversed(arrival.heading)));
}

/// The colour that the overlays give an arrival; invalid for none.
QColor tintOf(const MazeFrame& frame, Marks marks) {
    const MazeColours& colours = frame.colours;
    if (frame.shows(MazePainter::kHoles) && (marks.blackHole() || marks.whiteHole())) {
        return marks.blackHole() ? colours.blackHole : colours.whiteHole;
    }
    if (frame.shows(MazePainter::kRivals) && marks.onShortestRoute) {
        return marks.onRoute ? colours.trail : colours.rival;
    }
    return frame.shows(MazePainter::kReach) && marks.reachable ? colours.reach : QColor();
}

/// Each overlay has a shape of its own, at the side of the lane, as well as a colour.
void drawLaneOverlay(const MazeFrame& frame, QPainter& painter, Heading heading, Marks marks) {
    const QColor tint = tintOf(frame, marks);
    const MazeColours& colours = frame.colours;
    painter.rotate(degreesOf(heading));
    const bool rival = tint == colours.rival;
    painter.setPen(rival ? QPen(Qt::white, 0.014, Qt::DashLine) : Qt::NoPen);
    painter.setBrush(tint == colours.whiteHole ? faded(tint, 0.55) : tint);
    painter.drawRoundedRect(QRectF(-0.145, -0.2, 0.29, 0.39), 0.04, 0.04);
    if (tint == colours.blackHole || tint == colours.whiteHole) {
        const bool black = tint == colours.blackHole;
        painter.setPen(QPen(black ? Qt::white : Qt::black, 0.014));
        painter.setBrush(black ? Qt::black : Qt::white);
        painter.drawEllipse(QPointF(0.094, -0.04), 0.038, 0.038);
    }
}

void drawCoordinates(const MazeFrame& frame) {
    const double height = std::clamp(12 / frame.view.scale, frame.view.printed() ? 0.24 : 0.13, 0.34);
    for (int row = frame.cells.top(); row <= frame.cells.bottom(); ++row) {
        drawLabel(frame.painter, {-0.36, row - 0.5}, height, QString::number(row), frame.view.theme.mutedInk, false,
                  0.34);
    }
    for (int column = frame.cells.left(); column <= frame.cells.right(); ++column) {
        drawLabel(frame.painter, {column - 0.5, -0.36}, height, QString::number(column), frame.view.theme.mutedInk,
                  false, 0.9);
    }
}

} // namespace

MazeColours::MazeColours(const View& view)
    : road(view.printed() ? Qt::white : view.theme.pick(0x4b5363, 0x39404d)),
      block(view.printed() ? QColor(0xe4e4e4) : view.theme.pick(0xc7dcbb, 0x223029)),
      marking(view.printed() ? Qt::black : QColor(0xf4f6fa)),
      trail(view.printed() ? QRgb{0xb8b8b8} : QRgb{0x3584e4}) {}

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
      driven(shown.moment().step >= legalMoves || seen.purpose == Purpose::PrintedAnswer ? Moment{legalMoves}
                                                                                         : shown.moment()) {}

void drawStreets(const MazeFrame& frame) {
    QPainter& painter = frame.painter;
    const Size size = frame.maze.size();
    const QRectF ground = QRectF(0, 0, size.columns, size.rows).adjusted(-0.1, -0.1, 0.1, 0.1);
    const QPen kerb = frame.view.printed() ? QPen(Qt::black, 0.012) : Qt::NoPen;
    // Qt is slow to fill a rounded shape that is far larger than the view.
    const QRectF window = frame.view.visible.adjusted(-1, -1, 1, 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(frame.colours.block);
    painter.drawRoundedRect(ground & window, 0.24, 0.24);
    painter.setPen(kerb);
    painter.setBrush(frame.colours.road);
    painter.drawRoundedRect(ground.adjusted(kKerb + 0.1, kKerb + 0.1, -kKerb - 0.1, -kKerb - 0.1) & window, 0.16, 0.16);

    Stamps stamps(painter, frame.cells.width() * frame.cells.height() * 4);
    const QPen centreLine(faded(frame.colours.marking, 0.4), 0.012, Qt::SolidLine, Qt::FlatCap);
    forEachArrival(frame.cells, [&](State arrival) {
        const bool outside = comesFromOutside(frame.maze, arrival);
        const QRectF lane = approachOf(arrival);
        const QRectF bounds(-0.22, -0.22, 0.44, 0.44);
        if (outside && turnsOf(frame.maze, arrival) != 0) { // A sign that nobody can come by still needs a road.
            stamps.stamp(static_cast<int>(arrival.heading), lane.center(), bounds, [&](QPainter& stamp) {
                stamp.fillRect(lane.translated(-lane.center()).adjusted(-0.01, -0.01, 0.01, 0.01), frame.colours.road);
            });
        } else if (!outside && (arrival.heading == Heading::East || arrival.heading == Heading::South)) {
            const QPointF along = vectorOf(arrival.heading);
            stamps.stamp(4 + static_cast<int>(arrival.heading), centreOf(arrival.cell) - along / 2, bounds,
                         [&](QPainter& stamp) {
                             stamp.setPen(centreLine);
                             stamp.drawLine(-along * kKerb, along * kKerb);
                         });
        }
        if (arrival.heading == Heading::North && arrival.cell.row < size.rows && arrival.cell.column < size.columns) {
            stamps.stamp(8, centreOf(arrival.cell) + QPointF(0.5, 0.5), bounds, [&](QPainter& stamp) {
                stamp.setPen(kerb);
                stamp.setBrush(frame.colours.block);
                stamp.drawRoundedRect(QRectF(-kKerb, -kKerb, 2 * kKerb, 2 * kKerb), 0.08, 0.08);
            });
        }
        if (const Marks marks = frame.study != nullptr ? frame.study->at(arrival) : Marks();
            tintOf(frame, marks).isValid()) {
            const int key = 16 + std::bit_cast<std::uint8_t>(marks) % 32 * 4 + static_cast<int>(arrival.heading);
            stamps.stamp(key, lane.center(), bounds,
                         [&](QPainter& stamp) { drawLaneOverlay(frame, stamp, arrival.heading, marks); });
        }
    });
}

void drawTrail(const MazeFrame& frame) {
    if (frame.route == nullptr) {
        return;
    }
    const Route& route = *frame.route;
    const auto stroke = [&](QPainter& painter, const QPainterPath& path, double share) {
        // A casing in the road's colour shows which line passes over which.
        for (const bool casing : {true, false}) {
            const double width = kTrailWidth + (casing ? 0.05 : 0);
            QPen pen(casing ? frame.colours.road : frame.colours.trail, width, Qt::SolidLine, Qt::FlatCap,
                     Qt::RoundJoin);
            if (share < 1) {
                pen.setDashPattern({std::max(share * path.length() / width, 1e-3), 100});
            }
            QPainterPath line = path;
            if (!casing && share == 1) { // Overlaps the next piece, so that no seam shows.
                line.lineTo(path.currentPosition() + (path.currentPosition() - path.pointAtPercent(0.98)));
            }
            painter.strokePath(line, pen);
        }
    };
    {
        Stamps stamps(frame.painter, std::min(frame.driven.step, frame.cells.width() * frame.cells.height() * 4));
        for (int move = 1; move <= frame.driven.step; ++move) {
            const Cell from = route[move - 1];
            if (frame.cells.contains(from.column, from.row)) {
                const int arriving = move == 1 ? 4 : static_cast<int>(*headingBetween(route[move - 2], from));
                const int key = arriving * 4 + static_cast<int>(*headingBetween(from, route[move]));
                stamps.stamp(key, centreOf(from), {-0.75, -0.75, 1.5, 1.5}, [&](QPainter& stamp) {
                    stroke(stamp, pathOfMove(route, move).translated(-centreOf(from)), 1);
                });
            }
        }
    }
    if (frame.driven.progress > 0) {
        stroke(frame.painter, pathOfMove(route, frame.driven.step + 1), frame.driven.progress);
    }
}

void drawMarkings(const MazeFrame& frame) {
    if (frame.view.purpose != Purpose::Thumbnail) {
        drawCoordinates(frame);
    }
    const bool ghosts = frame.scene.editing && frame.view.scale >= 50;
    Stamps stamps(frame.painter, frame.cells.width() * frame.cells.height() * 4);
    forEachArrival(frame.cells, [&](State arrival) {
        const unsigned turns = turnsOf(frame.maze, arrival);
        const unsigned possible = ghosts ? usableTurns(frame.maze.size(), arrival) : 0;
        if ((turns | possible) != 0) {
            const auto key = static_cast<int>(turns << 5 | possible << 2) + static_cast<int>(arrival.heading);
            stamps.stamp(key, approachOf(arrival).center(), {-0.22, -0.22, 0.44, 0.44}, [&](QPainter& stamp) {
                stamp.fillPath(marking(arrival.heading, possible & ~turns), faded(frame.colours.marking, 0.1));
                stamp.fillPath(marking(arrival.heading, turns), frame.colours.marking);
            });
        }
    });
}

void drawMap(const MazeFrame& frame) {
    const QRect& cells = frame.cells;
    // An intersection is lighter the more arrows it has.
    std::array<QRgb, 13> shades{};
    for (std::size_t arrows = 0; arrows < shades.size(); ++arrows) {
        shades[arrows] = blend(frame.colours.road, frame.colours.marking, 0.025 * static_cast<double>(arrows)).rgb();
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
    constexpr int kLongestLine = 4000;
    const QRgb trail = (frame.view.printed() ? QColor(Qt::black) : frame.colours.trail.lighter(130)).rgb();
    QPolygonF line;
    for (int index = 0; frame.route != nullptr && index <= frame.driven.step; ++index) {
        const Cell cell = (*frame.route)[index];
        if (frame.driven.step <= kLongestLine) {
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
