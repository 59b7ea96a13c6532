#include "ui/board/canvas/canvas.h"

#include "ui/board/canvas/canvas_accessible.h"
#include "ui/board/canvas/drawing.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace pw::ui {

Canvas::Canvas(QWidget* parent) : QWidget(parent) {
    registerCanvasAccessibility();
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Canvas::setScene(const Painter* painter, Scene scene) {
    painter_ = painter;
    scene_ = std::move(scene);
    shape_ = painter_ != nullptr ? painter_->shapeOf(scene_) : BoardShape{{1, 1}};
    cursor_ = {std::min(cursor_.row, shape_.size.rows), std::min(cursor_.column, shape_.size.columns)};
    camera_.setBoard(shape_.extent());
    hover_ = hover_ ? std::optional(pointerAt(lastPixel_)) : std::nullopt;
    emitPointedCell();
    update();
}

void Canvas::setInput(CanvasInput* input) {
    if (input != input_ && gesture_ == Gesture::Input) {
        gesture_ = Gesture::None;
    }
    input_ = input;
    update();
}

void Canvas::setMarker(std::optional<Cell> cell, const QString& label) {
    marker_ = cell;
    markerLabel_ = label;
    update();
}

QString Canvas::describe(Cell cell) const {
    return describer_ && painter_ != nullptr && shape_.size.contains(cell) ? describer_(scene_, cell) : QString();
}

QString Canvas::spokenText(Cell cell) const {
    const QString inputText = input_ != nullptr && cell == cursor_ ? input_->accessibleText() : QString();
    return inputText.isEmpty() ? describe(cell) : inputText;
}

void Canvas::zoom(double factor) {
    camera_.zoom(factor, cursorShown_ ? pixelOf(shape_.centreOf(cursor_)) : QRectF(rect()).center());
    update();
}

void Canvas::fit() {
    camera_.fit();
    update();
}

void Canvas::resetView(Cell cursor) {
    cursor_ = cursor;
    fit();
}

void Canvas::follow(Cell cell) {
    if (following_) {
        camera_.reveal(shape_.centreOf(cell));
        update();
    }
}

void Canvas::emitPointedCell() {
    const std::optional<Cell> cell = cursorShown_ && hasFocus() ? cursor_ : hover_ ? hover_->cell : std::nullopt;
    const QString text = cell ? describe(*cell) : QString();
    if (text != std::exchange(lastCellDescription_, text)) {
        emit cellPointedAt(text);
    }
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const View view{camera_.visible(), camera_.scale(), themeOf(palette())};
    painter.fillRect(rect(), view.theme.backdrop);
    if (painter_ == nullptr || scene_.hidden) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setWorldTransform(camera_.transform());
    Scene shown = scene_;
    if (gesture_ == Gesture::Input) {
        input_->preview(shown);
    }
    painter_->paint(painter, shown, view);
    if (const Backdrop* backdrop = shown.backdrop.get()) { // Boards are opaque, so it goes over them, faintly.
        const Size size = backdrop->size;
        painter.setOpacity(0.35);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(QRectF(0, shape_.size.rows - size.rows, size.columns, size.rows), backdrop->image);
        painter.setOpacity(1);
    }

    const double pixel = 1 / view.scale;
    const bool keyboard =
        cursorShown_ && hasFocus() && input_ != nullptr && input_->usesCursor() && !ignoresPlaybackKeys_;
    if (input_ != nullptr) {
        input_->paintOver(painter, view, acceptsClicks() ? hover_ : std::nullopt,
                          acceptsClicks() && keyboard ? std::optional(cursor_) : std::nullopt);
    }
    if (keyboard) {
        painter.setBrush(Qt::NoBrush);
        for (const auto& [colour, width] : {std::pair(view.theme.surface, 5), std::pair(view.theme.accent, 3)}) {
            painter.setPen(QPen(colour, width * pixel));
            painter.drawRoundedRect(shape_.rectOf(cursor_), 4 * pixel, 4 * pixel);
        }
    }
    if (marker_) {
        const QPointF centre = shape_.centreOf(*marker_);
        const double radius = std::max(0.48, 10 * pixel);
        drawRing(painter, centre, radius, 4 * pixel, darkTheme().caution);
        const QSizeF size = QSizeF(fontMetrics().horizontalAdvance(markerLabel_) + 14, 20) * pixel;
        const QRectF tag(centre - QPointF(size.width() / 2, radius + size.height() / 2), size);
        drawRoundedBox(painter, tag, 10 * pixel, Qt::NoPen, darkTheme().caution);
        drawLabel(painter, tag.center(), 12 * pixel, markerLabel_, Qt::black, false, size.width() - 8 * pixel);
    }
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    camera_.setViewport(size());
    update();
}

Pointer Canvas::pointerAt(QPointF pixel) const {
    const QPointF point = camera_.toBoard(pixel);
    return {point, shape_.cellAt(point), button_};
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (gesture_ != Gesture::None && event->buttons().testFlag(button_) && event->button() != button_) {
        return;
    }
    button_ = event->button();
    lastPixel_ = event->position();
    cursorShown_ = false;
    const Pointer pointer = pointerAt(lastPixel_);
    cursor_ = pointer.cell.value_or(cursor_);
    if (button_ == Qt::MiddleButton || event->modifiers().testFlag(Qt::ControlModifier)) {
        gesture_ = Gesture::Pan;
    } else if (!acceptsClicks()) {
        gesture_ = Gesture::Click;
    } else if (button_ == Qt::LeftButton || button_ == Qt::RightButton) {
        gesture_ = Gesture::Input;
        input_->press(pointer);
    }
    update();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - lastPixel_;
    if (gesture_ == Gesture::Click) {
        if (moved.manhattanLength() < QApplication::startDragDistance()) {
            return;
        }
        gesture_ = Gesture::Pan;
    }
    lastPixel_ = event->position();
    if (gesture_ == Gesture::Pan) {
        setCursor(Qt::ClosedHandCursor);
        following_ = false;
        camera_.pan(moved);
    }
    hover_ = pointerAt(lastPixel_);
    emitPointedCell();
    if (gesture_ == Gesture::Input) {
        input_->drag(pointerAt(lastPixel_));
    } else if (gesture_ == Gesture::None && acceptsClicks()) {
        input_->hover(*hover_);
    }
    update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != button_) {
        return;
    }
    const Gesture finished = std::exchange(gesture_, Gesture::None);
    unsetCursor();
    if (finished == Gesture::Input) {
        input_->release(pointerAt(event->position()));
    } else if (finished == Gesture::Click && input_ == nullptr) {
        emit clickedWithoutInput();
    } else if (finished == Gesture::Click) {
        emit tooSmallToClick();
    }
    button_ = Qt::NoButton;
    update();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double kNotch = 120;
    camera_.zoom(std::pow(1.25, event->angleDelta().y() / kNotch), event->position());
    update();
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    hover_.reset();
    emitPointedCell();
    update();
}

void Canvas::focusInEvent(QFocusEvent* event) {
    cursorShown_ = cursorShown_ || event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    update();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const std::optional<QPoint> direction = directionOfKey(key);
    const bool playbackKey = direction || key == Qt::Key_Space || key == Qt::Key_Home || key == Qt::Key_End;
    const bool command = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (direction && event->modifiers().testFlag(Qt::ControlModifier)) {
        following_ = false;
        camera_.pan(QPointF(-direction->x() * width(), -direction->y() * height()) / 4);
    } else if (input_ == nullptr || command || (playbackKey && ignoresPlaybackKeys_)) {
        event->ignore();
    } else if (input_->key(*event, cursor_)) {
        cursorShown_ = cursorShown_ || !direction;
        announceCell(*this);
    } else if (direction) {
        moveCursor(*direction, event->modifiers());
    } else {
        QWidget::keyPressEvent(event);
    }
    update();
}

void Canvas::moveCursor(QPoint direction, Qt::KeyboardModifiers modifiers) {
    const Cell from = cursor_;
    cursor_ = shape_.cellAt(shape_.centreOf(from) + direction).value_or(from);
    cursorShown_ = true;
    camera_.reveal(shape_.centreOf(cursor_));
    if (cursor_ != from) {
        input_->cursorMoved(from, cursor_, modifiers);
    }
    emitPointedCell();
    announceCell(*this);
}

} // namespace pw::ui
