#include "ui/game/words.h"

#include <QCoreApplication>
#include <QLocale>

namespace pw::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

} // namespace

QString numberText(qint64 number) {
    const QLocale locale;
    return (locale.language() == QLocale::C ? QLocale(QLocale::English) : locale).toString(number);
}

QString plural(qint64 count, const QString& one, const QString& many) {
    return count == 1 ? one : many.arg(numberText(count));
}

QString sentence(std::string_view message) {
    const QString text = toQString(message);
    return text.left(1).toUpper() + text.mid(1) + '.';
}

QString levelName(Difficulty level) {
    const std::array names{Words::tr("easy"), Words::tr("medium"), Words::tr("hard"), Words::tr("expert")};
    return names[static_cast<std::size_t>(level)];
}

QString titleOf(const Puzzle& puzzle, int index) {
    constexpr std::size_t kLongest = 400;
    return puzzle.name.empty() ? Words::tr("Puzzle %1").arg(index + 1)
                               : toQString(std::string_view(puzzle.name).substr(0, kLongest)).simplified();
}

QString plainToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace pw::ui
