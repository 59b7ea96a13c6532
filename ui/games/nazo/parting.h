// Shows a designer where a puzzle's solutions diverge: the pair in the queue, and a small field for each placement.
#pragma once

#include "ui/games/nazo/frame.h"

namespace pw::ui {

/// Null unless the scene shows one.
const nazo::Parting* partingShown(const NazoScene& scene);
void drawParting(QPainter& painter, const NazoScene& scene, const nazo::Parting& parting, const View& view);

} // namespace pw::ui
