#include "ui/board/canvas/painter.h"

#include <QPainter>

#include <cmath>

namespace pw::ui {

Moment Scene::moment() const {
    const double clamped = std::clamp(playhead, 0.0, static_cast<double>(timeline.steps));
    return {static_cast<int>(clamped), clamped - std::floor(clamped)};
}

QRectF BoardShape::extentFor(Purpose purpose) const {
    if (purpose == Purpose::Thumbnail) {
        return grid().adjusted(-0.15, -0.15, 0.15, 0.15);
    }
    return purpose == Purpose::PrintedAnswer ? grid() + answerMargins.value_or(margins) : extent();
}

QRectF BoardShape::rectOf(Cell cell) const {
    return {cell.column - 1.0, static_cast<double>(rowOneAtBottom ? size.rows - cell.row : cell.row - 1), 1, 1};
}

std::optional<Cell> BoardShape::cellAt(QPointF point) const {
    const auto fromTop = static_cast<int>(std::floor(point.y()));
    const Cell cell{rowOneAtBottom ? size.rows - fromTop : fromTop + 1, static_cast<int>(std::floor(point.x())) + 1};
    return size.contains(cell) ? std::optional(cell) : std::nullopt;
}

double View::legible(double height) const {
    constexpr double kSmallestPoints = 6.02;
    return printed() ? std::max(height, kSmallestPoints * kDotsPerPoint / scale) : height;
}

QRect View::cellsOf(Size size, int slack) const {
    const QRect shown = visible.toAlignedRect().translated(1, 1).adjusted(-slack, -slack, slack, slack);
    return shown & QRect(1, 1, size.columns, size.rows);
}

void Painter::paintInto(QPainter& painter, const QRectF& target, const Scene& scene, const Theme& theme,
                        Purpose purpose, double dotsPerUnit) const {
    const QRectF extent = shapeOf(scene).extentFor(purpose);
    const double scale = std::min(target.width() / extent.width(), target.height() / extent.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(target.center());
    painter.scale(scale, scale);
    painter.translate(-extent.center());
    paint(painter, scene, {extent, scale * dotsPerUnit, theme, purpose});
    painter.restore();
}

void frameCells(QPainter& painter, const std::vector<Cell>& cells, const BoardShape& shape, const View& view) {
    constexpr double kSmallestFramed = 10; // Pixels a cell. Below that, frames help only if there are few.
    if (view.scale < kSmallestFramed && cells.size() > 10) {
        return;
    }
    const double inset = view.scale < kSmallestFramed ? 0.5 - 6 / view.scale : 0.05;
    const double width = std::clamp(0.045, 1.5 / view.scale, 3.5 / view.scale);
    painter.setBrush(Qt::NoBrush);
    for (const Cell cell : cells) {
        const QRectF frame = shape.rectOf(cell).adjusted(inset, inset, -inset, -inset);
        if (!frame.intersects(view.visible)) {
            continue;
        }
        for (const bool casing : {true, false}) {
            painter.setPen(casing ? QPen(view.theme.surface, 2 * width) : QPen(view.theme.accent, width));
            painter.drawRoundedRect(frame, 0.14, 0.14);
        }
    }
}

} // namespace pw::ui
