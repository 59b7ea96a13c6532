// Solving, playing back, playing by hand and checking an answer, in the window.
#include "tests/support/driver.h"
#include "tests/support/samples.h"

#include <QClipboard>
#include <QTableView>

using namespace pw;
using namespace pw::test;

namespace {

/// Far more work than a test waits for.
constexpr const char* kSlow = R"({"format": "puzzle-workbench", "version": 1, "puzzles": [
    {"kind": "cascade", "rules": "line5", "size": [900, 900]}, {"kind": "chess", "board": ["QK"]}]})";

void checkAnswer(Driver& user, const QString& answer) {
    user.onDialog([answer](QWidget& dialog) {
        QApplication::clipboard()->setText(answer);
        QTest::keyClick(&control(dialog, "The program's output"), Qt::Key_V, Qt::ControlModifier);
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QTest::keyClick(&control(dialog, "The program's output"), Qt::Key_Return, Qt::ControlModifier);
    });
    user.press(Qt::CTRL | Qt::Key_K);
    user.settle();
}

} // namespace

class SolvingTest : public QObject {
    Q_OBJECT

private slots:
    void keysButtonsListAndScrubberAllSteer() {
        const Sandbox sandbox;
        Driver user;
        const auto position = [&] { return user.canvas().scene().playhead; };
        user.paste(kMaze);
        user.press(Qt::Key_F5);
        user.settle();
        user.press(QKeySequence("End, Left"));
        QCOMPARE(position(), 13);
        user.press(Qt::Key_Home);
        user.click("Forward");
        QCOMPARE(position(), 1);
        user.click("Last");
        user.click("Back");
        QCOMPARE(position(), 13);
        auto& steps = dynamic_cast<QTableView&>(control(user.window(), "Steps"));
        QTest::mouseClick(steps.viewport(), Qt::LeftButton, {}, steps.visualRect(steps.model()->index(4, 1)).center());
        QCOMPARE(position(), 5);
        QTest::mouseClick(&control(user.window(), "Position"), Qt::LeftButton);
        QCOMPARE(position(), 7);
        user.press(Qt::Key_Escape);
        QVERIFY(!hasControl(user.window(), "Position"));
    }

    void anAnswerPlaysSmoothlyAndPauses() {
        const Sandbox sandbox;
        Driver user(true);
        const ui::Playback& playback = user.parts().playback;
        user.paste(kChess);
        user.click("Solve");
        PW_EVENTUALLY(playback.playhead() != std::floor(playback.playhead()));
        user.press(Qt::Key_Space);
        QVERIFY(!playback.moving());
        chooseIn(user.window(), "Speed", "16");
        user.click("Play or pause");
        PW_EVENTUALLY(playback.playhead() == 4);
    }

    void otherSolutionsAndTheNearestMissAreShown() {
        const Sandbox sandbox;
        Driver user;
        user.paste(QString(kChess) + kLostChess);
        user.click("Solve");
        user.settle();
        user.click("Next solution");
        QCOMPARE(user.label("answerTitle"), "Solution 2 of 9");
        user.click("Copy solution");
        user.settle();
        QCOMPARE(QApplication::clipboard()->text().count('\n'), 4);
        QVERIFY(QApplication::clipboard()->text() != kChessAnswer);
        user.press(QKeySequence("Ctrl+PgDown, F5"));
        user.settle();
        QVERIFY(user.label("answerTitle").startsWith("There is no solution. This line"));
        user.pick({"Edit", "Copy All Solutions"});
        user.settle();
        QCOMPARE(QApplication::clipboard()->text(), QString(kChessAnswer) + "\nNo solution\n");
    }

    void stopGivesTheBestFoundAndSaysSo() {
        const Sandbox sandbox;
        Driver user;
        user.parts().files.open({sandbox.write("slow.puzzle", kSlow)});
        PW_EVENTUALLY(user.parts().document.rowCount() == 2);
        user.press(QKeySequence("F5, F5"));
        PW_EVENTUALLY(user.label("answerTitle").contains("before the search stopped"));
    }

    void leavingASolveNeverShowsItsAnswer() {
        const Sandbox sandbox;
        Driver user;
        user.parts().files.open({sandbox.write("slow.puzzle", kSlow)});
        PW_EVENTUALLY(user.parts().document.rowCount() == 2);
        user.press(QKeySequence("F5, Ctrl+PgDown, F5, Ctrl+L"));
        user.settle();
        QVERIFY(user.session().answer() == nullptr);
        QCOMPARE(user.label("headline"), "Place the pieces");
        user.press(QKeySequence("Ctrl+Z, Ctrl+PgUp, F5"));
        QVERIFY(user.session().solving());
        QVERIFY(user.window().close());
    }

    void hintsLeadToAWin_data() {
        QTest::addColumn<QString>("puzzle");
        QTest::newRow("chess") << kChess;
        QTest::newRow("maze") << kMaze;
        QTest::newRow("cascade") << kCascade;
        QTest::newRow("a size") << "1\n5 4\n";
    }

    void hintsLeadToAWin() {
        QFETCH(QString, puzzle);
        const Sandbox sandbox;
        Driver user;
        user.paste(puzzle);
        const quint64 revision = user.parts().document.revision();
        for (int moves = 0; moves < 20 && (moves == 0 || !user.parts().player.won()); ++moves) {
            do {
                user.click("Hint");
                user.settle();
            } while (user.label("playMessage").contains("Ask again"));
            const Move move = user.parts().player.hintedMove().value().as<Move>();
            if (user.parts().current.puzzle()->kind == "chess") {
                user.click(move.from);
            }
            user.click(move.to);
        }
        QCOMPARE(user.label("playHeadline"), "Solved!");
        QCOMPARE(user.parts().document.revision(), revision);
    }

    void aLostWinIsNoticedAndRegained() {
        const Sandbox sandbox;
        Driver user;
        user.paste("4/RPPP\n");
        user.press(Qt::Key_F4);
        user.settle();
        user.drag({{1, 1}, {1, 3}});
        QVERIFY(!user.parts().player.hasMoved());
        user.paste("K3/4/Q1RP\n");
        user.drag({{1, 1}, {3, 1}});
        user.drag({{1, 3}, {1, 4}});
        user.settle();
        QCOMPARE(user.label("playMessage"), "No capture is possible, with 2 pieces left.");
        user.click("Back to the last winning position");
        user.settle();
        QCOMPARE(user.parts().player.scene().timeline.steps, 1);
        user.click("Solve from here");
        user.settle();
        QCOMPARE(user.label("playHeadline"), "Solved!");
        user.click("Restart");
        QCOMPARE(user.label("playHeadline"), "4 pieces left");
    }

    void thereIsNoGoingBackInAPuzzleWithoutAWin() {
        const Sandbox sandbox;
        Driver user;
        user.paste("Lost\n2 1 N 2 2\n0\n");
        user.press(Qt::Key_F4);
        user.settle();
        user.press(Qt::Key_Up);
        user.settle();
        QCOMPARE(user.label("playMessage"),
                 "This puzzle has no solution. Your line ends at (1,1): no arrow there goes on from heading up.");
        QVERIFY(!hasControl(user.window(), "Back to the last winning position"));
    }

    void aWrongAnswerStopsAtItsFault() {
        const Sandbox sandbox;
        Driver user;
        user.paste("3 3\nQ A1\nQ A2\nQ A3\n");
        checkAnswer(user, "Q: A1 -> A3\nQ: A2 -> A3\n");
        QCOMPARE(user.label("answerTitle"), "Wrong at step 1 (line 1): the queen on A1 is blocked by A2.");
        QCOMPARE(user.canvas().scene().timeline.steps, 1);
        QVERIFY(hasControl(user.window(), "rivalBoard"));
        checkAnswer(user, "Q: A1 -> A2\nQ: A3 -> A2\n");
        QVERIFY(user.label("answerTitle").startsWith("Suboptimal at step 2"));
        QVERIFY(hasControl(user.window(), "rivalBoard"));
    }
};

QTEST_MAIN(SolvingTest)
#include "solving_test.moc"
