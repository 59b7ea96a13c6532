// A list whose selected rows can be dragged to another place, with plain mouse events.
#pragma once

#include <QListView>
#include <QTimer>

namespace pw::ui {

class ListView : public QListView {
    Q_OBJECT

public:
    ListView();

signals:
    /// The selection is wanted just above `target`, or just below it.
    void dropped(const QModelIndex& target, bool below);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::pair<QModelIndex, bool> dropPlace() const;
    void scrollAtEdge();
    void endDrag();

    std::optional<QPoint> pressedAt_;
    std::optional<QPoint> draggedTo_;
    QTimer scrolling_;
};

} // namespace pw::ui
