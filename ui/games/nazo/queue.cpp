#include "ui/games/nazo/queue.h"

#include "core/common/error.h"
#include "ui/board/canvas/drawing.h"
#include "ui/common/words.h"
#include "ui/games/blocks/block.h"
#include "ui/games/nazo/pieces.h"

#include <QObject>
#include <QRegularExpression>

#include <numeric>

namespace pw::ui {

using namespace nazo;

namespace {

// In widths of a slot.
constexpr double kSlotHeight = 1.9;
constexpr double kBlockSize = 0.6;
constexpr double kCaption = 0.25;

/// A garbage block with the total, above a bar and a count for each column.
void drawDrop(QPainter& painter, const GarbageDrop& drop, const QueueLayout& layout, int index, const View& view) {
    const QRectF slot = layout.slot(index);
    const double unit = slot.width();
    drawNazoBlock(painter, kGarbage, layout.centreOfHalf(index, true), view, layout.blockSize());
    const int total = std::accumulate(drop.counts.begin(), drop.counts.end(), 0);
    drawLabel(painter, {slot.center().x(), slot.top() + 0.2 * unit}, view.legible(kCaption * unit),
              QString("×%1").arg(total), view.theme.mutedInk);
    const double pitch = unit * 0.86 / kColumns;
    const double floor = slot.top() + 1.53 * unit;
    const double rise = 0.5 * unit / std::max(3, std::ranges::max(drop.counts));
    for (int column = 0; column < kColumns; ++column) {
        const double x = slot.center().x() + (column - 2.5) * pitch;
        const double height = std::max(0.02 * unit, rise * drop.counts[column]);
        painter.fillRect(QRectF(x - 0.38 * pitch, floor - height, 0.76 * pitch, height), view.theme.mutedInk);
        if (!view.printed()) { // They would be too small, so the puzzle's conditions give them.
            drawLabel(painter, {x, floor + 0.18 * unit}, 0.22 * unit, QString::number(drop.counts[column]),
                      view.theme.ink, false, pitch * 0.92);
        }
    }
}

void drawAdder(QPainter& painter, const QRectF& slot, const QString& name, const View& view) {
    const double unit = slot.width();
    drawRoundedBox(painter, slot.adjusted(0.06 * unit, 0.34 * unit, -0.06 * unit, -0.32 * unit), 0.15,
                   QPen(view.theme.mutedInk, 0.025, Qt::DashLine), Qt::NoBrush);
    drawLabel(painter, slot.center() - QPointF(0, 0.16 * unit), 0.5 * unit, "+", view.theme.mutedInk);
    drawLabel(painter, slot.center() + QPointF(0, 0.3 * unit), 0.22 * unit, name, view.theme.mutedInk, false,
              0.8 * unit);
}

GarbageDrop dropFrom(const QString& inside) {
    const QStringList words = inside.split(QRegularExpression("[\\s,]+"), Qt::SkipEmptyParts);
    // Single digits need nothing between them.
    const QStringList counts = words.size() == 1 ? words.front().split("", Qt::SkipEmptyParts) : words;
    GarbageDrop drop;
    bool good = counts.size() == kColumns;
    for (int column = 0; good && column < kColumns; ++column) {
        drop.counts[column] = counts[column].toInt(&good);
        good = good && drop.counts[column] >= 0 && drop.counts[column] <= kRows;
    }
    if (!good) {
        throw Error(QObject::tr("garbage needs six counts up to 13, as in [0 1 0 0 0 1]").toStdString());
    }
    return drop;
}

} // namespace

QueueLayout::QueueLayout(const NazoScene& scene, bool printed)
    : count_(static_cast<int>(scene.position().steps.size())),
      area_(printed ? kSideColumn.adjusted(0, 0.9, 0, 0) : kSideColumn.adjusted(0, 2.15, 0, -4.5)) {
    count_ += scene.editing && count_ < kMaxSteps ? 2 : 0;
    while (count_ > 0 && slot(count_ - 1).bottom() > area_.bottom()) {
        ++columns_;
    }
}

QRectF QueueLayout::slot(int index) const {
    const QSizeF size = QSizeF(1, kSlotHeight) * area_.width() / columns_;
    const int row = index / columns_;
    return {area_.topLeft() + QPointF(index % columns_ * size.width(), row * size.height()), size};
}

std::optional<int> QueueLayout::slotAt(QPointF point) const {
    for (int index = 0; index < count_; ++index) {
        if (slot(index).contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

QPointF QueueLayout::centreOfHalf(int index, bool child) const {
    return slot(index).center() + QPointF(0, (child ? -0.5 : 0.5) * blockSize());
}

double QueueLayout::blockSize() const {
    return kBlockSize * slot(0).width();
}

int pairsAmong(const Nazo& puzzle, int steps) {
    return static_cast<int>(std::count_if(puzzle.steps.begin(), puzzle.steps.begin() + steps,
                                          [](const Step& step) { return std::holds_alternative<Pair>(step); }));
}

void drawQueue(QPainter& painter, const NazoScene& scene, const NazoFrame& frame, const View& view) {
    const QueueLayout layout(scene, view.printed());
    const Nazo& puzzle = scene.position();
    const Run* played = scene.steps();
    const auto steps = static_cast<int>(puzzle.steps.size());
    const bool underWay = played != nullptr && !view.printed() && frame.status == GameStatus::Playing;
    for (int index = 0; index < steps; ++index) {
        const QRectF slot = layout.slot(index);
        const double unit = slot.width();
        if (underWay && index == frame.current) {
            drawRoundedBox(painter, slot.adjusted(0.02, 0, -0.02, 0), 0.18, QPen(view.theme.accent, 0.05),
                           wellColour(view));
        }
        painter.setOpacity(index < frame.current ? 0.35 : 1);
        if (const auto* pair = std::get_if<Pair>(&puzzle.steps[index])) {
            drawNazoBlock(painter, pair->child, layout.centreOfHalf(index, true), view, layout.blockSize());
            drawNazoBlock(painter, pair->axis, layout.centreOfHalf(index, false), view, layout.blockSize());
            painter.setOpacity(1);
            const int number = pairsAmong(puzzle, index + 1);
            drawLabel(painter, {slot.center().x(), slot.top() + 0.2 * unit}, view.legible(kCaption * unit),
                      QString::number(number), view.theme.mutedInk);
            if (index < frame.begun && number <= std::ssize(played->line)) {
                drawLabel(painter, {slot.center().x(), slot.bottom() - 0.19 * unit}, view.legible(kCaption * unit),
                          toQString(toText(played->line[number - 1])), view.theme.ink, true);
            }
        } else {
            drawDrop(painter, std::get<GarbageDrop>(puzzle.steps[index]), layout, index, view);
        }
        painter.setOpacity(1);
    }
    if (layout.count() > steps) {
        drawAdder(painter, layout.slot(steps), QObject::tr("pair"), view);
        drawAdder(painter, layout.slot(steps + 1), QObject::tr("garbage"), view);
    }
}

QString queueText(const std::vector<Step>& steps) {
    QStringList words;
    for (const Step& step : steps) {
        if (const auto* pair = std::get_if<Pair>(&step)) {
            words << toQString(toText(*pair));
            continue;
        }
        QStringList counts;
        for (const int count : std::get<GarbageDrop>(step).counts) {
            counts << QString::number(count);
        }
        words << QString("[%1]").arg(counts.join(' '));
    }
    return words.join(' ');
}

std::vector<Step> queueFrom(const QString& text) {
    std::vector<Step> steps;
    const QRegularExpression token(R"(\[([^\]]*)\]?|[^\s,\[]{1,2})");
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        if (match.captured().startsWith('[')) {
            steps.emplace_back(dropFrom(match.captured(1)));
        } else if (const std::optional<Pair> pair = pairFrom(match.captured().toStdString())) {
            steps.emplace_back(*pair);
        } else {
            throw Error(QObject::tr("a pair is two of R, G, B, Y and P, not “%1”").arg(match.captured()).toStdString());
        }
    }
    if (std::ssize(steps) > kMaxSteps) {
        throw Error(QObject::tr("there can be at most %1 pairs and drops").arg(kMaxSteps).toStdString());
    }
    return steps;
}

} // namespace pw::ui
