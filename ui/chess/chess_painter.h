// Draws a chess board at any moment of a line of captures.
#pragma once

#include "core/chess/solver.h"
#include "ui/canvas/painter.h"

namespace pw::ui {

class ChessPainter final : public Painter {
public:
    static constexpr unsigned kCaptures = 1;
    static constexpr unsigned kWhyNot = 2;

    Layout layout(const Scene& scene) const override;
    void paint(QPainter& painter, const Scene& scene, const View& view) const override;
    std::optional<Cell> placeOfStep(const Scene& scene, int step) const override;
};

/// The board after the whole steps of the scene, of which an illegal one moves nothing.
chess::Board boardAt(const Scene& scene);
void drawPiece(QPainter& painter, QPointF centre, double size, chess::PieceType type, chess::Side side);

} // namespace pw::ui
