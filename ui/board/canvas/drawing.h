// Small marks that every game's painter uses. All sizes are in board units.
#pragma once

#include <QHash>
#include <QImage>
#include <QPainter>

#include <functional>

namespace pw::ui {

/// Smoothstep.
double eased(double progress);
/// How far `progress` is through the part of a step from `begin` to `end`, held within 0 and 1.
double phase(double progress, double begin, double end);

QPen roundPen(const QColor& colour, double width);
/// Centred, unless it is aligned to start or end there, and made smaller if it is wider than `width`.
void drawLabel(QPainter& painter, QPointF centre, double height, const QString& text, const QColor& colour,
               bool bold = false, double width = 1e9, Qt::AlignmentFlag alignment = Qt::AlignHCenter);
/// Bold and centred, on as many lines as it needs, and made smaller until it fits the box.
void drawParagraph(QPainter& painter, const QRectF& box, double height, const QString& text, const QColor& colour);
/// One line, in pixels, which ends in "…" if it does not fit.
void drawElidedText(QPainter& painter, const QRect& box, const QString& text, QFont font, bool bold,
                    const QColor& colour);
void drawCircle(QPainter& painter, QPointF centre, double radius, const QPen& pen, const QBrush& brush);
void drawRoundedBox(QPainter& painter, const QRectF& box, double radius, const QPen& pen, const QBrush& brush);
void drawArrow(QPainter& painter, QPointF from, QPointF to, double width, const QColor& colour);
void drawRing(QPainter& painter, QPointF centre, double radius, double width, const QColor& colour);
/// A disc with a tick, a cross or a few characters on it.
void drawTick(QPainter& painter, QPointF centre, double radius, const QColor& colour);
void drawCross(QPainter& painter, QPointF centre, double radius, const QColor& colour);
void drawBadge(QPainter& painter, QPointF centre, double radius, const QString& text, const QColor& colour);

/// Draws the same few shapes many times. On a raster device with many to draw, it renders each once and copies the
/// pixels.
class ShapeCache {
public:
    ShapeCache(QPainter& painter, int expected);

    /// `paint` draws within `bounds`, around the origin. Equal keys must mean equal pictures.
    template <typename Paint>
    void draw(int key, QPointF origin, const QRectF& bounds, const Paint& paint) {
        if (!useBitmaps_) {
            painter_.translate(origin);
            paint(painter_);
            painter_.setWorldTransform(transform_);
            return;
        }
        auto found = images_.constFind(key);
        if (found == images_.constEnd()) {
            found = images_.insert(key, render(bounds, paint));
        }
        copy(*found, origin + bounds.topLeft());
    }

    ShapeCache(const ShapeCache&) = delete;
    ShapeCache& operator=(const ShapeCache&) = delete;
    ~ShapeCache() { painter_.restore(); }

private:
    QImage render(const QRectF& bounds, const std::function<void(QPainter&)>& paint) const;
    void copy(const QImage& image, QPointF corner);

    QPainter& painter_;
    QTransform transform_;
    QTransform toPixels_;
    bool useBitmaps_;
    QHash<int, QImage> images_;
};

/// Draws an image that has a pixel for each of `cells`, which count from 1.
void drawCellImage(QPainter& painter, const QImage& image, const QRect& cells);

} // namespace pw::ui
