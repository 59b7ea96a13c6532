#include "app/window/options.h"
#include "core/collection/command_line.h"
#include "ui/common/file_names.h"
#include "ui/common/language.h"
#include "ui/publish/headless.h"
#include "ui/scan/scan_file.h"
#include "ui/shell/windows.h"

#include <QApplication>
#include <QLoggingCategory>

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
                    throw Error(msg("expected a value after {}", argument.toStdString()));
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
    std::cerr << msg("puzzle-workbench: there is no display to open a window on.\n"
                     "In a terminal, use puzzle-cli (see puzzle-cli --help); for a picture, use "
                     "puzzle-workbench FILE --export OUT.png.")
              << '\n';
    std::_Exit(kBadInput);
}

int runScan(const QCommandLineParser& parser, Arguments& arguments) {
    if (!parser.positionalArguments().isEmpty() || parser.isSet("export")) {
        throw Error(msg("--scan reads one picture, and takes no FILE and no --export"));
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
        throw Error(msg("cannot write to standard output"));
    }
    std::ranges::for_each(outcome.doubts, printError);
    return outcome.doubts.isEmpty() ? 0 : kDoubtful;
}

int runExport(const QCommandLineParser& parser, Arguments& arguments) {
    if (parser.positionalArguments().size() != 1) {
        throw Error(msg("--export needs exactly one FILE"));
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "none"); // A desktop's theme plugin may want a display of its own.
    QLoggingCategory::setFilterRules(
        "default.warning=false"); // Qt warns of a desktop's folders, which this does not use.
    const QGuiApplication application(arguments.qtCount, arguments.qt.data());
    useLanguage(currentLanguage());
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

    Windows windows(languageOption(parser));
    const auto orphans = RecoverySlot::orphans();
    if (!parser.positionalArguments().isEmpty()) {
        windows.open().parts().files.open(parser.positionalArguments(), options);
    } else if (orphans.empty()) {
        windows.open();
    }
    for (const auto& orphan : orphans) {
        windows.open().parts().recovery.restore(orphan);
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN); // Exceeding a file-size limit should be a write error, and not kill the program.
    QCoreApplication::setOrganizationName("puzzle-workbench");
    QCoreApplication::setApplicationName("puzzle-workbench");
    QCoreApplication::setApplicationVersion(PW_VERSION);
    setLanguage(languageAmong(std::span(argv, argc)).value_or(languageOfLocale()));
    QCommandLineParser parser;
    parser.addOptions(programOptions());
    try {
        // The options are read before Qt starts, since they decide whether it needs a display.
        Arguments arguments(argc, argv);
        if (!parser.parse(arguments.own)) {
            const QCoreApplication application(arguments.qtCount, arguments.qt.data());
            parser.parse(arguments.own); // Again, now that Qt can translate its message.
            throw Error(parser.errorText().toStdString());
        }
        languageOption(parser);
        if (parser.isSet("help") || parser.isSet("version")) {
            const QCoreApplication application(arguments.qtCount, arguments.qt.data());
            std::cout << (parser.isSet("help") ? programHelp() : "puzzle-workbench " PW_VERSION "\n");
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
