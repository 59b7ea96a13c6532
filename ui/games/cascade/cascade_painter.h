// Draws a cascade at any moment of its chain, looking only at the columns that are in view.
#pragma once

#include "core/cascade/run.h"
#include "ui/games/blocks/tally.h"

namespace pw::ui {

using CascadeScene = SceneOf<cascade::Field, cascade::Run, cascade::Run>;

struct CascadePainter {
    static constexpr unsigned kOrder = 1;

    static BoardShape shapeOf(const CascadeScene& scene);
    static void paint(QPainter& painter, const CascadeScene& scene, const View& view);
    static std::optional<Cell> placeOfStep(const CascadeScene& scene, int step);
};

QMarginsF withRoomForHand(QMarginsF margins, Size size);
/// Where a dropped block would come to rest.
void drawLanding(QPainter& painter, QPointF centre, const View& view);
/// Null unless a player is dropping blocks.
const cascade::Setup* setupOf(const CascadeScene& scene);
/// The scene must have a timeline.
ChainTally tallyOf(const CascadeScene& scene);
/// What a cell holds after the whole steps of the scene.
cascade::Block blockAt(const CascadeScene& scene, Cell cell);

} // namespace pw::ui
