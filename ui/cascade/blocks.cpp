#include "ui/cascade/blocks.h"

#include "ui/canvas/drawing.h"
#include "ui/canvas/theme.h"

namespace pw::ui {

QColor colourOf(cascade::Block block) {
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

void drawBlock(QPainter& painter, cascade::Block block, bool printed, bool lettered) {
    const QRectF tile(-0.465, -0.465, 0.93, 0.93);
    const QColor colour = printed ? blend(colourOf(block), Qt::white, 0.55) : colourOf(block);
    const double corner = block == cascade::kGarbage ? 0.42 : 0.17;
    painter.setPen(printed ? QPen(Qt::black, 0.025) : Qt::NoPen);
    painter.setBrush(printed ? colour : colour.darker(122));
    painter.drawRoundedRect(tile, corner, corner);
    if (!printed) {
        painter.setBrush(colour);
        painter.drawRoundedRect(tile.adjusted(0, 0, 0, -0.07), corner, corner);
    }
    if (lettered) {
        drawLabel(painter, {0, printed ? 0 : -0.03}, 0.52, QString(QChar(block)),
                  printed ? Qt::black : colour.darker(420), true);
    }
}

} // namespace pw::ui
