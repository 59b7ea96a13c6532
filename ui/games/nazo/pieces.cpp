#include "ui/games/nazo/pieces.h"

#include "ui/board/canvas/drawing.h"
#include "ui/games/blocks/block.h"

namespace pw::ui {

using namespace nazo;

void drawNazoBlock(QPainter& painter, Block block, QPointF centre, const View& view, double size) {
    painter.save();
    painter.translate(centre);
    painter.scale(size, size);
    drawBlock(painter, displayBlockOf(block), view.printed(), showsLetters(view, size));
    painter.restore();
}

void drawField(QPainter& painter, const Field& field, const View& view) {
    for (const Cell cell : kCells) {
        if (field.at(cell) != kEmpty) {
            drawNazoBlock(painter, field.at(cell), fieldPoint(cell), view);
        }
    }
    for (const Cell cell : kCells) {
        const auto joins = [&](Cell other) {
            return Size{kVisibleRows, kColumns}.contains(other) && isColor(field.at(cell)) &&
                   field.at(other) == field.at(cell);
        };
        if (joins({cell.row, cell.column + 1})) {
            drawJoin(painter, field.at(cell), fieldPoint(cell), Qt::Horizontal, view);
        }
        if (joins({cell.row + 1, cell.column})) {
            drawJoin(painter, field.at(cell), fieldPoint(cell), Qt::Vertical, view);
        }
    }
}

void drawJoin(QPainter& painter, Block color, QPointF centre, Qt::Orientation direction, const View& view) {
    // In print a join is a black bar, since greys look alike.
    const QRectF across = view.printed() ? QRectF(0.4, -0.11, 0.2, 0.22) : QRectF(0.4, -0.27, 0.2, 0.48);
    const QRectF upward = view.printed() ? QRectF(-0.11, -0.6, 0.22, 0.2) : QRectF(-0.24, -0.66, 0.48, 0.26);
    painter.fillRect((direction == Qt::Horizontal ? across : upward).translated(centre),
                     view.printed() ? QColor(Qt::black) : colourOf(color));
}

void drawGhost(QPainter& painter, const Landing& landing, const View& view) {
    const QPointF centre = fieldPoint(landing.cell);
    const QColor colour = colourOf(landing.block);
    drawRoundedBox(painter, QRectF(centre - QPointF(0.36, 0.36), QSizeF(0.72, 0.72)), 0.14,
                   QPen(view.theme.dark ? colour : colour.darker(125), 0.06), blend(wellColour(view), colour, 0.25));
    drawLabel(painter, centre, 0.42, QString(QChar(landing.block)), view.theme.mutedInk, true);
}

void drawHintedGhost(QPainter& painter, const Landing& landing, const View& view) {
    drawGhost(painter, landing, view);
    drawCellOutline(painter, fieldPoint(landing.cell), QPen(view.theme.good, 0.09));
    drawTick(painter, fieldPoint(landing.cell) + QPointF(0.33, -0.31), 0.19, lightTheme().good);
}

void drawCellOutline(QPainter& painter, QPointF centre, const QPen& pen) {
    drawRoundedBox(painter, QRectF(centre - QPointF(0.46, 0.46), QSizeF(0.92, 0.92)), 0.17, pen, Qt::NoBrush);
}

void drawPairNumber(QPainter& painter, Cell cell, int number) {
    drawBadge(painter, fieldPoint(cell) + QPointF(0.31, -0.29), 0.23, QString::number(number), lightTheme().ink);
}

} // namespace pw::ui
