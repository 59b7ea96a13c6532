#include "ui/games/blocks/tally.h"

#include "ui/board/canvas/drawing.h"
#include "ui/common/words.h"
#include "ui/games/blocks/block.h"

#include <QCoreApplication>

namespace pw::ui {
namespace {

struct Tallies {
    Q_DECLARE_TR_FUNCTIONS(Tallies)
};

} // namespace

QString tallyText(const ChainTally& tally) {
    const QString text = Tallies::tr("score %1, sends %2").arg(numberText(tally.score), numberText(tally.garbage));
    return tally.allClear ? Tallies::tr("%1, all clear").arg(text) : text;
}

void drawCard(QPainter& painter, const QRectF& box, const View& view) {
    painter.setPen(QPen(view.printed() ? Qt::black : view.theme.rule, std::max(0.03, 1 / view.scale)));
    painter.setBrush(wellColour(view));
    painter.drawRoundedRect(box, 0.22, 0.22);
}

void drawTally(QPainter& painter, const QRectF& box, const ChainTally& tally, const View& view) {
    drawCard(painter, box, view);
    const double unit = box.height() / kTallySize.height();
    const std::array<std::pair<QString, qint64>, 3> lines{{{Tallies::tr("Chain"), tally.links},
                                                           {Tallies::tr("Score"), tally.score},
                                                           {Tallies::tr("Garbage sent"), tally.garbage}}};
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
    painter.setPen(Qt::NoPen);
    painter.setBrush(view.theme.good);
    painter.drawRoundedRect(ribbon, width / 9, width / 9);
    drawLabel(painter, centre, width / 8, Tallies::tr("All clear!"), view.theme.surface, true, width * 0.85);
}

} // namespace pw::ui
