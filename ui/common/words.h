// Small helpers for the window's text.
#pragma once

#include "core/game/puzzle.h"

#include <QStringList>

namespace pw::ui {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// With the locale's digit grouping.
QString numberText(qint64 number);
/// One of the core's messages, with a capital and a full stop.
QString sentence(std::string_view message);
QString sentences(const std::vector<std::string>& messages);
QString withFullStop(const QString& text);
QString joinSentences(const QStringList& texts);
QString joinWithCommas(const QStringList& texts);
/// Takes out the & of "&Open", and the whole "(&O)" that Japanese and Korean put after a word.
QString withoutMnemonic(QString label);
QStringList toQStrings(const std::vector<std::string>& texts);
/// Its name or, without one, "Puzzle 3" for the index 2.
QString titleOf(const Puzzle& puzzle, int index);
/// Makes any text safe for a tooltip, which would otherwise guess whether it is HTML.
QString plainToolTip(const QString& text);

/// "3, 7, 12 and 40 more"
QString numbersText(const std::vector<int>& numbers);
QString levelName(Difficulty level);

/// It is part of the file format, and so the same in every language.
inline constexpr std::string_view kLessonMark = "Lesson:";

/// A puzzle's notes, split into a lesson for the player and the rest, which may reveal the answer.
struct PlayersNotes {
    QString lesson; ///< The first line, if it starts with the mark.
    QString rest;
};

PlayersNotes notesOf(const Puzzle& puzzle);

} // namespace pw::ui
