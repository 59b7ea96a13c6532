// Playing a maze: click the next intersection, or steer with the arrow keys.
#pragma once

#include "ui/board/game/play_input.h"
#include "ui/games/maze/maze_painter.h"

namespace pw::ui {

class MazePlay final : public PlayInputOf<MazeScene, Move> {
    Q_DECLARE_TR_FUNCTIONS(MazePlay)

public:
    using PlayInputOf::PlayInputOf;

    QString goalText() const override;
    QString hintText() const override;
    QString accessibleText() const override;
    QString winText(const Summary& summary) const override;
    bool key(const QKeyEvent& event, Cell cursor) override;
    bool usesCursor() const override { return false; }

private:
    /// "up or left"
    QString exitsText() const;
    void choose(Cell cell) override;
    void paintGuide(QPainter& painter, const View& view) const override;
};

} // namespace pw::ui
