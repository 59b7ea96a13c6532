#include "ui/design/list/list_view.h"

#include "ui/board/canvas/drawing.h"
#include "ui/common/widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

namespace pw::ui {

ListView::ListView() {
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(DoubleClicked);
    scrolling_.setInterval(20);
    connect(&scrolling_, &QTimer::timeout, this, &ListView::scrollAtEdge);
}

bool ListView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && draggedTo_) { // Escape ends the drag, and nothing else.
        event->accept();
        return true;
    }
    return QListView::event(event);
}

void ListView::mousePressEvent(QMouseEvent* event) {
    endDrag();
    const QModelIndex pressed = indexAt(event->pos());
    if (!pressed.isValid()) {
        return; // The current puzzle stays selected.
    }
    const bool plain = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    pressedAt_ = plain ? std::optional(event->pos()) : std::nullopt;
    if (plain && selectionModel()->isSelected(pressed) && selectedIndexes().size() > 1) {
        selectionModel()->setCurrentIndex(pressed, QItemSelectionModel::NoUpdate); // They may all be dragged.
    } else {
        QListView::mousePressEvent(event);
    }
}

void ListView::mouseMoveEvent(QMouseEvent* event) {
    if (pressedAt_ && event->buttons().testFlag(Qt::LeftButton) &&
        (draggedTo_ || (event->pos() - *pressedAt_).manhattanLength() >= QApplication::startDragDistance())) {
        draggedTo_ = event->pos();
        viewport()->setCursor(Qt::ClosedHandCursor);
        viewport()->update();
        if (!scrolling_.isActive()) {
            scrolling_.start();
        }
    }
}

void ListView::mouseReleaseEvent(QMouseEvent* event) {
    const bool clicked = pressedAt_ && !draggedTo_;
    const auto [target, below] = draggedTo_ ? dropPlace() : std::pair(QModelIndex(), false);
    endDrag();
    if (target.isValid()) {
        emit dropped(target, below);
    } else if (clicked) {
        selectionModel()->select(currentIndex(), QItemSelectionModel::ClearAndSelect);
    } else if (event->modifiers() != Qt::NoModifier) {
        QListView::mouseReleaseEvent(event);
    }
}

void ListView::keyPressEvent(QKeyEvent* event) {
    if (!draggedTo_) {
        QListView::keyPressEvent(event);
    } else if (event->key() == Qt::Key_Escape) {
        endDrag();
    }
}

void ListView::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (draggedTo_) {
        const auto [target, below] = dropPlace();
        const QRect row = visualRect(target);
        const int y = std::max(2, below ? row.bottom() : row.top());
        QPainter painter(viewport());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(roundPen(themeOf(palette()).accent, 3));
        painter.drawLine(8, y, viewport()->width() - 8, y);
    }
}

std::pair<QModelIndex, bool> ListView::dropPlace() const {
    const int y = std::clamp(draggedTo_->y(), 0, viewport()->height() - 1);
    const QModelIndex under = indexAt({8, y});
    return under.isValid() ? std::pair(under, y > visualRect(under).center().y())
                           : std::pair(model()->index(model()->rowCount() - 1, 0), true);
}

void ListView::scrollAtEdge() {
    constexpr int kEdge = 28;
    const int beyond =
        std::min(0, draggedTo_->y() - kEdge) + std::max(0, draggedTo_->y() - viewport()->height() + kEdge);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond / 2);
    viewport()->update();
}

void ListView::endDrag() {
    pressedAt_.reset();
    draggedTo_.reset();
    scrolling_.stop();
    viewport()->unsetCursor();
    viewport()->update();
}

} // namespace pw::ui
