// Draws a Nazo Puyo puzzle at any moment: the field, and beside it the goal, the queue and the score.
#pragma once

#include "ui/games/nazo/frame.h"

namespace pw::ui {

struct NazoPainter {
    static constexpr unsigned kSolution = 1;
    static constexpr unsigned kParting = 2;

    static BoardShape shapeOf(const NazoScene& scene);
    static void paint(QPainter& painter, const NazoScene& scene, const View& view);
    /// Frames the cells and the pairs that a suggestion changes.
    static void paintChange(QPainter& painter, const NazoScene& scene, const View& view);
    static std::optional<Cell> placeOfStep(const NazoScene& scene, int step);
};

} // namespace pw::ui
