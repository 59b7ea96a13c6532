// Drawing into SVG.
#pragma once

#include <QString>

#include <functional>

class QSvgGenerator;

namespace pw::ui {

/// `draw` may set the generator's size and title before it paints.
QString svgDrawnBy(const std::function<void(QSvgGenerator&)>& draw);

} // namespace pw::ui
