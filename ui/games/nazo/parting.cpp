#include "ui/games/nazo/parting.h"

#include "ui/board/canvas/drawing.h"
#include "ui/common/words.h"
#include "ui/games/blocks/block.h"
#include "ui/games/nazo/nazo_painter.h"
#include "ui/games/nazo/pieces.h"
#include "ui/games/nazo/queue.h"

#include <QObject>

namespace pw::ui {

using namespace nazo;

namespace {

/// The lowest `rows` rows of the field with the pair just landed, standing on the middle of the bottom of `box`.
void drawChoice(QPainter& painter, const QRectF& box, const Field& field, const std::array<Landing, 2>& halves,
                int rows, View view) {
    const double size = std::min(box.width() / (kColumns + 0.6), box.height() / rows);
    view.scale *= size;
    painter.save();
    painter.translate(box.center().x() - size * kColumns / 2, box.bottom());
    painter.scale(size, size);
    painter.translate(0, -kRows);
    painter.fillRect(QRectF(0, kRows - rows, kColumns, rows), view.theme.backdrop);
    painter.setOpacity(0.55);
    drawField(painter, field, view);
    painter.setOpacity(1);
    for (const Landing& half : halves) {
        drawNazoBlock(painter, half.block, fieldPoint(half.cell), view);
        drawCellOutline(painter, fieldPoint(half.cell), QPen(view.theme.ink, 0.14));
    }
    painter.restore();
}

} // namespace

const Parting* partingShown(const NazoScene& scene) {
    const SolutionSet* found = scene.details();
    return (scene.overlays & NazoPainter::kParting) != 0 && found != nullptr && found->parting ? &*found->parting
                                                                                               : nullptr;
}

void drawParting(QPainter& painter, const NazoScene& scene, const Parting& parting, const View& view) {
    constexpr int kMaxShown = 2;
    const State state = run(scene.position(), parting.shared).end;
    const Pair pair = std::get<Pair>(scene.position().steps[state.step]);
    const QPen mark(view.theme.caution, 0.06);
    drawRoundedBox(painter, QueueLayout(scene).slot(state.step).adjusted(0.06, 0, -0.06, -0.2), 0.18, mark,
                   Qt::NoBrush);

    const QRectF card(kSideColumn.bottomLeft() - QPointF(0, 4.4), kSideColumn.bottomRight());
    painter.setBrush(wellColour(view));
    painter.drawRoundedRect(card, 0.22, 0.22);
    const auto choices = static_cast<int>(parting.choices.size());
    const int shown = std::min(choices, kMaxShown);
    const QString heading =
        shown < choices ? QObject::tr("Pair %1 wins in %2 places, such as") : QObject::tr("Pair %1 wins in %2 places");
    drawLabel(painter, {card.center().x(), card.top() + 0.42}, 0.34,
              heading.arg(parting.shared.size() + 1).arg(choices), view.theme.ink, true, card.width() - 0.4);
    const QRectF row = card.adjusted(0.12, 0.82, -0.12, -0.62);
    const double width = row.width() / shown;
    const int rows = std::max(8, std::ranges::max(state.field.heights()) + 2);
    for (int index = 0; index < shown; ++index) {
        const Placement choice = parting.choices[index];
        const QRectF box(row.left() + index * width, row.top(), width, row.height());
        drawChoice(painter, box, state.field, landingsOf(state.field, pair, choice), rows, view);
        drawLabel(painter, {box.center().x(), box.bottom() + 0.3}, 0.34, toQString(toText(choice)), view.theme.ink);
    }
}

} // namespace pw::ui
