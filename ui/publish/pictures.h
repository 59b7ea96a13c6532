// A scene as a PNG or SVG picture, from the same painter as the screen. Each carries its puzzle.
// Any thread may call these.
#pragma once

#include "ui/board/canvas/painter.h"

#include <QImage>

namespace pw::ui {

inline constexpr int kNarrowestPicture = 16;
inline constexpr int kWidestPicture = 16'000;

/// Big enough to read, and at most `longestSide` pixels.
QSize pictureSize(const Scene& scene, int longestSide, double largestCell = 160);
/// The same shape at a chosen width, or as it is for 0. Throws Error if that is too large to make.
QSize atWidth(QSizeF size, int width);
enum class Caption : std::uint8_t { None, TitleAndRule };

/// With no `width`, the board decides.
QImage pictureOf(const Scene& scene, int width = 0, Caption caption = Caption::None);
QByteArray pngOf(const Scene& scene, int width = 0, Caption caption = Caption::None);
QByteArray svgOf(const Scene& scene, int width = 0, Caption caption = Caption::None);

} // namespace pw::ui
