// The pairs and garbage drops beside the field: where each stands, how it is drawn, and the text that they are typed
// as.
#pragma once

#include "ui/games/nazo/frame.h"

namespace pw::ui {

/// The column beside the field, in board units. It holds the goal, the queue, and the score or the parting.
inline constexpr QRectF kSideColumn(6.5, -1.1, 5.2, 14.2);

/// A slot for each step, in reading order. While editing, two more follow, which add a pair and a garbage drop.
class QueueLayout {
public:
    explicit QueueLayout(const NazoScene& scene, bool printed = false);

    QRectF slot(int index) const;
    std::optional<int> slotAt(QPointF point) const;
    /// Of a pair's child, which is drawn above its axis, or of the axis.
    QPointF centreOfHalf(int index, bool child) const;
    double blockSize() const;
    int count() const { return count_; }

private:
    int count_;
    int columns_ = 4;
    QRectF area_;
};

void drawQueue(QPainter& painter, const NazoScene& scene, const NazoFrame& frame, const View& view);

/// The pairs among the first `steps` steps.
int pairsAmong(const nazo::Nazo& puzzle, int steps);

/// "RB [0 1 0 0 0 1] GB"
QString queueText(const std::vector<nazo::Step>& steps);
/// Reads what queueText writes, in either case and with any spacing. Throws Error, with the reason, for anything else.
std::vector<nazo::Step> queueFrom(const QString& text);

} // namespace pw::ui
