#include "ui/board/canvas/canvas_accessible.h"

#include "ui/board/canvas/canvas.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace pw::ui {
namespace {

/// A reader walks every child, so a larger board shows it only the cursor's cell.
constexpr int kMaxListedCells = 1024;

bool listsAllCells(const Canvas& canvas) {
    return canvas.board().size.cells() <= kMaxListedCells;
}

int cursorIndex(const Canvas& canvas) {
    const Cell cell = canvas.cursorCell();
    return listsAllCells(canvas) ? (cell.row - 1) * canvas.board().size.columns + cell.column - 1 : 0;
}

class AccessibleCell final : public QAccessibleInterface {
public:
    AccessibleCell(Canvas* canvas, int index) : canvas_(canvas), index_(index) {}

    int index() const { return index_; }

    bool isValid() const override { return !canvas_.isNull(); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(canvas_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    void setText(QAccessible::Text /*which*/, const QString& /*text*/) override {}
    QAccessible::Role role() const override { return QAccessible::Cell; }
    QString text(QAccessible::Text which) const override {
        return which == QAccessible::Name ? canvas_->spokenText(cell()) : QString();
    }

    QRect rect() const override {
        const QRectF square = canvas_->board().rectOf(cell());
        return {canvas_->mapToGlobal(canvas_->pixelOf(square.topLeft())),
                canvas_->mapToGlobal(canvas_->pixelOf(square.bottomRight()))};
    }

    QAccessible::State state() const override {
        QAccessible::State flags;
        flags.focusable = true;
        flags.focused = canvas_->hasFocus() && cell() == canvas_->cursorCell();
        return flags;
    }

private:
    Cell cell() const {
        const int columns = canvas_->board().size.columns;
        return listsAllCells(*canvas_) ? Cell{index_ / columns + 1, index_ % columns + 1} : canvas_->cursorCell();
    }

    QPointer<Canvas> canvas_;
    int index_;
};

class AccessibleCanvas final : public QAccessibleWidget {
public:
    explicit AccessibleCanvas(Canvas* canvas) : QAccessibleWidget(canvas, QAccessible::Canvas) {}

    ~AccessibleCanvas() override {
        for (const QAccessible::Id id : std::as_const(cells_)) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    int childCount() const override { return listsAllCells(canvas()) ? canvas().board().size.cells() : 1; }
    QAccessibleInterface* focusChild() const override {
        return canvas().hasFocus() ? child(cursorIndex(canvas())) : nullptr;
    }

    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount()) {
            return nullptr;
        }
        if (!cells_.contains(index)) {
            cells_[index] = QAccessible::registerAccessibleInterface(new AccessibleCell(&canvas(), index));
        }
        return QAccessible::accessibleInterface(cells_[index]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* cell = dynamic_cast<const AccessibleCell*>(child);
        return cell != nullptr ? cell->index() : -1;
    }

    /// Qt's Linux bridge sends a change of name without the name, so a changed cell becomes a new one.
    void forgetCell(int index) {
        if (cells_.contains(index)) {
            QAccessible::deleteAccessibleInterface(cells_.take(index));
        }
    }

private:
    Canvas& canvas() const { return *static_cast<Canvas*>(widget()); }

    mutable QHash<int, QAccessible::Id> cells_;
};

QAccessibleInterface* createInterface(const QString& /*className*/, QObject* object) {
    auto* canvas = qobject_cast<Canvas*>(object);
    return canvas != nullptr ? new AccessibleCanvas(canvas) : nullptr;
}

} // namespace

void registerCanvasAccessibility() {
    QAccessible::installFactory(createInterface); // Qt ignores a factory that it already has.
}

void announceCell(Canvas& canvas) {
    if (!QAccessible::isActive()) {
        return;
    }
    if (auto* whole = dynamic_cast<AccessibleCanvas*>(QAccessible::queryAccessibleInterface(&canvas))) {
        whole->forgetCell(cursorIndex(canvas));
    }
    QAccessibleEvent event(&canvas, QAccessible::Focus);
    event.setChild(cursorIndex(canvas));
    QAccessible::updateAccessibility(&event);
}

} // namespace pw::ui
