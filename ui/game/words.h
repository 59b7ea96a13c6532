// Small helpers for the window's text.
#pragma once

#include "core/common/puzzle.h"

#include <QString>

#include <filesystem>

namespace pw::ui {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline std::filesystem::path pathOf(const QString& name) {
    return name.toLocal8Bit().toStdString();
}

/// With the locale's digit grouping.
QString numberText(qint64 number);
/// `many` has a %1. Qt's own plurals would show "move(s)" where no translation is installed.
QString plural(qint64 count, const QString& one, const QString& many);
/// One of the core's messages, with a capital and a full stop.
QString sentence(std::string_view message);
QString levelName(Difficulty level);
/// Its name or, without one, "Puzzle 3" for the index 2.
QString titleOf(const Puzzle& puzzle, int index);
/// Makes any text safe for a tooltip, which would otherwise guess whether it is HTML.
QString plainToolTip(const QString& text);

} // namespace pw::ui
