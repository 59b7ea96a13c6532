// How one block looks. Its letter is always on it, so colour is never all that tells two apart.
#pragma once

#include "core/cascade/field.h"

#include <QColor>

class QPainter;

namespace pw::ui {

QColor colourOf(cascade::Block block);
/// Fills the cell around the origin. Without its letter it is only a tile, for when it is too small to read.
void drawBlock(QPainter& painter, cascade::Block block, bool printed, bool lettered = true);

} // namespace pw::ui
