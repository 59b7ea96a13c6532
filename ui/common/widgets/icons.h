// Icons that are drawn afresh at each size and in the current palette, so they are sharp at any scale and in any theme.
#pragma once

#include <QIcon>

#include <functional>

namespace pw::ui {

/// One of resources/icons, in the colour of the text or, if `onAccent`, of highlighted text.
QIcon icon(const QString& name, bool onAccent = false);
/// `draw` paints the square from (0, 0) to (1, 1).
QIcon drawnIcon(std::function<void(QPainter&)> draw);
QIcon applicationIcon();
QByteArray resourceBytes(const QString& path);

} // namespace pw::ui
