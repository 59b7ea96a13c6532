// What chains have earned by the scoring of Puyo Puyo: points, garbage for an opponent, and an all-clear.
#pragma once

#include "ui/board/canvas/painter.h"

namespace pw::ui {

struct ChainTally {
    int links = 0; ///< Of the latest chain, so far.
    qint64 score = 0;
    qint64 garbage = 0;
    bool allClear = false;
};

/// In cells. A tally in a taller box is drawn larger.
inline constexpr QSizeF kTallySize(5.2, 3);

/// "score 360, sends 5, all clear"
QString tallyText(const ChainTally& tally);
/// A rounded panel beside the well.
void drawCard(QPainter& painter, const QRectF& box, const View& view);
void drawTally(QPainter& painter, const QRectF& box, const ChainTally& tally, const View& view);
/// A ribbon across the middle of the well.
void drawAllClear(QPainter& painter, Size size, const View& view);

} // namespace pw::ui
