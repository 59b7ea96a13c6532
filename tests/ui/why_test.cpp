// Hints in stages, the reasons beside a solution, and watching the search.
#include "tests/support/driver.h"
#include "tests/support/samples.h"
#include "ui/board/game/narration.h"

#include <QImageReader>

using namespace pw;
using namespace pw::test;

namespace {

constexpr const char* kNazo = R"({"format": "puzzle-workbench", "version": 2, "puzzles": [{"kind": "nazo",
    "grid": ["RRGGG."], "steps": ["RR", "GB"], "goal": {"clear": "G"}}]})";

int hintsCounted(Driver& user) {
    return user.parts().player.spent().hints;
}

QString askForHint(Driver& user) {
    user.click("Hint");
    user.settle();
    return user.label("playMessage");
}

void addGames() {
    QTest::addColumn<QString>("puzzle");
    QTest::newRow("chess") << kChess;
    QTest::newRow("maze") << kMaze;
    QTest::newRow("cascade") << "1\n5 6\n";
    QTest::newRow("nazo") << kNazo;
}

} // namespace

class WhyTest : public QObject {
    Q_OBJECT

private slots:
    void aHintSaysWhereThenWhyThenTheMove_data() { addGames(); }

    void aHintSaysWhereThenWhyThenTheMove() {
        QFETCH(QString, puzzle);
        const Sandbox sandbox;
        Driver user;
        user.paste(puzzle);
        user.press(Qt::Key_F4);
        user.settle();
        if (puzzle == kMaze) { // To the first choice.
            user.press(QKeySequence("Up, Up, Right, Down"));
            user.press(QKeySequence("Right, Up, Left"));
        }
        const QPoint button = control(user.window(), "Undo move").mapTo(&user.window(), QPoint());
        QImage before = user.canvas().grab().toImage();
        for (int stage = 0; const char* ending : {"Ask again for why.", "Ask again for the move.", "."}) {
            const QString text = askForHint(user);
            QVERIFY2(text.endsWith(ending) && text.startsWith("Look at") == (stage == 0), qPrintable(text));
            QCOMPARE(hintsCounted(user), ++stage);
            const QImage now = user.canvas().grab().toImage();
            QVERIFY(now != std::exchange(before, now));
            QCOMPARE(control(user.window(), "Undo move").mapTo(&user.window(), QPoint()), button);
        }
        QVERIFY(user.parts().player.hintedMove());
        askForHint(user);
        QCOMPARE(hintsCounted(user), 3);
    }

    void aHintDoesNotPointAtEveryColumn() {
        const Sandbox sandbox;
        Driver user;
        user.paste("1\n6 2\n");
        QVERIFY(askForHint(user).startsWith("We found a win by trying."));
        QCOMPARE(hintsCounted(user), 1);
    }

    void aLostGameSaysWhyAndMarksTheCause() {
        const Sandbox sandbox;
        Driver user;
        user.paste("R2P/4/4/RR2\n");
        user.press(Qt::Key_F4);
        user.settle();
        user.drag({{4, 1}, {1, 1}});
        user.settle();
        const QString why =
            "There is no way to win from here. The pawn on d4 can never capture. No piece can reach d4.";
        QCOMPARE(user.label("playMessage"), why);
        QCOMPARE(user.canvas().scene().marks->cells, std::vector<Cell>({{4, 4}}));
        QCOMPARE(askForHint(user), why);
        QCOMPARE(hintsCounted(user), 0);

        user.click("Undo move");
        user.click("Tell me when the win is lost");
        user.drag({{4, 1}, {1, 1}});
        user.settle();
        QVERIFY(user.label("playMessage").isEmpty() && !user.canvas().scene().marks);
        QCOMPARE(askForHint(user), why);
        askForHint(user);
        QCOMPARE(hintsCounted(user), 1);
    }

    void reasonsAndSearchesAreSteppedThrough_data() { addGames(); }

    void reasonsAndSearchesAreSteppedThrough() {
        QFETCH(QString, puzzle);
        const Sandbox sandbox;
        Driver user;
        user.paste(puzzle);
        for (const char* button : {"Why", "Watch the search"}) {
            user.click(button);
            user.settle();
            const Explanation explanation = *ui::explanationIn(user.session().scene().timeline);
            QVERIFY(explanation.status == Status::Solved && explanation.reasons.size() > 2);
            const QImage first = user.canvas().grab().toImage();
            const QRect place = user.canvas().geometry();
            bool boardChanged = false;
            for (const Reason& reason : explanation.reasons) {
                QCOMPARE(user.label("narration").toStdString(), reason.text);
                boardChanged = boardChanged || user.canvas().grab().toImage() != first;
                QCOMPARE(user.canvas().geometry(), place);
                user.press(Qt::Key_Right);
            }
            QVERIFY(boardChanged);
        }
        user.press(Qt::Key_Escape);
        QVERIFY(!hasControl(user.window(), "narration"));
    }

    void aSearchExportsAsAGifAndTheTextIsStillTheAnswer() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kMaze);
        user.press(Qt::CTRL | Qt::Key_F5);
        user.settle();
        user.chooseFile(sandbox.path("search.gif"));
        user.parts().exports.saveAnimation();
        user.chooseFile(sandbox.path("answer.out"));
        user.parts().exports.saveSolutions(ui::Scope::Puzzle);
        user.settle();
        QCOMPARE(QImageReader(sandbox.path("search.gif")).imageCount(), user.session().scene().timeline.steps + 1);
        QCOMPARE(sandbox.read("answer.out"), kMazeAnswer);
    }
};

QTEST_MAIN(WhyTest)
#include "why_test.moc"
