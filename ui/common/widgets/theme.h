// The colours that boards and the window share.
#pragma once

#include <QColor>

class QPalette;

namespace pw::ui {

struct Theme {
    bool dark = false;
    QColor backdrop; ///< Behind a board.
    QColor surface;  ///< Panels and lists.
    QColor ink;
    QColor mutedInk;
    QColor rule; ///< Thin dividing lines.
    QColor accent;
    QColor good;
    QColor bad;
    QColor caution;

    QColor pick(QRgb inLight, QRgb inDark) const { return {dark ? inDark : inLight}; }
};

Theme lightTheme();
Theme darkTheme();
Theme paperTheme();
/// Qt 6.4 has no colour scheme to ask for, so this goes by the palette's lightness.
Theme themeOf(const QPalette& palette);

QColor faded(QColor colour, double opacity);
/// `share` of the way from one to the other.
QColor blend(const QColor& from, const QColor& to, double share);

} // namespace pw::ui
