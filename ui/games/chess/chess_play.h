// Playing chess solitaire: pick a piece and then its victim, or drag one onto the other.
#pragma once

#include "ui/board/game/play_input.h"
#include "ui/games/chess/chess_painter.h"

namespace pw::ui {

class ChessPlay final : public PlayInputOf<ChessScene, Move> {
    Q_DECLARE_TR_FUNCTIONS(ChessPlay)

public:
    using PlayInputOf::PlayInputOf;

    QString goalText() const override;
    QString hintText() const override;
    void beginTurn() override { selected_.reset(); }
    void release(const Pointer& pointer) override;

private:
    void choose(Cell cell) override;
    void paintGuide(QPainter& painter, const View& view) const override;

    std::optional<Cell> selected_;
    std::optional<Cell> chosen_; ///< The last square chosen, whether or not it was selected.
};

} // namespace pw::ui
