// Playing Nazo Puyo: steer and turn the pair, by keys or by mouse, and let it go.
#pragma once

#include "ui/board/game/play_input.h"
#include "ui/games/nazo/frame.h"

namespace pw::ui {

class NazoPlay final : public PlayInputOf<NazoScene, nazo::Placement> {
    Q_DECLARE_TR_FUNCTIONS(NazoPlay)

public:
    using PlayInputOf::PlayInputOf;

    void beginTurn() override;
    QString goalText() const override;
    QString hintText() const override;

    QString accessibleText() const override;
    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool key(const QKeyEvent& event, Cell cursor) override;
    bool usesCursor() const override { return false; }

private:
    void paintGuide(QPainter& painter, const View& view) const override;
    void paintHint(QPainter& painter, const View& view) const;

    nazo::State state() const { return scene().steps()->end; }
    /// Nothing once the game is over.
    std::optional<nazo::Pair> pair() const;
    /// A pair that would stick out of the field is pushed back in.
    void hold(int column, nazo::Turn turn);
    void turnBy(int quarters);
    void drop();

    nazo::Placement held_;
    std::optional<int> pointedColumn_; ///< Until a key takes over from the mouse.
    std::optional<QPointF> pressedAt_;
};

} // namespace pw::ui
