// Picture files: decoding them, and the puzzle that our own exports carry. Any thread may call these.
#pragma once

#include "core/game/puzzle.h"
#include "core/vision/scan.h"

#include <QImage>

namespace pw::ui {

bool isPicture(std::string_view bytes);
/// Upright, on white, as RGB888. Throws Error for one that is damaged or has too many pixels.
QImage decodePicture(std::string_view bytes);
/// The same for one that is already decoded.
QImage flattened(QImage image);
/// The image must be RGB888, and outlive the result.
vision::Picture pixelsOf(const QImage& image);

void embedPuzzle(QImage& image, const Puzzle& puzzle);
void embedPuzzle(QByteArray& svg, const Puzzle& puzzle);
/// The .puzzle text in a PNG or SVG that we exported. Throws Error for any other SVG, which has no pixels to read.
std::optional<std::string> embeddedPuzzle(std::string_view bytes);
std::optional<std::string> embeddedPuzzle(const QImage& image);

} // namespace pw::ui
