// Draws a cascade at any moment of its chain, looking only at the columns that are in view.
#pragma once

#include "core/cascade/run.h"
#include "ui/canvas/painter.h"

namespace pw::ui {

class CascadePainter final : public Painter {
public:
    static constexpr unsigned kOrder = 1;

    Layout layout(const Scene& scene) const override;
    void paint(QPainter& painter, const Scene& scene, const View& view) const override;
    std::optional<Cell> placeOfStep(const Scene& scene, int step) const override;
};

/// What a cell holds after the whole steps of the scene.
cascade::Block blockAt(const Scene& scene, Cell cell);

} // namespace pw::ui
