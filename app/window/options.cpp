#include "app/window/options.h"

#include "core/collection/command_line.h"
#include "core/collection/jobs.h"
#include "ui/board/game/game_ui.h"
#include "ui/common/words.h"
#include "ui/publish/book/book_options.h"

#include <QRegularExpression>

#include <cmath>

namespace pw::ui {
namespace {

/// The games' options that override what a file stores, by name.
std::map<std::string, Option> storedOptions() {
    std::map<std::string, Option> stored;
    for (const std::string& kind : kinds()) {
        for (const Option& option : optionsOf(kind)) {
            if (option.stored) {
                stored.emplace(option.name, option);
            }
        }
    }
    return stored;
}

QStringList paperNames() {
    QStringList names;
    for (const QPageSize& paper : papers()) {
        names << nameOf(paper);
    }
    return names;
}

} // namespace

// These are worded before Qt has started, and so with `msg`.
QList<QCommandLineOption> programOptions() {
    QStringList bare;
    for (const std::string& kind : kinds()) {
        if (hasBareGrids(kind)) {
            bare << toQString(kind);
        }
    }
    QList<QCommandLineOption> options{
        {{"h", "help"}, toQString(msg("Show this help."))},
        {"version", toQString(msg("Show the version."))},
        {"export", toQString(msg("Write a .png, .svg, .gif, .pdf or playable .html, with no window.")), "OUT"},
        {"puzzle", toQString(msg("The puzzle to export, from 1. A PDF or a page has all of them otherwise.")), "N"},
        {"step", toQString(msg("Show the position after this many steps of the solution.")), "N"},
        {"width", toQString(msg("Of a .png, .svg or .gif.")), "PIXELS"},
        {"paper", toQString(msg("Of a .pdf: {}.", paperNames().join(", ").toStdString())), "SIZE"},
        {"caption", toQString(msg("Put the title and the rule in a .png or .svg."))},
        {"bound", toQString(msg("Give a .pdf a gutter, and pages in fours."))},
        {"greyscale", toQString(msg("Print a .pdf with black ink alone."))},
        {"answers-alone", toQString(msg("Put only the answers in a .pdf."))},
        {"notes", toQString(msg("Put the puzzles' notes in an .html page."))},
        {"time-limit", toQString(msg("For solving each puzzle of an export.")), "SECONDS"},
        {"scan", toQString(msg("Print the puzzle in a picture, with no window.")), "PICTURE"},
        {"size", toQString(msg("Of the board to scan.")), "ROWSxCOLUMNS"},
        {"frame", toQString(msg("Where the board to scan is, in pixels.")), "X,Y,WIDTH,HEIGHT"},
        {"json", toQString(msg("Print a scan as JSON, with its frame and doubtful cells."))},
        {"kind", toQString(msg("What a bare grid is: {}. A picture may also be nazo.", bare.join(", ").toStdString())),
         "KIND"},
        {"encoding", toQString(msg("Of files that are not Unicode, such as shift_jis or windows-1252.")), "NAME"},
        {"language",
         toQString(msg("Instead of the locale's: {}.", joinWithOr({kLanguageCodes.begin(), kLanguageCodes.end()}))),
         "NAME"},
    };
    for (const auto& [name, option] : storedOptions()) {
        options.append({toQString(name), sentence(option.help), option.type == Option::Type::Number ? "N" : "NAME"});
    }
    return options;
}

std::string programHelp() {
    std::vector<HelpRow> rows;
    for (const QCommandLineOption& option : programOptions()) {
        const QString names = (option.names().size() > 1 ? "-" : "--") + option.names().join(", --");
        rows.push_back({(names + ' ' + option.valueName()).toStdString(), option.description().toStdString()});
    }
    return helpParagraph(msg("Usage: {}", "puzzle-workbench [OPTIONS] [FILE...]")) +
           helpParagraph(programSummary().toStdString()) +
           helpSection(msg("Arguments"), {{"FILE", msg("Puzzles in any form, or a picture; - is standard input.")}}) +
           helpSection(msg("Options"), rows);
}

std::optional<Language> languageOption(const QCommandLineParser& parser) {
    const std::string code = parser.value("language").toStdString();
    if (parser.isSet("language") && !languageWithCode(code)) {
        throw Error(msg("--{}: expected {}, but found {}", "language",
                        joinWithOr({kLanguageCodes.begin(), kLanguageCodes.end()}), inQuotes(code)));
    }
    return languageWithCode(code);
}

std::optional<int> numberOption(const QCommandLineParser& parser, const QString& name) {
    bool good = false;
    const int number = parser.value(name).toInt(&good);
    if (parser.isSet(name) && (!good || number < 0)) {
        throw Error(msg("expected a whole number after --{}, but found \"{}\"", name.toStdString(),
                        parser.value(name).toStdString()));
    }
    return parser.isSet(name) ? std::optional(number) : std::nullopt;
}

std::optional<QPageSize> paperOption(const QCommandLineParser& parser) {
    if (!parser.isSet("paper")) {
        return std::nullopt;
    }
    for (const QPageSize& paper : papers()) {
        if (nameOf(paper).compare(parser.value("paper"), Qt::CaseInsensitive) == 0) {
            return paper;
        }
    }
    throw Error(msg("expected one of {} after --paper, but found \"{}\"", paperNames().join(", ").toStdString(),
                    parser.value("paper").toStdString()));
}

std::optional<Control::Seconds> timeLimitOption(const QCommandLineParser& parser) {
    const double seconds = parser.value("time-limit").toDouble();
    if (parser.isSet("time-limit") && (!std::isfinite(seconds) || seconds <= 0)) {
        throw Error(msg("expected a number of seconds above 0 after --time-limit, but found \"{}\"",
                        parser.value("time-limit").toStdString()));
    }
    return parser.isSet("time-limit") ? std::optional(Control::Seconds(seconds)) : std::nullopt;
}

ReadOptions readOptions(const QCommandLineParser& parser) {
    ReadOptions options{.encoding = parser.value("encoding").toStdString()};
    if (parser.isSet("kind")) {
        options.kind = parser.value("kind").toLower().toStdString();
    }
    for (const auto& [name, option] : storedOptions()) {
        if (parser.isSet(toQString(name))) {
            options.values.set(name, parser.value(toQString(name)).toStdString());
        }
    }
    validate(options);
    return options;
}

std::vector<int> numbersOption(const QCommandLineParser& parser, const QString& name, const QString& pattern,
                               const QString& example) {
    if (!parser.isSet(name)) {
        return {};
    }
    const QRegularExpressionMatch match =
        QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(parser.value(name));
    if (!match.hasMatch()) {
        throw Error(msg("expected numbers such as {} after --{}, but found \"{}\"", example.toStdString(),
                        name.toStdString(), parser.value(name).toStdString()));
    }
    std::vector<int> numbers;
    for (const QString& number : match.capturedTexts().mid(1)) {
        numbers.push_back(number.toInt());
    }
    return numbers;
}

void requireWith(const QCommandLineParser& parser, const QString& owner, const QStringList& names) {
    for (const QString& name : names) {
        if (parser.isSet(name) && !parser.isSet(owner)) {
            throw Error(msg("--{} goes with --{}", name.toStdString(), owner.toStdString()));
        }
    }
}

} // namespace pw::ui
