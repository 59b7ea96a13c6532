#include "ui/games/cascade/cascade_play.h"

#include "ui/board/canvas/drawing.h"
#include "ui/common/words.h"

namespace pw::ui {

QString CascadePlay::goalText() const {
    const CascadeScene now = scene();
    const cascade::Run& run = *now.steps();
    const cascade::Setup& setup = *setupOf(now);
    if (run.chain) {
        return tr("The chain runs for %n step(s), and the goal is %1", nullptr, run.chain->length())
            .arg(numberText(setup.target));
    }
    return tr("Drop %1 for a chain of %n step(s)", nullptr, setup.target)
        .arg(toQString(setup.hand.substr(run.drops.size())).split("", Qt::SkipEmptyParts).join(", "));
}

QString CascadePlay::hintText() const {
    return tr("Drop it in column %1.").arg(hintedMove()->to.column);
}

void CascadePlay::choose(Cell cell) {
    const std::vector<Move> legal = legalMoves();
    const auto drop = std::ranges::find(legal, cell.column, [](Move move) { return move.to.column; });
    if (drop != legal.end()) {
        makeMove(*drop);
    } else {
        host().showStatus(legal.empty() ? tr("There are no blocks left to drop.")
                                        : tr("Column %1 is full.").arg(cell.column));
    }
}

void CascadePlay::paintGuide(QPainter& painter, const View& view) const {
    for (const Move& drop : legalMoves()) {
        drawLanding(painter, {drop.to.column - 0.5, drop.to.row - 0.5}, view);
    }
    if (const std::optional<Move> move = hintedMove()) {
        const QPointF landing(move->to.column - 0.5, move->to.row - 0.5);
        drawArrow(painter, landing - QPointF(0, 0.42), landing + QPointF(0, 0.36), 0.19, view.theme.good);
    }
}

} // namespace pw::ui
