#include "ui/common/widgets/theme.h"

#include <QPalette>

namespace pw::ui {

Theme lightTheme() {
    return {.dark = false,
            .backdrop = QRgb{0xeceef2},
            .surface = QRgb{0xfafbfc},
            .ink = QRgb{0x1f2430},
            .mutedInk = QRgb{0x5d6675},
            .rule = QRgb{0xd5d9e0},
            .accent = QRgb{0x2868b8},
            .good = QRgb{0x1c7a45},
            .bad = QRgb{0xc0362c},
            .caution = QRgb{0x9a6200}};
}

Theme darkTheme() {
    return {.dark = true,
            .backdrop = QRgb{0x181b21},
            .surface = QRgb{0x23272f},
            .ink = QRgb{0xe6e9ef},
            .mutedInk = QRgb{0xa0a8b7},
            .rule = QRgb{0x3a404c},
            .accent = QRgb{0x74aef5},
            .good = QRgb{0x62cc8d},
            .bad = QRgb{0xff8378},
            .caution = QRgb{0xf0b849}};
}

Theme paperTheme() {
    Theme theme = lightTheme();
    theme.backdrop = theme.surface = Qt::white;
    theme.ink = theme.mutedInk = theme.accent = Qt::black;
    return theme;
}

Theme themeOf(const QPalette& palette) {
    const bool dark = palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
    return dark ? darkTheme() : lightTheme();
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int first, int second) { return qRound(first + (second - first) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace pw::ui
