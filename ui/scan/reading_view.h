// The board as it was read, with its doubtful cells marked. A click or a key corrects a cell.
#pragma once

#include "core/collection/collection.h"
#include "core/vision/scan.h"
#include "ui/board/canvas/canvas.h"

namespace pw::ui {

class ReadingView : public Canvas, private CanvasInput {
    Q_OBJECT

public:
    ReadingView();

    /// Throws Error if the scan makes no puzzle. `options` must name the kind.
    void showScan(const vision::Scan& scan, const ReadOptions& options);
    void clear();
    /// Opens a menu of all that the cell could hold.
    void offerContents(int index, QPoint globalPosition);

signals:
    void corrected(int index, char content);

private:
    void press(const Pointer& /*pointer*/) override {}
    void release(const Pointer& pointer) override;
    bool key(const QKeyEvent& event, Cell cursor) override;
    QString accessibleText() const override;
    void paintOver(QPainter& painter, const View& view, const std::optional<Pointer>& hover,
                   std::optional<Cell> cursor) const override;

    /// Nothing for a cell that was not in the picture, and in a game that is not read.
    std::optional<int> indexOf(Cell cell) const;
    Cell cellOf(int index) const;

    vision::Scan scan_;
    ReadOptions options_;
};

} // namespace pw::ui
