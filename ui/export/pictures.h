// A scene as a PNG or SVG picture, from the same painter as the screen. Any thread may call these.
#pragma once

#include "ui/canvas/painter.h"

#include <QImage>

namespace pw::ui {

/// Big enough to read, and at most `longestSide` pixels.
QSize pictureSize(const Scene& scene, int longestSide, double largestCell = 160);
QImage pictureOf(const Scene& scene);
QByteArray pngOf(const Scene& scene);
QByteArray svgOf(const Scene& scene);

} // namespace pw::ui
