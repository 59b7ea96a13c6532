#include "core/collection/jobs.h"
#include "ui/common/file_names.h"
#include "ui/common/words.h"
#include "ui/publish/book/book_options.h"
#include "ui/publish/headless.h"
#include "ui/scan/scan_file.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>
#include <QRegularExpression>

#include <cmath>
#include <csignal>
#include <cstring>
#include <iostream>

namespace {

using namespace pw;
using namespace pw::ui;

constexpr int kDoubtful = 1;
constexpr int kBadInput = 2;
constexpr int kStopped = 3;

/// Qt's own options, as the documentation of QGuiApplication and QApplication lists them.
const QStringList kQtOptions{"platform",      "platformpluginpath",
                             "platformtheme", "plugin",
                             "qmljsdebugger", "qwindowgeometry",
                             "qwindowicon",   "qwindowtitle",
                             "session",       "display",
                             "geometry",      "title",
                             "name",          "icon",
                             "visual",        "style",
                             "stylesheet"};
const QStringList kQtSwitches{"reverse", "widgetcount", "nograb", "dograb", "testability"};

/// The command line, split into Qt's arguments and ours.
struct Arguments {
    Arguments(int argc, char** argv) : qt{argv[0]}, own{argv[0]} {
        bool onlyFiles = false;
        for (int index = 1; index < argc; ++index) {
            const QString argument = nameFromBytes(argv[index]);
            const QString option = argument.section('=', 0, 0).mid(argument.startsWith("--") ? 2 : 1);
            onlyFiles = onlyFiles || argument == "--";
            if (onlyFiles || !argument.startsWith('-') || !(kQtOptions + kQtSwitches).contains(option)) {
                own << argument;
                continue;
            }
            qtNames << option;
            qt.push_back(argv[index]);
            if (char* equals = std::strchr(argv[index], '=')) { // Qt takes this form for only some of them.
                *equals = '\0';
                qt.push_back(equals + 1);
            } else if (kQtOptions.contains(option)) {
                if (++index == argc) {
                    throw Error(QObject::tr("expected a value after %1").arg(argument).toStdString());
                }
                qt.push_back(argv[index]);
            }
        }
        qtCount = static_cast<int>(qt.size());
        qt.push_back(nullptr);
    }

    std::vector<char*> qt;
    int qtCount = 0;
    QStringList qtNames;
    QStringList own;
};

/// A message may quote a name, whose control characters would be commands to a terminal.
void printError(const QString& message) {
    QString shown;
    for (const QChar character : message) {
        shown += character.category() == QChar::Other_Control
                     ? QString("\\x%1").arg(static_cast<int>(character.unicode()), 2, 16, QChar('0'))
                     : QString(character);
    }
    std::cerr << qPrintable(shown) << '\n';
}

[[noreturn]] void exitWithNoDisplay() {
    std::cerr << qPrintable(QObject::tr("puzzle-workbench: there is no display to open a window on.\n"
                                        "In a terminal, use puzzle-cli (see puzzle-cli --help); for a picture, use "
                                        "puzzle-workbench FILE --export OUT.png.\n"));
    std::_Exit(kBadInput);
}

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

void describeOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription(programSummary());
    parser.addPositionalArgument("FILE", QObject::tr("Puzzles in any form, or a picture; - is standard input."),
                                 "[FILE…]");
    QStringList bare;
    for (const std::string& kind : kinds()) {
        if (hasBareGrids(kind)) {
            bare << toQString(kind);
        }
    }
    parser.addOptions({
        {{"h", "help"}, QObject::tr("Show this help.")},
        {"version", QObject::tr("Show the version.")},
        {"export", QObject::tr("Write a .png, .svg, .gif, .pdf or playable .html, with no window."), "OUT"},
        {"puzzle", QObject::tr("The puzzle to export, from 1. A PDF or a page has all of them otherwise."), "N"},
        {"step", QObject::tr("Show the position after this many steps of the solution."), "N"},
        {"width", QObject::tr("Of a .png, .svg or .gif."), "PIXELS"},
        {"paper", QObject::tr("Of a .pdf: %1.").arg(paperNames().join(", ")), "SIZE"},
        {"caption", QObject::tr("Put the title and the rule in a .png or .svg.")},
        {"bound", QObject::tr("Give a .pdf a gutter, and pages in fours.")},
        {"greyscale", QObject::tr("Print a .pdf with black ink alone.")},
        {"answers-alone", QObject::tr("Put only the answers in a .pdf.")},
        {"notes", QObject::tr("Put the puzzles' notes in an .html page.")},
        {"time-limit", QObject::tr("For solving each puzzle of an export."), "SECONDS"},
        {"scan", QObject::tr("Print the puzzle in a picture, with no window."), "PICTURE"},
        {"size", QObject::tr("Of the board to scan."), "ROWSxCOLUMNS"},
        {"frame", QObject::tr("Where the board to scan is, in pixels."), "X,Y,WIDTH,HEIGHT"},
        {"json", QObject::tr("Print a scan as JSON, with its frame and doubtful cells.")},
        {"kind", QObject::tr("What a bare grid is: %1. A picture may also be nazo.").arg(bare.join(", ")), "KIND"},
        {"encoding", QObject::tr("Of files that are not Unicode, such as shift_jis or windows-1252."), "NAME"},
    });
    for (const auto& [name, option] : storedOptions()) {
        parser.addOption({toQString(name), sentence(option.help), option.type == Option::Type::Number ? "N" : "NAME"});
    }
}

std::optional<int> numberOption(const QCommandLineParser& parser, const QString& name) {
    bool good = false;
    const int number = parser.value(name).toInt(&good);
    if (parser.isSet(name) && (!good || number < 0)) {
        throw Error(QObject::tr("expected a whole number after --%1, but found \"%2\"")
                        .arg(name, parser.value(name))
                        .toStdString());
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
    throw Error(QObject::tr("expected one of %1 after --paper, but found \"%2\"")
                    .arg(paperNames().join(", "), parser.value("paper"))
                    .toStdString());
}

std::optional<Control::Seconds> timeLimitOption(const QCommandLineParser& parser) {
    const double seconds = parser.value("time-limit").toDouble();
    if (parser.isSet("time-limit") && (!std::isfinite(seconds) || seconds <= 0)) {
        throw Error(QObject::tr("expected a number of seconds above 0 after --time-limit, but found \"%1\"")
                        .arg(parser.value("time-limit"))
                        .toStdString());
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

/// The numbers in an option's value, which must match `pattern`. Empty if the option is not set.
std::vector<int> numbersOption(const QCommandLineParser& parser, const QString& name, const QString& pattern,
                               const QString& example) {
    if (!parser.isSet(name)) {
        return {};
    }
    const QRegularExpressionMatch match =
        QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(parser.value(name));
    if (!match.hasMatch()) {
        throw Error(QObject::tr("expected numbers such as %1 after --%2, but found \"%3\"")
                        .arg(example, name, parser.value(name))
                        .toStdString());
    }
    std::vector<int> numbers;
    for (const QString& number : match.capturedTexts().mid(1)) {
        numbers.push_back(number.toInt());
    }
    return numbers;
}

/// Throws Error if one of the options is set without the one that it belongs to.
void requireWith(const QCommandLineParser& parser, const QString& owner, const QStringList& names) {
    for (const QString& name : names) {
        if (parser.isSet(name) && !parser.isSet(owner)) {
            throw Error(QObject::tr("--%1 goes with --%2").arg(name, owner).toStdString());
        }
    }
}

int runScan(const QCommandLineParser& parser, Arguments& arguments) {
    if (!parser.positionalArguments().isEmpty() || parser.isSet("export")) {
        throw Error(QObject::tr("--scan reads one picture, and takes no FILE and no --export").toStdString());
    }
    ScanRequest request{.input = parser.value("scan"), .reading = readOptions(parser), .json = parser.isSet("json")};
    if (const auto size = numbersOption(parser, "size", R"((\d{1,6})[xX×](\d{1,6}))", "8x8"); !size.empty()) {
        request.size = {size[0], size[1]};
    }
    if (const auto box =
            numbersOption(parser, "frame", R"((-?\d{1,6}), ?(-?\d{1,6}), ?(\d{1,6}), ?(\d{1,6}))", "20,40,384,720");
        !box.empty()) {
        request.corners = vision::rectangle(box[0], box[1], box[2], box[3]);
    }
    const QCoreApplication application(arguments.qtCount, arguments.qt.data());
    const ScanOutcome outcome = scanFile(request);
    if (!(std::cout << outcome.text << std::flush)) {
        throw Error(QObject::tr("cannot write to standard output").toStdString());
    }
    std::ranges::for_each(outcome.doubts, printError);
    return outcome.doubts.isEmpty() ? 0 : kDoubtful;
}

int runExport(const QCommandLineParser& parser, Arguments& arguments) {
    if (parser.positionalArguments().size() != 1) {
        throw Error(QObject::tr("--export needs exactly one FILE").toStdString());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "none"); // A desktop's theme plugin may want a display of its own.
    QLoggingCategory::setFilterRules(
        "default.warning=false"); // Qt warns of a desktop's folders, which this does not use.
    const QGuiApplication application(arguments.qtCount, arguments.qt.data());
    const ExportOutcome outcome =
        exportFile({parser.positionalArguments().front(), parser.value("export"), readOptions(parser),
                    numberOption(parser, "puzzle"), numberOption(parser, "step"), numberOption(parser, "width"),
                    paperOption(parser), timeLimitOption(parser), parser.isSet("caption"), parser.isSet("notes"),
                    parser.isSet("bound"), parser.isSet("greyscale"), parser.isSet("answers-alone")});
    std::ranges::for_each(outcome.remarks, printError);
    return outcome.stopped ? kStopped : 0;
}

int runWindows(const QCommandLineParser& parser, Arguments& arguments) {
    const ReadOptions options = readOptions(parser);
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") && !arguments.qtNames.contains("platform") &&
        !arguments.qtNames.contains("display")) {
        exitWithNoDisplay();
    }
    // Qt aborts when a display is named but does not answer.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg) {
            exitWithNoDisplay();
        }
        std::cerr << qPrintable(message) << '\n';
    });
    const QApplication application(arguments.qtCount, arguments.qt.data());
    qInstallMessageHandler(nullptr);
    if (!arguments.qtNames.contains("style") && qEnvironmentVariableIsEmpty("QT_STYLE_OVERRIDE")) {
        QApplication::setStyle("Fusion");
    }
    QApplication::setApplicationDisplayName("Puzzle Workbench");
    QApplication::setDesktopFileName("puzzle-workbench");

    std::vector<std::unique_ptr<MainWindow>> windows;
    const auto openWindow = [&windows]() -> MainWindow& {
        windows.emplace_back(std::make_unique<MainWindow>())->show();
        return *windows.back();
    };
    const auto orphans = RecoverySlot::orphans();
    if (!parser.positionalArguments().isEmpty()) {
        openWindow().parts().files.open(parser.positionalArguments(), options);
    } else if (orphans.empty()) {
        openWindow();
    }
    for (const auto& orphan : orphans) {
        openWindow().parts().recovery.restore(orphan);
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN); // Exceeding a file-size limit should be a write error, and not kill the program.
    QCoreApplication::setOrganizationName("puzzle-workbench");
    QCoreApplication::setApplicationName("puzzle-workbench");
    QCoreApplication::setApplicationVersion(PW_VERSION);
    QCommandLineParser parser;
    describeOptions(parser);
    try {
        // The options are read before Qt starts, since they decide whether it needs a display.
        Arguments arguments(argc, argv);
        if (!parser.parse(arguments.own)) {
            throw Error(parser.errorText().toStdString());
        }
        if (parser.isSet("help") || parser.isSet("version")) {
            const QCoreApplication application(arguments.qtCount, arguments.qt.data());
            std::cout << qPrintable(parser.isSet("help") ? parser.helpText() : "puzzle-workbench " PW_VERSION "\n");
            return 0;
        }
        requireWith(parser, "export",
                    {"puzzle", "step", "width", "paper", "time-limit", "caption", "notes", "bound", "greyscale",
                     "answers-alone"});
        requireWith(parser, "scan", {"size", "frame", "json"});
        return (parser.isSet("scan") ? runScan : parser.isSet("export") ? runExport : runWindows)(parser, arguments);
    } catch (const std::exception& error) {
        printError(QString("puzzle-workbench: ") + error.what());
        return kBadInput;
    }
}
