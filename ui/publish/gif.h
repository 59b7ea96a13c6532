// A timeline as an animated GIF. Any thread may call these.
#pragma once

#include "core/common/control.h"
#include "ui/board/canvas/painter.h"

#include <QByteArray>

namespace pw::ui {

inline constexpr int kMaxGifFrames = 300;

/// With no `width`, the board decides. Throws Interrupted when stopped.
QByteArray gifOf(Scene scene, const Control& control, int width = 0);
/// What to tell the user about a timeline's GIF: its frames, and whether it was sampled.
QString gifRemark(const Timeline& timeline);

} // namespace pw::ui
