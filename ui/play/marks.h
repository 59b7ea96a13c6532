// The small pictures of a player's progress: a tick, a thumbnail, and a meter for a whole pack.
#pragma once

#include "ui/board/canvas/painter.h"
#include "ui/session/progress/progress.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace pw::ui {

void drawSolvedMark(QPainter& painter, const QRectF& box, const Theme& theme);
QPixmap thumbnailOf(const Scene& scene, int side, const Theme& theme, double pixelRatio);

/// "3 of 20 solved", over a bar.
class TallyMeter final : public QWidget {
public:
    TallyMeter();

    /// Blank for a tally of nothing.
    void setTally(SolvedCount tally);

private:
    QLabel* words_;
    QProgressBar* bar_;
};

} // namespace pw::ui
