// A picture with a grid over it, whose four corners can be dragged or moved with the keys.
#pragma once

#include "core/vision/scan.h"

#include <QImage>
#include <QWidget>

namespace pw::ui {

/// Maps a place on the grid, in cells from its top left corner, to the picture. Nothing if the frame's sides cross.
std::optional<QTransform> gridToPicture(const vision::Frame& frame);

class FrameView : public QWidget {
    Q_OBJECT

public:
    /// `preview` may be smaller than the picture, whose pixels the frame is in.
    FrameView(QImage preview, QSize pictureSize);

    const vision::Frame& frame() const { return frame_; }
    void setFrame(const vision::Frame& frame);
    /// Indices of cells, row by row from the top.
    void setDoubtful(std::vector<int> cells);
    QPointF pixelOf(vision::Point point) const { return pictureToWidget().map(QPointF(point.x, point.y)); }

signals:
    void cornersMoved();
    void cellClicked(int index, QPoint globalPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTransform pictureToWidget() const;
    std::optional<int> cornerNear(QPointF pixel) const;
    vision::Point pointAt(QPointF pixel) const;
    /// Does nothing if they would not make a frame.
    void moveCorners(const vision::Corners& corners);

    QImage preview_;
    QSize pictureSize_;
    vision::Frame frame_;
    std::vector<int> doubtful_;
    int corner_ = 0;               ///< The one that the keys move, or that is being dragged.
    std::optional<QPointF> press_; ///< Where the button went down.
    bool draggingCorner_ = false;
    bool moved_ = false;
};

} // namespace pw::ui
