// Draws a maze as streets with road markings, and a token that drives a route.
#pragma once

#include "core/maze/solver.h"
#include "ui/canvas/painter.h"

namespace pw::ui {

class MazePainter final : public Painter {
public:
    static constexpr unsigned kReach = 1;
    static constexpr unsigned kHoles = 2;
    static constexpr unsigned kDecisions = 4;
    static constexpr unsigned kRivals = 8;
    static constexpr unsigned kRepairs = 16;
    /// Markings are drawn from this many pixels a cell; below it, the maze is a map.
    static constexpr double kStreetScale = 26;

    Layout layout(const Scene& scene) const override;
    void paint(QPainter& painter, const Scene& scene, const View& view) const override;
    std::optional<Cell> placeOfStep(const Scene& scene, int step) const override;
};

} // namespace pw::ui
