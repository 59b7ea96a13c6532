// Playing a cascade: choose the column for each block in the hand.
#pragma once

#include "ui/board/game/play_input.h"
#include "ui/games/cascade/cascade_painter.h"

namespace pw::ui {

class CascadePlay final : public PlayInputOf<CascadeScene, Move> {
    Q_DECLARE_TR_FUNCTIONS(CascadePlay)

public:
    using PlayInputOf::PlayInputOf;

    QString goalText() const override;
    QString hintText() const override;

private:
    void choose(Cell cell) override;
    void paintGuide(QPainter& painter, const View& view) const override;
};

} // namespace pw::ui
