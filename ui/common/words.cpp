#include "ui/common/words.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

namespace pw::ui {
namespace {

/// Stands in for an English .qm file, so that the build needs no translation tools.
class EnglishPlurals final : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* source, const char* /*comment*/, int count) const override {
        if (count < 0) {
            return {};
        }
        return QString(source)
            .replace("(s)", count == 1 ? "" : "s")
            .replace(QRegularExpression(R"(\(([^()|]*)\|([^()|]*)\))"), count == 1 ? "\\1" : "\\2")
            .replace("%n", numberText(count));
    }
};

void installEnglishPlurals() {
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installEnglishPlurals)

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
    const QString text = toQString(message);
    return text.left(1).toUpper() + text.mid(1) + '.';
}

QString sentences(const std::vector<std::string>& messages) {
    QStringList list;
    std::ranges::transform(messages, std::back_inserter(list), sentence);
    return list.join(' ');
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
    const QString mark = "Lesson:";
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
    return listed.isEmpty() ? last : QObject::tr("%1 and %2").arg(listed.join(", "), last);
}

} // namespace pw::ui
