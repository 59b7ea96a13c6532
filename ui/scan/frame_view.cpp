#include "ui/scan/frame_view.h"

#include "ui/board/canvas/canvas_input.h"
#include "ui/board/canvas/drawing.h"

#include <QApplication>
#include <QMouseEvent>

namespace pw::ui {
namespace {

constexpr double kHandleRadius = 8;

QPolygonF polygonOf(const vision::Corners& corners) {
    QPolygonF polygon;
    for (const vision::Point& corner : corners) {
        polygon << QPointF(corner.x, corner.y);
    }
    return polygon;
}

} // namespace

std::optional<QTransform> gridToPicture(const vision::Frame& frame) {
    QTransform transform;
    const bool made = vision::isFrame(frame.corners) &&
                      QTransform::quadToQuad(polygonOf(vision::rectangle(0, 0, frame.size.columns, frame.size.rows)),
                                             polygonOf(frame.corners), transform);
    return made ? std::optional(transform) : std::nullopt;
}

FrameView::FrameView(QImage preview, QSize pictureSize) : preview_(std::move(preview)), pictureSize_(pictureSize) {
    setAccessibleName(tr("Picture"));
    setAccessibleDescription(
        tr("Space chooses a corner of the frame, and the arrow keys move it; further with Shift."));
    setToolTip(tr("Drag a corner, or drag across the board for a new frame.") + '\n' + accessibleDescription());
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(200, 200);
}

void FrameView::setFrame(const vision::Frame& frame) {
    if (!moved_) { // A reading that arrives during a drag is of an earlier frame.
        frame_ = frame;
        update();
    }
}

void FrameView::setDoubtful(std::vector<int> cells) {
    doubtful_ = std::move(cells);
    update();
}

QTransform FrameView::pictureToWidget() const {
    const QSizeF room = QSizeF(size()) - QSizeF(2, 2) * (kHandleRadius + 3);
    const double scale = std::min(room.width() / pictureSize_.width(), room.height() / pictureSize_.height());
    const QSizeF spare = (QSizeF(size()) - QSizeF(pictureSize_) * scale) / 2;
    return QTransform::fromTranslate(spare.width(), spare.height()).scale(scale, scale);
}

void FrameView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme theme = themeOf(palette());
    painter.fillRect(rect(), theme.backdrop);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(pictureToWidget().mapRect(QRectF({}, pictureSize_)), preview_);
    const std::optional<QTransform> grid = gridToPicture(frame_);
    if (!grid) {
        return;
    }
    const QTransform toWidget = *grid * pictureToWidget();
    const auto [rows, columns] = frame_.size;
    QList<QLineF> lines;
    for (int row = 0; row <= rows; ++row) {
        lines << toWidget.map(QLineF(0, row, columns, row));
    }
    for (int column = 0; column <= columns; ++column) {
        lines << toWidget.map(QLineF(column, 0, column, rows));
    }
    for (const QPen& pen : {QPen(faded(Qt::white, 0.6), 2.5), QPen(lightTheme().accent, 1)}) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
    painter.setPen(QPen(darkTheme().caution, 3));
    for (const int index : doubtful_) {
        painter.drawPolygon(toWidget.map(QPolygonF(QRectF(QPoint(index % columns, index / columns), QSize(1, 1)))));
    }
    for (int corner = 0; corner < 4; ++corner) {
        const bool chosen = hasFocus() && corner == corner_;
        drawCircle(painter, pixelOf(frame_.corners[corner]), kHandleRadius, QPen(Qt::white, chosen ? 4 : 2),
                   faded(lightTheme().accent, 0.75));
    }
}

std::optional<int> FrameView::cornerNear(QPointF pixel) const {
    const auto distance = [&](vision::Point corner) { return QLineF(pixelOf(corner), pixel).length(); };
    const auto* nearest = std::ranges::min_element(frame_.corners, {}, distance);
    return distance(*nearest) <= 1.6 * kHandleRadius ? std::optional<int>(nearest - frame_.corners.begin())
                                                     : std::nullopt;
}

vision::Point FrameView::pointAt(QPointF pixel) const {
    const QPointF point = pictureToWidget().inverted().map(pixel);
    return {std::clamp<double>(point.x(), 0, pictureSize_.width()),
            std::clamp<double>(point.y(), 0, pictureSize_.height())};
}

void FrameView::moveCorners(const vision::Corners& corners) {
    if (vision::isFrame(corners)) {
        frame_.corners = corners;
        doubtful_.clear();
        update();
    }
}

void FrameView::mousePressEvent(QMouseEvent* event) {
    const std::optional<int> corner = cornerNear(event->position());
    press_ = event->position();
    draggingCorner_ = corner.has_value();
    corner_ = corner.value_or(corner_);
    update();
}

void FrameView::mouseMoveEvent(QMouseEvent* event) {
    if (!press_) {
        setCursor(cornerNear(event->position()) ? Qt::SizeAllCursor : Qt::CrossCursor);
        return;
    }
    moved_ = moved_ || draggingCorner_ ||
             (event->position() - *press_).manhattanLength() > 2 * QApplication::startDragDistance();
    const vision::Point point = pointAt(event->position());
    if (draggingCorner_) {
        vision::Corners corners = frame_.corners;
        corners[corner_] = point;
        moveCorners(corners);
    } else if (moved_) {
        const vision::Point start = pointAt(*press_);
        const QRectF box = QRectF(QPointF(start.x, start.y), QPointF(point.x, point.y)).normalized();
        moveCorners(vision::rectangle(box.x(), box.y(), box.width(), box.height()));
    }
}

void FrameView::mouseReleaseEvent(QMouseEvent* event) {
    press_.reset();
    if (std::exchange(moved_, false)) {
        emit cornersMoved();
    } else if (const std::optional<QTransform> grid = gridToPicture(frame_); grid && !draggingCorner_) {
        const QPointF place = (*grid * pictureToWidget()).inverted().map(event->position());
        if (const Cell cell{qFloor(place.y()) + 1, qFloor(place.x()) + 1}; frame_.size.contains(cell)) {
            emit cellClicked((cell.row - 1) * frame_.size.columns + cell.column - 1, event->globalPosition().toPoint());
        }
    }
}

void FrameView::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<QPoint> direction = directionOfKey(event->key())) {
        const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 12 : 2;
        vision::Corners corners = frame_.corners;
        corners[corner_] = pointAt(pixelOf(corners[corner_]) + QPointF(*direction) * step);
        moveCorners(corners);
        emit cornersMoved();
    } else if (event->key() == Qt::Key_Space) {
        corner_ = (corner_ + 1) % 4;
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace pw::ui
