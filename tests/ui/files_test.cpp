// Opening and saving in the window: nothing is lost, and nothing is lost in silence.
#include "core/collection/jobs.h"
#include "tests/support/driver.h"
#include "tests/support/samples.h"
#include "ui/common/file_names.h"

#include <QProcess>
#include <QSysInfo>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace pw;
using namespace pw::test;

namespace {

const QKeySequence kSave(Qt::CTRL | Qt::Key_S);

const QString kRecovery = "data/puzzle-workbench/puzzle-workbench/recovery/";

std::atomic<int> syncsOnWindowThread = 0;
std::atomic<int> syncsElsewhere = 0;

int countSync() {
    ++(gettid() == getpid() ? syncsOnWindowThread : syncsElsewhere);
    return 0;
}

/// Everything that a collection holds.
QStringList contentsOf(const ui::Document& document) {
    QStringList contents;
    for (const Puzzle& puzzle : document.puzzles()) {
        contents << QString::fromStdString(puzzle.name + '|' + puzzle.notes + '|' + toJsonLine(puzzle));
    }
    return contents;
}

/// The other half of `unsavedWorkSurvivesAKill`: makes a draft, and waits to be killed.
int leaveUnsavedWork(const QString& dataFolder) {
    const Sandbox sandbox;
    qputenv("XDG_DATA_HOME", dataFolder.toLocal8Bit());
    Driver user;
    user.paste(kMaze);
    user.answer("Solitaire Chess 4×4");
    user.pick({"Edit", "Add Puzzle", "Chess"});
    QTest::qWait(120'000);
    return 1;
}

} // namespace

// These stand in for the system's, in Qt too.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int /*descriptor*/) {
    return countSync();
}

extern "C" int fdatasync(int /*descriptor*/) {
    return countSync();
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void savingAndReopeningKeepsTheWork() {
        const Sandbox sandbox;
        QStringList saved;
        {
            Driver user;
            user.paste(kChess);
            chooseIn(user.window(), "Rules", "Solo");
            user.press(QKeySequence("F6, B, 1"));
            for (int tab = 0; tab < 2; ++tab) {
                QTest::keyClick(&control(user.window(), "Pages of the side panel"), Qt::Key_Right);
            }
            typeInto(user.window(), "Notes", "Start low");
            user.paste(kMaze);
            user.openTab("Details");
            chooseIn(user.window(), "Ties", "right");
            user.paste(kCascade);
            typeInto(user.window(), "Hidden rows", "1");
            user.answer("Solitaire Chess 4×4");
            user.pick({"Edit", "Add Puzzle", "Chess"});
            saved = contentsOf(user.parts().document);
            QVERIFY(saved.size() == 4 && saved[0].startsWith("|Start low|") && saved[1].startsWith("SAMPLE|"));
            user.chooseFile(sandbox.path("mine"));
            user.press(kSave);
            user.settle();
            QVERIFY(!user.window().isWindowModified());
            user.pick({"View", "Dark"});
            user.window().resize(800, 650);
            QVERIFY(user.window().close());
        }
        ui::MainWindow restored;
        QCOMPARE(restored.height(), 650);
        QVERIFY(ui::themeOf(restored.palette()).dark);
        Driver user;
        user.click("mine.puzzle");
        user.settle();
        QCOMPARE(contentsOf(user.parts().document), saved);
    }

    void whatIsStillBeingTypedIsSaved_data() {
        QTest::addColumn<bool>("naming");
        QTest::addColumn<QString>("command");
        for (const char* command : {"shortcut", "menu", "button", "quit", "drop"}) {
            QTest::addRow("a name, then %s", command) << true << command;
            QTest::addRow("a size, then %s", command) << false << command;
        }
    }

    void whatIsStillBeingTypedIsSaved() {
        QFETCH(bool, naming);
        QFETCH(QString, command);
        const Sandbox sandbox;
        Driver user;
        user.drop(
            QUrl::fromLocalFile(sandbox.write("mine.puzzle", write(read(kChess).puzzles, kNativeFormat).text.c_str())));
        if (naming) {
            user.press(Qt::Key_F2);
            QTest::keyClicks(QApplication::focusWidget(), "Typed");
        } else {
            startTypingInto(user.window(), "Rows", "7");
        }
        if (command == "shortcut") {
            user.press(kSave);
        } else if (command == "menu") {
            user.pick({"File", "Save"});
        } else if (command == "button") {
            user.click("Save");
        } else {
            user.answer("Save");
            command == "drop" ? user.drop(QUrl::fromLocalFile(sandbox.write("maze", kMaze)))
                              : void(user.window().close());
        }
        user.settle();
        QVERIFY(user.dialogsDone());
        const Puzzle puzzle = read(sandbox.read("mine.puzzle").toStdString()).puzzles.at(0);
        QVERIFY(naming ? puzzle.name == "Typed" : write({&puzzle, 1}, "fen").text.starts_with("5/5/2N2"));
    }

    void savingOverAFileAsksAboutWhatWouldBeErased() {
        const Sandbox sandbox;
        const QByteArray framed = "  +-----+\n2 | K . |\n1 | R N |\n  +-----+\n    a b\n";
        Driver user;
        user.open(sandbox.write("framed.txt", framed));
        user.click(Cell{2, 2});
        QString question;
        for (const bool saveAs : {false, true}) {
            if (saveAs) {
                user.chooseFile(sandbox.path("framed.txt"));
                user.answer("Yes");
            }
            user.onDialog([&question](QWidget& dialog) {
                question = dialog.property("text").toString();
                click(dialog, "Cancel");
            });
            user.press(saveAs ? Qt::CTRL | Qt::SHIFT | Qt::Key_S : kSave);
            user.settle();
            QVERIFY2(std::exchange(question, {}).contains("framed.txt would erase"), saveAs ? "Save As" : "Save");
            QCOMPARE(sandbox.read("framed.txt"), framed);
        }
        user.answer("Save Anyway");
        user.press(kSave);
        PW_EVENTUALLY(!user.window().isWindowModified());

        // What a form can keep is kept, with no question.
        user.open(sandbox.write("black.fen", "# Black starts\nKq1/nRB b\n"));
        user.click(Cell{2, 3});
        user.press(kSave);
        user.settle();
        QVERIFY2(sandbox.read("black.fen").contains("Black starts") && sandbox.read("black.fen").contains("KqK/nRB b"),
                 sandbox.read("black.fen").constData());
    }

    void unsavedWorkIsNeverDroppedUnasked() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kChess);
        user.answer("Cancel");
        QVERIFY(!user.window().close());
        QCOMPARE(user.parts().document.rowCount(), 1);
        user.answer("Save");
        user.chooseFile(sandbox.path("board.txt"), "Contest");
        user.window().close();
        PW_EVENTUALLY(!user.window().isVisible());
        QCOMPARE(sandbox.read("board.txt"), "5 5\nR A3\nQ C1\nR C2\nB C4\nN E3\n");
    }

    void aFormThatLosesSomethingAsksFirst() {
        const Sandbox sandbox;
        Driver user;
        user.open(sandbox.write("board.txt", kChess));
        chooseIn(user.window(), "Rules", "Solo");
        user.answer("Save As…");
        user.chooseFile(sandbox.path("board.puzzle"));
        user.press(kSave);
        PW_EVENTUALLY(sandbox.read("board.puzzle").contains("solo"));
        QCOMPARE(sandbox.read("board.txt"), kChess);
    }

    void anotherProgramsChangeIsNoticed() {
        const Sandbox sandbox;
        Driver user;
        user.open(sandbox.write("board.txt", kChess));
        user.click(Cell{1, 1});
        sandbox.write("board.txt", kLostChess);
        user.answer("Cancel");
        user.press(kSave);
        user.settle();
        QVERIFY(user.dialogsDone());
        QCOMPARE(sandbox.read("board.txt"), kLostChess);
        user.answer("Overwrite");
        user.press(kSave);
        PW_EVENTUALLY(!user.window().isWindowModified());
        QVERIFY(sandbox.read("board.txt").startsWith("5 6\nK A1\n"));

        user.click(Cell{1, 2});
        sandbox.write("board.txt", kMaze);
        user.answer("Reload");
        user.press(kSave);
        user.settle();
        QCOMPARE(user.parts().current.puzzle()->name, "SAMPLE");
        QVERIFY(!user.window().isWindowModified());
        QCOMPARE(sandbox.read("board.txt"), kMaze);
    }

    void aShortWriteIsReportedAndLosesNothing() {
        const Sandbox sandbox;
        Driver user;
        user.open(sandbox.write("board.txt", kChess));
        user.click(Cell{1, 1});
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{10, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        QString said;
        connect(&user.parts().services.messenger, &ui::Messenger::noticePosted, this,
                [&](const ui::Notice& notice) { said += notice.message; });
        setrlimit(RLIMIT_FSIZE, &tight);
        user.press(kSave);
        user.settle();
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY2(said.contains("Not saved: board.txt: it cannot be written, and is left as it was"), qPrintable(said));
        QCOMPARE(sandbox.read("board.txt"), kChess);
        QVERIFY(user.window().isWindowModified());
    }

    void aFileWithAMistakeLeavesOpenWorkAlone() {
        const Sandbox sandbox;
        Driver user;
        user.open(sandbox.write("maze.txt", kMaze));
        user.open(sandbox.write("boards.txt", QByteArray(kChess) + "2 1\nZ A1\n"));
        QVERIFY2(user.banner().startsWith("boards.txt, line 8, column 1: expected a piece"), qPrintable(user.banner()));
        QCOMPARE(user.parts().current.puzzle()->kind, "maze");
        user.click("Open the good puzzle");
        PW_EVENTUALLY(user.parts().current.puzzle()->kind == "chess");
        QVERIFY(user.banner().contains("1 was left out"));
        QVERIFY(user.parts().document.origin().path.isEmpty());
    }

    void anAmbiguousGridIsAskedAbout() {
        const Sandbox sandbox;
        Driver user;
        user.answer("Cascade");
        user.paste("RB\nBR\n");
        PW_EVENTUALLY(user.parts().document.rowCount() == 1);
        QCOMPARE(user.parts().current.puzzle()->kind, "cascade");
    }

    void anyFileNameIsOpenedSavedAndRemembered_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("shown");
        QTest::newRow("brackets") << QByteArray("[a]") << "[a]";
        QTest::newRow("markup") << QByteArray("<b>%41 #?") << "<b>%41 #?";
        QTest::newRow("Latin-1") << QByteArray("d\xe9j\xe0/\xff\xc3\xa9\xf0\x9f\x82\xa1")
                                 << QString::fromUtf16(u"\uFFFD\u00E9\U0001F0A1");
    }

    void anyFileNameIsOpenedSavedAndRemembered() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, shown);
        const Sandbox sandbox;
        const QString name = ui::nameFromBytes(bytes);
        QCOMPARE(ui::pathOf(name).native(), bytes.toStdString());
        sandbox.write(name, kChess);
        {
            Driver user;
            user.drop(QUrl::fromEncoded("file://" + (sandbox.path("").toUtf8() + '/' + bytes).toPercentEncoding("/")));
            QCOMPARE(user.parts().document.title(), shown);
            user.click(Cell{1, 1});
            user.press(kSave);
            user.settle();
            QVERIFY(sandbox.read(name).startsWith("5 6\n"));
        }
        Driver user;
        user.click(shown);
        user.settle();
        QVERIFY(user.written("contest").startsWith("5 6\n"));
    }

    void aWindowThatWaitsOnAPipeCanQuit() {
        const Sandbox sandbox;
        std::array<int, 2> ends{};
        QVERIFY(pipe(ends.data()) == 0 && dup2(ends[0], STDIN_FILENO) == STDIN_FILENO);
        Driver user;
        user.parts().files.open({"-"});
        PW_EVENTUALLY(hasControl(user.window(), "Stop"));
        user.click("Stop");
        user.settle();
        QCOMPARE(user.status(), "Reading was stopped.");
        user.parts().files.open({"-"});
        QVERIFY(user.window().close()); // The window's end waits for its jobs.
    }

    void theWindowsThreadNeverWaitsForTheDisk() {
        const Sandbox sandbox;
        syncsOnWindowThread = syncsElsewhere = 0;
        {
            Driver user;
            user.drop(QUrl::fromLocalFile(sandbox.write("board.txt", kChess)));
            user.toggleOverlay("Captures");
            user.click(Cell{1, 1});
            PW_EVENTUALLY(!QDir(sandbox.path(kRecovery)).entryList({"*.puzzle"}).isEmpty());
            user.press(kSave);
            user.settle();
            QVERIFY(user.window().close());
            user.settle();
        }
        QCOMPARE(syncsOnWindowThread.load(), 0);
        QVERIFY(syncsElsewhere > 0);
    }

    void theFirstReleasesCopiesAndSettingsOpenWhateverTheLockSays_data() {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("damaged") << QByteArray(60, '\0');
        QTest::newRow("another host's") << QByteArray("4242\npuzzle-workbench\nelsewhere\n0123456789abcdef\n\n");
        QTest::newRow("a living process's number")
            << QByteArray::number(getpid()) + "\nui-files\n" + QSysInfo::machineHostName().toUtf8() + '\n';
    }

    void theFirstReleasesCopiesAndSettingsOpenWhateverTheLockSays() {
        QFETCH(QByteArray, lock);
        const Sandbox sandbox;
        const QByteArray file = sandbox.write("board.txt", kChess).toUtf8();
        sandbox.write("config/puzzle-workbench/puzzle-workbench.conf",
                      "[General]\nappearance=2\nrecentFiles=" + file +
                          "\nwarnsOfLostWin=false\n\n[overlays]\nchess=1\n");
        sandbox.write(kRecovery + "old.lock", lock);
        sandbox.write(kRecovery + "old.origin", R"({"digest": ")" + ui::digestOf(kChess) +
                                                    R"(", "form": "contest", "path": ")" + file + R"(", "title": ""})");
        sandbox.write(kRecovery + "old.puzzle", R"({"format": "puzzle-workbench", "version": 1, "puzzles": [
            {"kind": "chess", "notation": "contest", "board": ["QK"]}]})");
        const auto orphans = ui::RecoverySlot::orphans();
        QCOMPARE(orphans.size(), 1);
        Driver user;
        QVERIFY(hasControl(user.window(), "board.txt") && ui::themeOf(user.window().palette()).dark);
        QVERIFY(!user.parts().services.preferences.warnsOfLostWin());
        user.parts().recovery.restore(orphans.front());
        user.settle();
        QCOMPARE(user.canvas().scene().overlays, 1);
        QCOMPARE(user.written("fen"), "QK/\n");
        QCOMPARE(user.parts().document.origin().path, file);
        QCOMPARE(user.parts().document.origin().digest, ui::digestOf(kChess));
    }

    void unsavedWorkSurvivesAKill() {
        const Sandbox sandbox;
        const auto copies = [&] { return QDir(sandbox.path(kRecovery)).entryList({"*.puzzle"}); };
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {"leave-unsaved-work", sandbox.path("data")});
        PW_EVENTUALLY(copies().size() == 1 && sandbox.read(kRecovery + copies().front()).contains("chess"));
        QVERIFY2(ui::RecoverySlot::orphans().empty(), "a running program's copy is its own");
        other.kill();
        QVERIFY(other.waitForFinished());

        Driver user;
        user.parts().recovery.restore(ui::RecoverySlot::orphans().at(0));
        user.settle();
        QCOMPARE(user.parts().document.rowCount(), 2);
        QVERIFY(user.window().isWindowModified());
        QVERIFY(user.banner().contains("recovered"));
        QVERIFY(ui::RecoverySlot::orphans().empty());
        user.answer("Discard");
        user.window().close();
        PW_EVENTUALLY(copies().isEmpty());
    }
};

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == "leave-unsaved-work") {
        return leaveUnsavedWork(arguments.value(2));
    }
    FilesTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "files_test.moc"
