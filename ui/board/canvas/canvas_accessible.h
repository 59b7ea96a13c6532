// Lets screen readers see a canvas's cells, which are not widgets.
#pragma once

namespace pw::ui {

class Canvas;

void registerCanvasAccessibility();
/// Says that the cursor's cell has the focus, or has changed.
void announceCell(Canvas& canvas);

} // namespace pw::ui
