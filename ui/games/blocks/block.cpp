#include "ui/games/blocks/block.h"

#include "ui/board/canvas/drawing.h"

#include <QCoreApplication>

namespace pw::ui {
namespace {

constexpr double kLetterHeight = 0.52;

/// Qt is slow to fill a shape that is far larger than the view.
QRectF aroundView(const View& view) {
    return view.visible.adjusted(-1, -1, 1, 1);
}

/// Garbage in a square, dark shell.
void drawHardGarbage(QPainter& painter, bool printed, bool lettered) {
    drawRoundedBox(painter, QRectF(-0.45, -0.45, 0.9, 0.9), 0.05,
                   printed ? QPen(Qt::black, 0.025) : QPen(QColor(0x9aa0ab), 0.04), QColor(0x4a505c));
    drawCircle(painter, QPointF(), 0.35, Qt::NoPen, printed ? Qt::white : colourOf(kGarbageBlock).lighter(120));
    if (lettered) {
        drawLabel(painter, {}, kLetterHeight, "H", Qt::black, true);
    }
}

} // namespace

bool showsLetters(const View& view, double size) {
    return view.scale * size >= kLetterScale && view.isLegible(kLetterHeight * size);
}

QColor colourOf(char block) {
    // R, G, B, Y and P have the colours that they stand for; neighbours in the alphabet are far apart in hue.
    constexpr std::array<QRgb, 26> kLetters{0xf59e4c, 0x5b9bf0, 0x4fcbbd, 0xf08bb4, 0xc3d65a, 0x9d93f2, 0x5fc36f,
                                            0xd9a679, 0x7fd3f2, 0xe57fe0, 0xa5b87a, 0xffc2a1, 0x8fa9c9, 0xc9b037,
                                            0x9fe3b1, 0xb985ec, 0xd98f8f, 0xf0675f, 0x66b2b8, 0xd7c4f5, 0xb6c94f,
                                            0xf2b5d4, 0x86c5a3, 0xe0d2a0, 0xf6d24e, 0xaec6fa};
    if (block >= 'A' && block <= 'Z') {
        return kLetters[block - 'A'];
    }
    return block >= '1' && block <= '9' ? QColor(kLetters[block - '1']).lighter(112) : QColor(0x9aa0ab);
}

void drawBlock(QPainter& painter, char block, bool printed, bool lettered) {
    if (block == kHardGarbageBlock) {
        drawHardGarbage(painter, printed, lettered);
        return;
    }
    const QRectF tile(-0.465, -0.465, 0.93, 0.93);
    const QColor colour = printed ? blend(colourOf(block), Qt::white, 0.55) : colourOf(block);
    const double corner = block == kGarbageBlock ? 0.42 : 0.17;
    drawRoundedBox(painter, tile, corner, printed ? QPen(Qt::black, 0.025) : Qt::NoPen,
                   printed ? colour : colour.darker(122));
    if (!printed) {
        painter.setBrush(colour);
        painter.drawRoundedRect(tile.adjusted(0, 0, 0, -0.07), corner, corner);
    }
    if (lettered) {
        drawLabel(painter, {0, printed ? 0 : -0.03}, kLetterHeight, QString(QChar(block)),
                  printed ? Qt::black : colour.darker(420), true);
    }
}

void addBlockSprites(Artwork& artwork, std::string_view blocks) {
    for (const char block : blocks) {
        artwork.addSprite(QString("block-%1").arg(int{block}),
                          [block](QPainter& painter, const View&) { drawBlock(painter, block, false); });
    }
}

void drawVanishingBlock(QPainter& painter, char block, double flash, double shrink, const View& view) {
    const double size = 1 - shrink;
    if (size <= 0) {
        return;
    }
    painter.scale(size, size);
    drawBlock(painter, block, false, showsLetters(view));
    drawRoundedBox(painter, QRectF(-0.45, -0.45, 0.9, 0.9), 0.17, QPen(faded(view.theme.ink, flash), 0.07),
                   faded(Qt::white, 0.6 * flash));
}

void drawCrackingGarbage(QPainter& painter, double crack, double crumble, const View& view) {
    const bool lettered = showsLetters(view);
    drawBlock(painter, kGarbageBlock, false, lettered);
    painter.scale(1 + 0.35 * crumble, 1 + 0.35 * crumble);
    painter.setOpacity(1 - crumble);
    drawHardGarbage(painter, false, lettered);
    painter.setPen(roundPen(faded(Qt::white, 3 * crack), 0.07));
    for (int ray = 0; ray < 5; ++ray) {
        painter.rotate(72);
        painter.drawPolyline(QPolygonF({{}, QPointF(0.22, 0.08) * crack, QPointF(0.44, -0.06) * crack}));
    }
}

QColor wellColour(const View& view) {
    return view.printed() ? Qt::white : view.theme.pick(0xfdfdfe, 0x262b35);
}

void drawWell(QPainter& painter, Size size, const View& view, bool filled) {
    const QRect cells = view.cellsOf(size);
    const QRectF grid(0, 0, size.columns, size.rows);
    drawRoundedBox(painter, grid.adjusted(-0.1, -0.1, 0.1, 0.1) & aroundView(view), 0.22,
                   QPen(view.printed() ? Qt::black : view.theme.rule, std::max(0.03, 1 / view.scale)),
                   filled ? QBrush(wellColour(view)) : Qt::NoBrush);
    if (view.scale < kLetterScale) {
        return;
    }
    const QColor line = view.printed() ? QColor(Qt::lightGray) : blend(wellColour(view), view.theme.rule, 0.6);
    const double width = std::max(0.02, 1 / view.scale);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int column = cells.left(); column < cells.right(); ++column) {
        painter.fillRect(QRectF(column - width / 2, cells.top() - 1, width, cells.height()), line);
    }
    for (int row = cells.top(); row < cells.bottom(); ++row) {
        painter.fillRect(QRectF(cells.left() - 1, row - width / 2, cells.width(), width), line);
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void drawHiddenRows(QPainter& painter, Size size, int rows, const View& view, bool named) {
    const QRectF band = QRectF(0, 0, size.columns, rows) & aroundView(view);
    if (band.isEmpty()) {
        return;
    }
    painter.fillRect(band, faded(wellColour(view), 0.5));
    const double width = std::max(0.05, 1.5 / view.scale);
    painter.setPen(QPen(view.theme.ink, width, Qt::DashLine, Qt::FlatCap));
    painter.drawLine(QPointF(band.left(), rows), QPointF(band.right(), rows));
    if (named && view.scale >= 24 && view.isLegible(0.3) && view.purpose != Purpose::Thumbnail) {
        drawLabel(painter, {size.columns + 0.75, rows - 0.5}, 0.3, QObject::tr("hidden"), view.theme.mutedInk, false,
                  1.1);
    }
}

} // namespace pw::ui
