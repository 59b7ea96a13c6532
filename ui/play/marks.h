// The marks of a player's progress: a tick, and a meter for a whole pack.
#pragma once

#include "ui/board/canvas/painter.h"
#include "ui/session/progress/progress.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace pw::ui {

void drawSolvedMark(QPainter& painter, const QRectF& box, const Theme& theme);

/// "3 of 20 solved", over a bar.
class SolvedMeter final : public QWidget {
public:
    SolvedMeter();

    /// Blank for a tally of nothing.
    void setTally(SolvedCount tally);

private:
    QLabel* words_;
    QProgressBar* bar_;
};

} // namespace pw::ui
