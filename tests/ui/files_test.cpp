// Opening and saving in the window: nothing is lost, and nothing is lost in silence.
#include "tests/support/driver.h"
#include "tests/support/samples.h"

#include <QMimeData>
#include <QProcess>

#include <csignal>
#include <sys/resource.h>

using namespace pw;
using namespace pw::test;

namespace {

const QKeySequence kSave(Qt::CTRL | Qt::Key_S);

void open(Driver& user, const QString& path) {
    user.chooseFile(path);
    user.press(Qt::CTRL | Qt::Key_O);
    user.settle();
}

/// The other half of `unsavedWorkSurvivesAKill`: makes a draft, and waits to be killed.
int leaveUnsavedWork(const QString& dataFolder) {
    const Sandbox sandbox;
    qputenv("XDG_DATA_HOME", dataFolder.toLocal8Bit());
    Driver user;
    user.paste(kMaze);
    user.pick({"Edit", "Add Puzzle", "Chess"});
    QTest::qWait(120'000);
    return 1;
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void savingAndReopeningKeepsTheWork() {
        const Sandbox sandbox;
        {
            Driver user;
            user.paste(kChess);
            user.paste(kMaze);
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
        QCOMPARE(user.parts().document.rowCount(), 2);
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
        QTRY_VERIFY(!user.window().isVisible());
        QCOMPARE(sandbox.read("board.txt"), "5 5\nR A3\nQ C1\nR C2\nB C4\nN E3\n");
    }

    void aFormThatLosesSomethingAsksFirst() {
        const Sandbox sandbox;
        Driver user;
        open(user, sandbox.write("board.txt", kChess));
        chooseIn(user.window(), "Rules", "Solo");
        user.answer("Save As…");
        user.chooseFile(sandbox.path("board.puzzle"));
        user.press(kSave);
        QTRY_VERIFY(sandbox.read("board.puzzle").contains("solo"));
        QCOMPARE(sandbox.read("board.txt"), kChess);
    }

    void anotherProgramsChangeIsNoticed() {
        const Sandbox sandbox;
        Driver user;
        open(user, sandbox.write("board.txt", kChess));
        user.click(Cell{1, 1});
        sandbox.write("board.txt", kLostChess);
        user.answer("Cancel");
        user.press(kSave);
        user.settle();
        QVERIFY(user.dialogsDone());
        QCOMPARE(sandbox.read("board.txt"), kLostChess);
        user.answer("Overwrite");
        user.press(kSave);
        QTRY_VERIFY(sandbox.read("board.txt").startsWith("5 6\nK A1\n"));
    }

    void aShortWriteIsReportedAndLosesNothing() {
        const Sandbox sandbox;
        Driver user;
        open(user, sandbox.write("board.txt", kChess));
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
        QVERIFY2(said.contains("Not saved: board.txt cannot be written, and is left as it was"), qPrintable(said));
        QCOMPARE(sandbox.read("board.txt"), kChess);
        QVERIFY(user.window().isWindowModified());
    }

    void aFileWithAMistakeLeavesOpenWorkAlone() {
        const Sandbox sandbox;
        Driver user;
        open(user, sandbox.write("maze.txt", kMaze));
        open(user, sandbox.write("boards.txt", QByteArray(kChess) + "2 1\nZ A1\n"));
        QVERIFY2(user.banner().startsWith("boards.txt, line 8, column 1: expected a piece"), qPrintable(user.banner()));
        QCOMPARE(user.parts().current.puzzle()->kind, "maze");
        user.click("Open the good puzzle");
        QTRY_COMPARE(user.parts().current.puzzle()->kind, "chess");
        QVERIFY(user.banner().contains("1 was left out"));
        QVERIFY(user.parts().document.origin().path.isEmpty());
    }

    void anAmbiguousGridIsAskedAbout() {
        const Sandbox sandbox;
        Driver user;
        user.answer("Cascade");
        user.paste("RB\nBR\n");
        QTRY_COMPARE(user.parts().document.rowCount(), 1);
        QCOMPARE(user.parts().current.puzzle()->kind, "cascade");
    }

    void aDroppedFileOpens() {
        const Sandbox sandbox;
        Driver user;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(sandbox.write("maze.txt", kMaze))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(user.window().windowHandle(), &enter);
        QApplication::sendEvent(user.window().windowHandle(), &drop);
        user.settle();
        QCOMPARE(user.parts().document.title(), "maze.txt");
    }

    void unsavedWorkSurvivesAKill() {
        const Sandbox sandbox;
        const auto copies = [&] {
            return QDir(sandbox.path("data/puzzle-workbench/puzzle-workbench/recovery")).entryList({"*.puzzle"});
        };
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {"leave-unsaved-work", sandbox.path("data")});
        QTRY_VERIFY_WITH_TIMEOUT(
            copies().size() == 1 &&
                sandbox.read("data/puzzle-workbench/puzzle-workbench/recovery/" + copies().front()).contains("chess"),
            60'000);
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
        QTRY_VERIFY(copies().isEmpty());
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
