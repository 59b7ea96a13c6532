// Test a Program and Next Failure, through the window.
#include "core/collection/collection.h"
#include "tests/support/contest_programs.h"
#include "tests/support/driver.h"

#include <QComboBox>
#include <QListView>
#include <QPlainTextEdit>
#include <QTextEdit>

#include <csignal>

using namespace pw;
using namespace pw::test;

namespace {

QString reportOf(Driver& user) {
    return static_cast<QTextEdit&>(control(user.window(), "Test report")).toPlainText();
}

void run(Driver& user, const QString& button) {
    user.click(button);
    user.settle();
}

QString problemOf(Driver& user) {
    return static_cast<QComboBox&>(control(user.window(), "Problem")).currentText();
}

void openOptions(Driver& user) {
    user.window().activateWindow(); // A dialog may have had the focus.
    QVERIFY(QTest::qWaitForWindowActive(&user.window()));
    user.click("Options");
}

} // namespace

class ContestTest : public QObject {
    Q_OBJECT

private slots:
    void aWrongSourceIsShownAndMended() {
        const Sandbox sandbox;
        const auto writeSource = [&](const std::string& mistake, const char* more = "") {
            return sandbox.write("my <b> program.cpp",
                                 QByteArray::fromStdString(sourceOf(kMazeProgram, mistake)) + more);
        };
        Driver user;
        user.click("Test my program");
        QVERIFY(reportOf(user).contains("no sandbox"));
        user.chooseFile(writeSource("old-signs"));
        user.click("Choose a program");
        chooseIn(user.window(), "Problem", "Arrow maze");
        run(user, "Run");

        QVERIFY2(user.label("testHeadline").startsWith("Wrong answer on input"), qPrintable(reportOf(user)));
        QCOMPARE(user.parts().document.rowCount(), 2);
        QCOMPARE(user.parts().current.row(), 1);
        const Timeline& shown = user.canvas().scene().timeline;
        QVERIFY(user.session().mode() == ui::Mode::Check && shown.steps > 0);
        QVERIFY(!shown.fault.empty() && reportOf(user).contains(QString::fromStdString(shown.fault)));
        QVERIFY(reportOf(user).contains("puzzle-cli stress maze"));

        run(user, "Run again");
        QCOMPARE(user.label("testHeadline"), "Wrong answer on input 1");
        QCOMPARE(user.parts().document.rowCount(), 2);

        writeSource("", "unfinished");
        run(user, "Run again");
        QVERIFY(reportOf(user).contains("unfinished") && reportOf(user).contains("my <b> program.cpp"));

        writeSource("");
        openOptions(user);
        typeInto(user.window(), "Inputs", "12");
        run(user, "Run again");
        QCOMPARE(user.label("testHeadline"), "Passed 13 inputs");
        QVERIFY(reportOf(user).contains("1 earlier failure now passes"));
        QCOMPARE(user.parts().current.checkResult()->grade, Grade::Accepted);
        QVERIFY(!user.parts().document.modified());
    }

    void theProblemIsFoundFromTheSamples() {
        const Sandbox sandbox;
        const auto source = [&](const char* name, const char* program) {
            return QUrl::fromLocalFile(sandbox.write(name, QByteArray::fromStdString(sourceOf(program))));
        };
        Driver user;
        user.drop(source("a.cpp", kMazeProgram));
        QCOMPARE(problemOf(user), "Detect from the samples");
        openOptions(user);
        typeInto(user.window(), "Inputs", "5");
        run(user, "Run");
        QCOMPARE(problemOf(user), "Arrow maze");
        QCOMPARE(user.label("testHeadline"), "Passed 5 inputs");
        QVERIFY(reportOf(user).startsWith("It passes the sample of Arrow maze"));

        user.drop(source("b.cpp", kChessProgram));
        run(user, "Run again");
        QCOMPARE(problemOf(user), "Chess solitaire");
        QCOMPARE(user.label("testHeadline"), "Passed 5 inputs");
    }

    void noProblemIsAssumedAndAChoiceIsKept() {
        const Sandbox sandbox;
        Driver user;
        user.press(Qt::Key_F7);
        typeInto(user.window(), "Program", "echo hello");
        run(user, "Run");
        QCOMPARE(user.label("testHeadline"), "Which problem does it solve?");

        chooseIn(user.window(), "Problem", "Chess");
        user.drop(QUrl::fromLocalFile(
            sandbox.write("a.c", "#include <stdio.h>\nint main() { puts(\"Sample\\n(3,1) (2,1) (1,1) (1,2)\"); }")));
        run(user, "Run again");
        QCOMPARE(problemOf(user), "Chess solitaire");
        QVERIFY2(reportOf(user).startsWith("It fails this problem's sample, but passes that of Arrow maze."),
                 qPrintable(reportOf(user)));
    }

    void warningsAreShownWithAFailure() {
        const Sandbox sandbox;
        Driver user;
        user.paste("KK/2\n");
        user.drop(QUrl::fromLocalFile(sandbox.write("told.c", "int main() {\nchar text[2]; return text[5] | 1; }")));
        run(user, "Run on open puzzles");
        QVERIFY2(reportOf(user).contains("The compiler's warnings") && reportOf(user).contains("told.c:2"),
                 qPrintable(reportOf(user)));
    }

    void aStoppedRerunAfterAnUndoShowsNoOldResult() {
        const Sandbox sandbox;
        Driver user;
        user.paste("KK/2\n");
        user.press(Qt::Key_F7);
        typeInto(user.window(), "Program", "echo No solution");
        run(user, "Run on open puzzles");
        QCOMPARE(user.label("testHeadline"), "Failed 1 of 1 puzzle");

        // A verdict on the edited puzzle takes the place of the program's, and the undo then leaves none.
        user.parts().current.change(read("RR/2\n").puzzles.front(), "Edit");
        user.parts().results.record(user.parts().document.idAt(0), user.parts().document.at(0).position, CheckResult());
        user.click("Undo");
        QVERIFY(user.parts().current.checkResult() == nullptr);

        sandbox.write("started", "");
        typeInto(user.window(), "Program",
                 "sh " + sandbox.write("wait.sh", "echo >" + sandbox.path("started").toUtf8() + "; exec sleep 45"));
        openOptions(user);
        typeInto(user.window(), "Time limit", "40");
        user.click("Run on open puzzles");
        PW_EVENTUALLY(!sandbox.read("started").isEmpty());
        run(user, "Stop");
        QCOMPARE(user.label("testHeadline"), "Nothing was run");
        QVERIFY(user.session().mode() == ui::Mode::Edit && !reportOf(user).contains("Your program printed"));
    }

    void aCrashJoinsTheUsersCollection() {
        const Sandbox sandbox;
        Driver user;
        user.paste("Mine\n1 1 E 1 2\n0\nEND\n");
        user.drop(QUrl::fromLocalFile(sandbox.write("a.c", "#include <assert.h>\nint main() { assert(!\"ready\"); }")));
        run(user, "Run");
        QCOMPARE(user.label("testHeadline"), "Crashed on input 1");
        QVERIFY(reportOf(user).contains("SIGABRT") && reportOf(user).contains("ready"));
        QCOMPARE(user.parts().current.row(), 1);
        QCOMPARE(user.parts().current.puzzle()->kind, "maze");
        user.click("Undo");
        QCOMPARE(user.parts().document.rowCount(), 1);
    }

    void openPuzzlesAreRun() {
        const Sandbox sandbox;
        Driver user;
        user.paste("K2/3/2K\nKK/2\nPK/2\nR1/R1\n");
        user.press(Qt::Key_F7);
        typeInto(user.window(), "Program", "echo \"No solution\"");
        run(user, "Run on open puzzles");
        QCOMPARE(user.label("testHeadline"), "Failed 2 of 3 puzzles");
        QVERIFY2(reportOf(user).contains("Puzzle 3: the contest has no pawns"), qPrintable(reportOf(user)));
        QVERIFY(user.parts().current.row() == 1 && hasControl(user.window(), "rivalBoard"));
        user.click("Next failure");
        QVERIFY(user.parts().current.row() == 3 && reportOf(user).contains("R A1\nR B1"));
        user.press(Qt::Key_F8);
        QCOMPARE(user.parts().current.row(), 1);
    }

    void stopEndsTheProgram() {
        const Sandbox sandbox;
        const QString script =
            sandbox.write("wait.sh", "echo $$ >>" + sandbox.path("ids").toUtf8() + "; exec sleep 45");
        sandbox.write("ids", "");
        Driver user;
        user.press(Qt::Key_F7);
        typeInto(user.window(), "Program", "sh " + script);
        openOptions(user);
        typeInto(user.window(), "Time limit", "40");
        user.click("Run");
        PW_EVENTUALLY(sandbox.read("ids").endsWith('\n'));
        run(user, "Stop");
        QCOMPARE(user.label("testHeadline"), "Stopped after 0 inputs");
        for (const QByteArray& id : sandbox.read("ids").trimmed().split('\n')) {
            QVERIFY(::kill(id.toInt(), 0) != 0);
        }
    }

    void aMissingProgramIsNamed() {
        const Sandbox sandbox;
        Driver user;
        user.press(Qt::Key_F7);
        typeInto(user.window(), "Program", "./absent");
        run(user, "Run");
        QVERIFY(reportOf(user).contains("./absent cannot be run"));
        user.click("Close the test");
        QVERIFY(!hasControl(user.window(), "Test report") && hasControl(user.window(), "headline"));
    }

    void checkedFailuresStayInView() {
        const Sandbox sandbox;
        Driver user;
        const QString lost = "K2/3/2K\n";
        user.paste(lost.repeated(30) + "KK/2\n" + lost.repeated(30) + "RR/2\n");
        user.onDialog([](QWidget& dialog) {
            static_cast<QPlainTextEdit&>(control(dialog, "The program's output"))
                .setPlainText(QString("No solution\n\n").repeated(62));
            click(dialog, "Check");
        });
        user.press(Qt::CTRL | Qt::Key_K);
        user.settle();
        const auto& list = static_cast<QListView&>(control(user.window(), "puzzles"));
        for (const int row : {30, 61, 30}) {
            QCOMPARE(list.currentIndex().row(), row);
            PW_EVENTUALLY(list.viewport()->rect().contains(list.visualRect(list.currentIndex())));
            user.press(Qt::Key_F8);
        }
    }
};

QTEST_MAIN(ContestTest)
#include "contest_test.moc"
