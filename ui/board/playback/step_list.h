// The clickable list of a timeline's steps. It makes the text only of the rows in view, so any length is cheap.
#pragma once

#include "ui/board/canvas/painter.h"

#include <QTableView>

namespace pw::ui {

class Playback;

// A table with fixed rows, because a QListView lays out every row, and a route may have millions.
class StepList : public QTableView {
    Q_OBJECT

public:
    explicit StepList(Playback& playback);

    void setScene(const Scene& scene, std::optional<int> firstDifference);
    /// It takes what room is left, and so asks only for its minimum.
    QSize sizeHint() const override { return {QTableView::sizeHint().width(), minimumHeight()}; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;

    void followPlayback();

    Playback& playback_;
    Model* model_;
};

} // namespace pw::ui
