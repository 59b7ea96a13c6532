#include "ui/play/words.h"

#include "ui/common/words.h"

#include <QCoreApplication>

namespace pw::ui {
namespace {

struct Packs {
    Q_DECLARE_TR_FUNCTIONS(Packs)
};

} // namespace

QString clockText(std::chrono::milliseconds time) {
    const qint64 seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    const auto padded = [](qint64 number) { return QString::number(number % 60).rightJustified(2, '0'); };
    return seconds < 3600 ? QString::number(seconds / 60) + ':' + padded(seconds)
                          : QString::number(seconds / 3600) + ':' + padded(seconds / 60) + ':' + padded(seconds);
}

QString effortText(const Effort& effort) {
    return clockText(effort.time) + " · " +
           (effort.hints == 0 ? Packs::tr("no hints") : Packs::tr("%n hint(s)", nullptr, effort.hints));
}

QString solvedText(SolvedCount tally) {
    return Packs::tr("%1 of %2 solved").arg(numberText(tally.solved), numberText(tally.total));
}

QString levelName(Difficulty level) {
    return QStringList{Packs::tr("Easy"), Packs::tr("Medium"), Packs::tr("Hard"),
                       Packs::tr("Expert")}[static_cast<int>(level)];
}

PlayersNotes notesOf(const Puzzle& puzzle) {
    const QString mark = "Lesson:";
    const QString notes = toQString(puzzle.notes).trimmed();
    if (!notes.startsWith(mark)) {
        return {{}, notes};
    }
    return {notes.section('\n', 0, 0).mid(mark.size()).trimmed(), notes.section('\n', 1).trimmed()};
}

} // namespace pw::ui
