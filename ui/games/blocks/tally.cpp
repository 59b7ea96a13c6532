#include "ui/games/blocks/tally.h"

#include "ui/board/canvas/drawing.h"
#include "ui/common/words.h"
#include "ui/games/blocks/block.h"

#include <QObject>

namespace pw::ui {

QString tallyText(const ChainTally& tally) {
    const QString text = QObject::tr("score %1, sends %2").arg(numberText(tally.score), numberText(tally.garbage));
    return tally.allClear ? QObject::tr("%1, all clear").arg(text) : text;
}

void drawCard(QPainter& painter, const QRectF& box, const View& view) {
    drawRoundedBox(painter, box, 0.22,
                   QPen(view.printed() ? Qt::black : view.theme.rule, std::max(0.03, 1 / view.scale)),
                   wellColour(view));
}

void drawTally(QPainter& painter, const QRectF& box, const ChainTally& tally, const View& view) {
    drawCard(painter, box, view);
    const double unit = box.height() / kTallySize.height();
    const std::array<std::pair<QString, qint64>, 3> lines{{{QObject::tr("Chain"), tally.links},
                                                           {QObject::tr("Score"), tally.score},
                                                           {QObject::tr("Garbage sent"), tally.garbage}}};
    const QRectF inside = box - QMarginsF(0.3, 0.15, 0.3, 0.15) * unit;
    const double half = inside.width() / 2;
    double y = inside.top() + inside.height() / 6;
    for (const auto& [name, value] : lines) {
        drawLabel(painter, {inside.left(), y}, 0.36 * unit, name, view.theme.mutedInk, false, half, Qt::AlignLeft);
        drawLabel(painter, {inside.right(), y}, 0.52 * unit, numberText(value), view.theme.ink, true, half * 0.95,
                  Qt::AlignRight);
        y += inside.height() / 3;
    }
}

void drawAllClear(QPainter& painter, Size size, const View& view) {
    const double width = size.columns * 0.85;
    const QPointF centre(size.columns / 2.0, size.rows / 2.0);
    const QRectF ribbon(centre - QPointF(width / 2, width / 9), QSizeF(width, width / 4.5));
    drawRoundedBox(painter, ribbon, width / 9, Qt::NoPen, view.theme.good);
    drawLabel(painter, centre, width / 8, QObject::tr("All clear!"), view.theme.surface, true, width * 0.85);
}

} // namespace pw::ui
