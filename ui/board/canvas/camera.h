// Zoom and pan: the mapping between a board's units and a widget's pixels.
#pragma once

#include <QRectF>
#include <QTransform>

namespace pw::ui {

class Camera {
public:
    void setBoard(const QRectF& extent);
    void setViewport(QSizeF size);

    double scale() const { return zoom_ * fittingScale(); }

    QTransform transform() const;
    QPointF toBoard(QPointF pixel) const { return transform().inverted().map(pixel); }
    QRectF visible() const { return {toBoard({0, 0}), viewport_ / scale()}; }

    void fit();
    /// What lies under `pixel` stays there.
    void zoom(double factor, QPointF pixel);
    void pan(QPointF pixels);
    /// Centres on a point that is out of view or at its edge.
    void reveal(QPointF point);

private:
    double fittingScale() const;
    double greatestZoom() const;
    void keepInBounds();

    QRectF board_{0, 0, 1, 1};
    QSizeF viewport_{100, 100};
    QPointF centre_;
    double zoom_ = 1; ///< 1 shows the whole board.
};

} // namespace pw::ui
