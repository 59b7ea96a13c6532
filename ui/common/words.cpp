#include "ui/common/words.h"

#include "core/common/messages.h"

#include <QLocale>
#include <QRegularExpression>

namespace pw::ui {

namespace {

std::vector<std::string> toStdStrings(const QStringList& texts) {
    std::vector<std::string> strings;
    std::ranges::transform(texts, std::back_inserter(strings), &QString::toStdString);
    return strings;
}

} // namespace

QString numberText(qint64 number) {
    const QLocale locale;
    return (locale.language() == QLocale::C ? QLocale(QLocale::English) : locale).toString(number);
}

QStringList toQStrings(const std::vector<std::string>& texts) {
    QStringList list;
    std::ranges::transform(texts, std::back_inserter(list), toQString);
    return list;
}

QString sentence(std::string_view message) {
    return toQString(msg("{}.", capitalized(std::string(message))));
}

QString sentences(const std::vector<std::string>& messages) {
    QStringList list;
    std::ranges::transform(messages, std::back_inserter(list), sentence);
    return joinSentences(list);
}

QString withFullStop(const QString& text) {
    return toQString(msg("{}.", text.toStdString()));
}

QString joinSentences(const QStringList& texts) {
    return toQString(pw::joinSentences(toStdStrings(texts)));
}

QString joinWithCommas(const QStringList& texts) {
    return toQString(pw::joinWithCommas(toStdStrings(texts)));
}

QString withoutMnemonic(QString label) {
    return label.remove(QRegularExpression(R"(\(&\w\)|&)"));
}

QString titleOf(const Puzzle& puzzle, int index) {
    constexpr std::size_t kMaxLength = 400;
    return puzzle.name.empty() ? QObject::tr("Puzzle %1").arg(index + 1)
                               : toQString(std::string_view(puzzle.name).substr(0, kMaxLength)).simplified();
}

QString plainToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString levelName(Difficulty level) {
    return QStringList{QObject::tr("Easy"), QObject::tr("Medium"), QObject::tr("Hard"),
                       QObject::tr("Expert")}[static_cast<int>(level)];
}

PlayersNotes notesOf(const Puzzle& puzzle) {
    const QString mark = toQString(kLessonMark);
    const QString notes = toQString(puzzle.notes).trimmed();
    if (!notes.startsWith(mark)) {
        return {{}, notes};
    }
    return {notes.section('\n', 0, 0).mid(mark.size()).trimmed(), notes.section('\n', 1).trimmed()};
}

QString numbersText(const std::vector<int>& numbers) {
    constexpr std::size_t kListed = 8;
    QStringList listed;
    for (const int number : std::span(numbers).first(std::min(kListed, numbers.size()))) {
        listed << QString::number(number);
    }
    if (numbers.size() > kListed) {
        listed << QObject::tr("%n more", nullptr, static_cast<int>(numbers.size() - kListed));
    }
    const QString last = listed.takeLast();
    return listed.isEmpty() ? last : QObject::tr("%1 and %2").arg(joinWithCommas(listed), last);
}

} // namespace pw::ui
