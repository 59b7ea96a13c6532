#include "ui/games/maze/markers.h"

#include "ui/board/canvas/drawing.h"
#include "ui/games/maze/roads.h"

namespace pw::ui {

using namespace maze;
using namespace roads;

namespace {

void drawPointer(QPainter& painter, QPointF centre, double radius, double degrees, const QColor& disc,
                 const QColor& dart) {
    painter.save();
    painter.translate(centre);
    painter.rotate(degrees);
    painter.scale(radius, radius);
    drawCircle(painter, QPointF(), 1, QPen(dart, 0.12), disc);
    painter.setPen(Qt::NoPen);
    painter.setBrush(dart);
    painter.drawPolygon(QPolygonF({{0, -0.72}, {0.52, 0.52}, {0, 0.22}, {-0.52, 0.52}}));
    painter.restore();
}

} // namespace

double markerRadius(const MazeFrame& frame, double radius) {
    return std::max(radius, (frame.view.purpose == Purpose::Thumbnail ? 3 : 7) / frame.view.scale);
}

void drawToken(const MazeFrame& frame, QPointF centre, double degrees) {
    drawPointer(frame.painter, centre, markerRadius(frame, 0.135), degrees, frame.colours.token, QRgb{0x20242c});
}

void drawExit(QPainter& painter, QPointF centre, const View& view) {
    drawRing(painter, centre, kHalfWidth, 1.6 * std::max(0.035, 2 / view.scale), faded(view.theme.accent, 0.45));
}

/// Neither marker may hide a line that can be taken: the goal ends every line, and the start stands on a lane.
void drawEnds(const MazeFrame& frame) {
    QPainter& painter = frame.painter;
    const Maze& maze = frame.maze;
    if (maze.goal) {
        const double square = markerRadius(frame, 0.3) / 2;
        const QPointF corner = centreOf(*maze.goal) - QPointF(2 * square, 2 * square);
        painter.setPen(roundPen(frame.colours.ink, square * 0.25));
        painter.setBrush(Qt::white);
        painter.drawRect(QRectF(corner, QSizeF(4 * square, 4 * square)));
        for (int row = 0; row < 4; ++row) {
            for (int column = row % 2; column < 4; column += 2) {
                painter.fillRect(QRectF(corner + QPointF(column, row) * square, QSizeF(square, square)),
                                 QColor(0x15171c));
            }
        }
    }
    if (maze.entrance) {
        const QPointF place =
            frame.hasStreets() ? pointOnLane(firstArrival(*maze.entrance), 0.5) : centreOf(maze.entrance->cell);
        drawPointer(painter, place, markerRadius(frame, 0.165), degreesOf(maze.entrance->heading),
                    frame.view.printed() ? Qt::black : lightTheme().good, Qt::white);
    }
}

} // namespace pw::ui
