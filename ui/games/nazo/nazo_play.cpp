#include "ui/games/nazo/nazo_play.h"

#include "core/common/messages.h"
#include "ui/board/canvas/drawing.h"
#include "ui/common/words.h"
#include "ui/games/nazo/pieces.h"

#include <cmath>

namespace pw::ui {

using namespace nazo;

namespace {

/// The pair is held above the field, so that counts as its column too.
std::optional<int> columnAt(QPointF point) {
    const bool over = QRectF(0, -1.3, kColumns, kRows + 2).contains(point);
    return over ? std::optional(std::min(static_cast<int>(point.x()) + 1, kColumns)) : std::nullopt;
}

} // namespace

std::optional<Pair> NazoPlay::pair() const {
    const State now = state();
    return now.status == GameStatus::Playing ? std::optional(std::get<Pair>(scene().position().steps[now.step]))
                                             : std::nullopt;
}

void NazoPlay::beginTurn() {
    pressedAt_.reset();
    hold(pointedColumn_.value_or(kEntryColumn), Turn::Up);
}

QString NazoPlay::goalText() const {
    const NazoScene now = scene();
    if (now.position().goal.empty()) {
        return pair() ? tr("Free play: there is no goal") : tr("The game is over");
    }
    return pair() ? toQString(sentenceOf(now.position().goal))
                  : toQString(capitalized(whyMissed(now.position(), *now.steps())));
}

QString NazoPlay::hintText() const {
    const Placement move = *hintedMove();
    const QString axis = toQString(wordFor(pair()->axis));
    const QString child = toQString(wordFor(pair()->child));
    if (move.column != move.childColumn()) {
        return tr("Put %1 in column %2 and %3 in column %4.")
            .arg(axis, QString::number(move.column), child, QString::number(move.childColumn()));
    }
    return axis == child
               ? tr("Stand it in column %1.").arg(move.column)
               : tr("Stand it in column %1, with %2 below.").arg(move.column).arg(move.turn == Turn::Up ? axis : child);
}

QString NazoPlay::accessibleText() const {
    if (!pair()) {
        return {};
    }
    const QString axis = toQString(wordFor(pair()->axis));
    const QString child = toQString(wordFor(pair()->child));
    const QString column = QString::number(held_.column);
    const QString place =
        held_.column != held_.childColumn()
            ? tr("Holding %1 over column %2, and %3 over column %4.")
                  .arg(axis, column, child, QString::number(held_.childColumn()))
            : tr("Holding %1 below %2, over column %3.")
                  .arg(held_.turn == Turn::Up ? axis : child, held_.turn == Turn::Up ? child : axis, column);
    const std::optional<std::string> fault = whyIllegal(state().field, *pair(), held_);
    return fault ? joinSentences({place, sentence(*fault)}) : place;
}

void NazoPlay::hold(int column, Turn turn) {
    held_ = {std::clamp(column, turn == Turn::Left ? 2 : 1, turn == Turn::Right ? kColumns - 1 : kColumns), turn};
}

void NazoPlay::turnBy(int quarters) {
    hold(pointedColumn_.value_or(held_.column), static_cast<Turn>((static_cast<int>(held_.turn) + quarters) % 4));
}

void NazoPlay::drop() {
    if (!pair()) {
        host().showStatus(tr("The game is over. Undo a move, or restart."));
    } else if (const std::optional<std::string> fault = whyIllegal(state().field, *pair(), held_)) {
        host().showStatus(sentence(*fault));
    } else {
        makeMove(canonical(held_, *pair()));
    }
}

void NazoPlay::hover(const Pointer& pointer) {
    pointedColumn_ = columnAt(pointer.point);
    hold(pointedColumn_.value_or(held_.column), held_.turn);
}

void NazoPlay::press(const Pointer& pointer) {
    hover(pointer);
    pressedAt_.reset();
    if (pointer.button == Qt::RightButton) {
        turnBy(1);
    } else if (pointedColumn_) {
        pressedAt_ = pointer.point;
    }
}

void NazoPlay::drag(const Pointer& pointer) {
    constexpr double kLeastPull = 0.55;
    const QPointF pull = pointer.point - pressedAt_.value_or(pointer.point);
    if (std::max(std::abs(pull.x()), std::abs(pull.y())) >= kLeastPull) {
        const Turn sideways = pull.x() > 0 ? Turn::Right : Turn::Left;
        const Turn upright = pull.y() > 0 ? Turn::Down : Turn::Up;
        hold(*columnAt(*pressedAt_), std::abs(pull.x()) > std::abs(pull.y()) ? sideways : upright);
    }
}

void NazoPlay::release(const Pointer& pointer) {
    drag(pointer);
    if (std::exchange(pressedAt_, std::nullopt)) {
        pointedColumn_ = columnAt(pointer.point);
        drop();
    }
}

bool NazoPlay::key(const QKeyEvent& event, Cell /*cursor*/) {
    const int key = event.key();
    const std::optional<int> pointed = std::exchange(pointedColumn_, std::nullopt);
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        hold(held_.column + directionOfKey(key)->x(), held_.turn);
    } else if (key >= Qt::Key_1 && key < Qt::Key_1 + kColumns) {
        hold(key - Qt::Key_0, held_.turn);
    } else if (key == Qt::Key_Up || key == Qt::Key_X || key == Qt::Key_Z) {
        pointedColumn_ = pointed; // One hand may turn while the other steers.
        turnBy(key == Qt::Key_Z ? 3 : 1);
    } else if (key != Qt::Key_Down && !isActionKey(key)) {
        return false;
    } else if (!event.isAutoRepeat()) { // A key that is held a moment too long must not drop the next pair.
        drop();
    }
    return true;
}

void NazoPlay::paintHint(QPainter& painter, const View& view) const {
    if (const std::optional<Placement> move = hintedMove()) {
        for (const Landing& half : landingsOf(state().field, *pair(), *move)) {
            drawHintedGhost(painter, half, view);
        }
    }
}

void NazoPlay::paintGuide(QPainter& painter, const View& view) const {
    if (!pair()) {
        return;
    }
    const Field field = state().field;
    const bool legal = !whyIllegal(field, *pair(), held_);
    const auto landings = landingsOf(field, *pair(), held_);
    for (const Landing& half : landings) {
        if (legal && !half.lost()) {
            if (half.cell.row == field.height(half.cell.column) + 1) {
                painter.fillRect(QRectF(half.cell.column - 1, 0, 1, kRows + 1 - half.cell.row),
                                 faded(view.theme.accent, 0.09));
            }
            drawGhost(painter, half, view);
        }
    }
    paintHint(painter, view);
    const auto halves = heldPair(*pair(), held_);
    for (const Sprite& half : halves) {
        drawNazoBlock(painter, half.block, fieldPoint(half.column, half.row), view);
    }
    const QPointF axis = fieldPoint(halves[0].column, halves[0].row);
    drawCellOutline(painter, axis, QPen(view.theme.ink, 0.06));
    if (!legal) {
        drawCross(painter, axis + QPointF(0.32, -0.3), 0.22, lightTheme().bad);
    }
}

} // namespace pw::ui
