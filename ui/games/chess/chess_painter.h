// Draws a chess board at any moment of a line of captures.
#pragma once

#include "core/chess/solver.h"
#include "ui/board/canvas/painter.h"

#include <QLineF>

namespace pw::ui {

using ChessScene = SceneOf<chess::Board, chess::Line, chess::Study>;

struct ChessPainter {
    // The squares are mid-toned in both themes, so the marks on them are the same in both.
    static constexpr QRgb kGoodColour = 0x1c7a45;
    static constexpr QRgb kGuideColour = 0x1f5fb0;

    static constexpr double kPieceSize = 0.92;

    static constexpr unsigned kCaptures = 1;
    static constexpr unsigned kWhyNot = 2;
    static constexpr unsigned kFork = 4;

    static BoardShape shapeOf(const ChessScene& scene);
    static void paint(QPainter& painter, const ChessScene& scene, const View& view);
    static void paintMove(QPainter& painter, const ChessScene& scene, const MarkedMove& move, bool current,
                          const View& view);
    static std::optional<Cell> placeOfStep(const ChessScene& scene, int step);
};

/// The board after the whole steps of the scene, of which an illegal one moves nothing.
chess::Board boardAt(const ChessScene& scene);
void drawMoveArrow(QPainter& painter, const QLineF& line, double width, const QColor& colour,
                   double shortOfTarget = 0.3);
void drawPiece(QPainter& painter, QPointF centre, double size, chess::PieceType type, chess::Side side);

/// In the corner of the square with that centre.
void drawCapturesLeft(QPainter& painter, QPointF centre, int left, const View& view);

enum class SquareGuide : std::uint8_t { Movable, Selected, Target };

void drawGuide(QPainter& painter, QPointF centre, SquareGuide guide);

} // namespace pw::ui
