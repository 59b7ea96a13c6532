#include "ui/board/canvas/drawing.h"

#include <QPaintEngine>
#include <QTextLayout>

#include <cmath>

namespace pw::ui {
namespace {

void drawDisc(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    drawCircle(painter, centre, radius, QPen(Qt::white, radius * 0.14), colour);
}

// Fonts come in whole pixels, so text is set large and scaled down.
constexpr int kLabelFontPixels = 48;

QFont labelFont(bool bold) {
    QFont font;
    font.setPixelSize(kLabelFontPixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QStringList wrapped(const QString& text, double width) {
    QTextLayout layout(text, labelFont(true));
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

} // namespace

double eased(double progress) {
    return progress * progress * (3 - 2 * progress);
}

double phase(double progress, double begin, double end) {
    return std::clamp((progress - begin) / (end - begin), 0.0, 1.0);
}

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void drawLabel(QPainter& painter, QPointF centre, double height, const QString& text, const QColor& colour, bool bold,
               double width, Qt::AlignmentFlag alignment) {
    const QFont font = labelFont(bold);
    const QFontMetricsF metrics(font);
    const double advance = metrics.horizontalAdvance(text);
    const double scale = std::min(height / kLabelFontPixels, width / std::max(advance, 1.0));
    painter.save();
    painter.translate(centre);
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(colour);
    const double before = alignment == Qt::AlignLeft ? 0 : alignment == Qt::AlignRight ? advance : advance / 2;
    painter.drawText(QPointF(-before, metrics.capHeight() / 2), text);
    painter.restore();
}

void drawParagraph(QPainter& painter, const QRectF& box, double height, const QString& text, const QColor& colour) {
    constexpr double kLeading = 1.25;
    const auto lines = [&] { return wrapped(text, box.width() / height * kLabelFontPixels); };
    const auto textHeight = [&] { return static_cast<double>(lines().size()) * height * kLeading; };
    while (textHeight() > box.height()) {
        height *= 0.92;
    }
    QPointF centre = box.center() - QPointF(0, (textHeight() - height * kLeading) / 2);
    for (const QString& line : lines()) {
        drawLabel(painter, centre, height, line, colour, true, box.width());
        centre.ry() += height * kLeading;
    }
}

void drawElidedText(QPainter& painter, const QRect& box, const QString& text, QFont font, bool bold,
                    const QColor& colour) {
    font.setBold(bold);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignVCenter, QFontMetrics(font).elidedText(text, Qt::ElideRight, box.width()));
}

void drawCircle(QPainter& painter, QPointF centre, double radius, const QPen& pen, const QBrush& brush) {
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawEllipse(centre, radius, radius);
}

void drawRoundedBox(QPainter& painter, const QRectF& box, double radius, const QPen& pen, const QBrush& brush) {
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(box, radius, radius);
}

void drawArrow(QPainter& painter, QPointF from, QPointF to, double width, const QColor& colour) {
    const double length = QLineF(from, to).length();
    if (length < 1e-6) {
        return;
    }
    const QPointF along = (to - from) / length;
    const QPointF across = QPointF(-along.y(), along.x()) * width;
    const QPointF neck = to - along * std::min(length, 2.6 * width);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({from + across / 2, neck + across / 2, neck + across * 1.5, to, neck - across * 1.5,
                                   neck - across / 2, from - across / 2}));
}

void drawRing(QPainter& painter, QPointF centre, double radius, double width, const QColor& colour) {
    drawCircle(painter, centre, radius, QPen(colour, width), Qt::NoBrush);
}

void drawTick(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    drawDisc(painter, centre, radius, colour);
    painter.setPen(roundPen(Qt::white, radius * 0.26));
    painter.drawPolyline(QPolygonF({centre + QPointF(-0.45, 0.02) * radius, centre + QPointF(-0.12, 0.36) * radius,
                                    centre + QPointF(0.45, -0.32) * radius}));
}

void drawCross(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    drawDisc(painter, centre, radius, colour);
    painter.setPen(roundPen(Qt::white, radius * 0.26));
    for (const QPointF arm : {QPointF(0.36, 0.36), QPointF(0.36, -0.36)}) {
        painter.drawLine(centre - arm * radius, centre + arm * radius);
    }
}

void drawBadge(QPainter& painter, QPointF centre, double radius, const QString& text, const QColor& colour) {
    drawDisc(painter, centre, radius, colour);
    drawLabel(painter, centre, radius * 1.25, text, Qt::white, true, radius * 1.6);
}

ShapeCache::ShapeCache(QPainter& painter, int expected)
    : painter_(painter),
      transform_(painter.worldTransform()),
      toPixels_(painter.combinedTransform()),
      useBitmaps_(expected > 400 && painter.paintEngine()->type() == QPaintEngine::Raster) {
    painter_.save();
    if (useBitmaps_) {
        const double ratio = painter.device()->devicePixelRatioF();
        painter_.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    }
}

QImage ShapeCache::render(const QRectF& bounds, const std::function<void(QPainter&)>& paint) const {
    const double scale = toPixels_.m11();
    QImage image(qCeil(bounds.width() * scale), qCeil(bounds.height() * scale), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.translate(-bounds.topLeft());
    paint(painter);
    return image;
}

void ShapeCache::copy(const QImage& image, QPointF corner) {
    painter_.drawImage(toPixels_.map(corner).toPoint(), image);
}

void drawCellImage(QPainter& painter, const QImage& image, const QRect& cells) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(QRectF(cells.translated(-1, -1)), image);
    painter.restore();
}

} // namespace pw::ui
