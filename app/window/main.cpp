#include "ui/export/headless.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>

#include <csignal>
#include <iostream>

namespace {

using namespace pw;
using namespace pw::ui;

constexpr int kBadInput = 2;

struct Program {
    Q_DECLARE_TR_FUNCTIONS(Program)
};

[[noreturn]] void exitForWantOfDisplay() {
    std::cerr << qPrintable(Program::tr("puzzle-workbench: there is no display to open a window on.\n"
                                        "In a terminal, use puzzle-cli (see puzzle-cli --help); for a picture, use "
                                        "puzzle-workbench FILE --export OUT.png.\n"));
    std::_Exit(kBadInput);
}

void describeOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription(Program::tr("Solve, design and play chess solitaire, arrow mazes and cascades."));
    parser.addPositionalArgument("FILE", Program::tr("Puzzles in any form; - is standard input."), "[FILE…]");
    parser.addOptions({
        {{"h", "help"}, Program::tr("Show this help.")},
        {"version", Program::tr("Show the version.")},
        {"export", Program::tr("Write a .png, .svg, .gif or .pdf, with no window."), "OUT"},
        {"puzzle", Program::tr("The puzzle to export, from 1. A PDF has all of them otherwise."), "N"},
        {"step", Program::tr("Show the position after this many steps of the solution."), "N"},
        {"kind", Program::tr("What a bare grid is: chess or cascade."), "KIND"},
        {"rules", Program::tr("Rules to use instead of the stored ones, as for puzzle-cli."), "NAME"},
        {"hidden-rows", Program::tr("Top rows of a cascade that never match."), "H"},
    });
}

std::optional<int> numberOption(const QCommandLineParser& parser, const QString& name) {
    bool good = false;
    const int number = parser.value(name).toInt(&good);
    if (parser.isSet(name) && (!good || number < 0)) {
        throw Error(Program::tr("expected a whole number after --%1, but found \"%2\"")
                        .arg(name, parser.value(name))
                        .toStdString());
    }
    return parser.isSet(name) ? std::optional(number) : std::nullopt;
}

ReadOptions readOptions(const QCommandLineParser& parser) {
    const auto text = [&](const QString& name) {
        return parser.isSet(name) ? std::optional(parser.value(name).toLower().toStdString()) : std::nullopt;
    };
    return {text("kind"), {.rules = text("rules"), .hiddenRows = numberOption(parser, "hidden-rows")}};
}

int runExport(const QCommandLineParser& parser, int argc, char** argv) {
    if (parser.positionalArguments().size() != 1) {
        throw Error(Program::tr("--export needs exactly one FILE").toStdString());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "none"); // A desktop's theme plugin may want a display of its own.
    QLoggingCategory::setFilterRules(
        "default.warning=false"); // Qt warns of a desktop's folders, which this does not use.
    const QGuiApplication application(argc, argv);
    const QString remark =
        exportFile({parser.positionalArguments().front(), parser.value("export"), readOptions(parser),
                    numberOption(parser, "puzzle"), numberOption(parser, "step")});
    std::cerr << qPrintable(remark.isEmpty() ? remark : remark + '\n');
    return 0;
}

int runWindows(const QCommandLineParser& parser, int argc, char** argv) {
    if (parser.isSet("puzzle") || parser.isSet("step")) {
        throw Error(Program::tr("--puzzle and --step go with --export").toStdString());
    }
    const ReadOptions options = readOptions(parser);
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        exitForWantOfDisplay();
    }
    // Qt aborts when a display is named but does not answer.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg) {
            exitForWantOfDisplay();
        }
        std::cerr << qPrintable(message) << '\n';
    });
    const QApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    QApplication::setApplicationDisplayName("Puzzle Workbench");
    QApplication::setDesktopFileName("puzzle-workbench");

    std::vector<std::unique_ptr<MainWindow>> windows;
    const auto openWindow = [&windows]() -> MainWindow& {
        windows.emplace_back(std::make_unique<MainWindow>())->show();
        return *windows.back();
    };
    const auto orphans = RecoverySlot::orphans();
    if (!parser.positionalArguments().isEmpty()) {
        openWindow().files().open(parser.positionalArguments(), options);
    } else if (orphans.empty()) {
        openWindow();
    }
    for (const auto& orphan : orphans) {
        openWindow().recovery().restore(orphan);
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN); // A file-size limit should be a write error that we report, not our death.
    QCoreApplication::setOrganizationName("puzzle-workbench");
    QCoreApplication::setApplicationName("puzzle-workbench");
    QCoreApplication::setApplicationVersion(PW_VERSION);
    QCommandLineParser parser;
    describeOptions(parser);
    try {
        // The options are read before Qt starts, since they decide whether it needs a display.
        if (!parser.parse(QStringList(argv, argv + argc))) {
            throw Error(parser.errorText().toStdString());
        }
        if (parser.isSet("help") || parser.isSet("version")) {
            const QCoreApplication application(argc, argv);
            std::cout << qPrintable(parser.isSet("help") ? parser.helpText() : "puzzle-workbench " PW_VERSION "\n");
            return 0;
        }
        return parser.isSet("export") ? runExport(parser, argc, argv) : runWindows(parser, argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "puzzle-workbench: " << error.what() << '\n';
        return kBadInput;
    }
}
