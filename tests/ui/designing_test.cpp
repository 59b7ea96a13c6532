// Suggest and Complete in every game, and keeping a maze's route.
#include "tests/support/driver.h"
#include "ui/design/suggestion_view.h"

#include <QListWidget>

using namespace pw;
using namespace pw::test;

namespace {

const QKeySequence kUndo(Qt::CTRL | Qt::Key_Z);
const QKeySequence kSuggest(Qt::CTRL | Qt::Key_J);
const QKeySequence kComplete(Qt::CTRL | Qt::Key_M);
/// Nine moves, which cross themselves once.
const char* const kRoute =
    "Hook\n4 1 N 3 3\n3 1 NF *\n2 1 NR *\n2 2 EF *\n2 3 EL *\n1 3 NL *\n1 2 WL *\n2 2 SF *\n3 2 SL *\n4 4 NF *\n0\n";
/// No single edit leaves it one solution.
const char* const kCareless = "3N/1QR1/P1B1/RN2";
const char* const kStaircase = "6 4\n....\n....\n....\n.Y..\n.XY.\nXXYY\n";

QListWidget& listOf(Driver& user) {
    return static_cast<QListWidget&>(control(user.window(), "Suggested edits"));
}

AnyValue sceneWithPreview(Driver& user) {
    return user.canvas().scene().puzzle.position;
}

AnyValue inDocument(Driver& user) {
    return user.parts().current.puzzle()->position;
}

} // namespace

class DesigningTest : public QObject {
    Q_OBJECT

private slots:
    void aSuggestionIsPreviewedAppliedAndUndone_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("headline");
        QTest::newRow("chess") << "Q3/1R1B/2N1/K2R" << "unique";
        QTest::newRow("chess, several edits") << kCareless << "unique";
        QTest::newRow("maze") << QString(kRoute).replace("2 3 EL *\n", "") << "unique";
        QTest::newRow("maze, several edits") << "Gap\n4 1 N 1 2\n3 1 NF *\n0\n" << "unique";
        QTest::newRow("cascade") << kStaircase << "A chain of 2 steps";
        QTest::newRow("nazo")
            << R"({"format": "puzzle-workbench", "version": 2, "puzzles": [{"kind": "nazo", "grid": ["R.....", "R.G..."],
            "steps": ["RG"], "goal": {"kind": "chain", "number": 1}}]})"
            << "unique";
    }

    void aSuggestionIsPreviewedAppliedAndUndone() {
        QFETCH(QString, text);
        QFETCH(QString, headline);
        const Sandbox sandbox;
        Driver user;
        user.paste(text);
        const AnyValue sketch = inDocument(user);
        QVERIFY(!user.label("headline").contains(headline));
        user.press(kSuggest);
        user.settle();
        QVERIFY2(listOf(user).count() > 0, qPrintable(user.label("suggestStatus")));

        user.press(Qt::Key_Down);
        const AnyValue previewed = sceneWithPreview(user);
        QVERIFY(previewed != sketch);
        QVERIFY(inDocument(user) == sketch);
        user.press(Qt::Key_F6);
        QVERIFY(sceneWithPreview(user) == sketch);

        QWidget* rows = listOf(user).viewport();
        const QPoint first = listOf(user).visualItemRect(listOf(user).item(0)).center();
        QTest::mouseMove(user.window().windowHandle(), rows->mapTo(&user.window(), first));
        QTRY_VERIFY(sceneWithPreview(user) == previewed);
        QTest::mouseClick(rows, Qt::LeftButton, {}, first);
        user.settle();
        QVERIFY(inDocument(user) == previewed);
        QVERIFY2(user.label("headline").contains(headline), qPrintable(user.label("headline")));
        user.press(kUndo);
        QVERIFY(inDocument(user) == sketch);
    }

    void thePreviewFollowsTheRowThatScrollsUnderTheMouse() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kRoute);
        user.press(kSuggest);
        user.settle();
        QWidget* rows = listOf(user).viewport();
        const QPoint point = rows->mapTo(&user.window(), QPoint(20, 10));
        QTest::mouseMove(user.window().windowHandle(), point);
        QTRY_VERIFY(sceneWithPreview(user) != inDocument(user));
        const AnyValue first = sceneWithPreview(user);
        QWheelEvent wheel(point, user.window().mapToGlobal(point), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(user.window().windowHandle(), &wheel);
        const AnyValue second = sceneWithPreview(user);
        QVERIFY(second != first);
        QTest::mouseClick(rows, Qt::LeftButton, {}, {20, 10});
        QVERIFY(inDocument(user) == second);
    }

    void aLongSuggestionIsWrappedAndNotCutOff() {
        ui::SuggestionView list;
        list.resize(200, 300);
        list.show();
        list.setSuggestions(
            {{"add a rook", "unique"}, {QString("change the knight ").repeated(4).toStdString(), "unique"}});
        const int line = list.fontMetrics().lineSpacing();
        QVERIFY(list.visualItemRect(list.item(1)).height() >= list.visualItemRect(list.item(0)).height() + 2 * line);
    }

    void completeMarksWhatItAddsAndIsOneUndoStep_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("chess") << "4/1R2/2N1/4";
        QTest::newRow("maze") << kRoute;
        QTest::newRow("cascade") << kStaircase;
        QTest::newRow("nazo")
            << R"({"format": "puzzle-workbench", "version": 2, "puzzles": [{"kind": "nazo", "grid": ["R.....", "RGB..."],
            "goal": {"kind": "chain", "number": 4}}]})";
    }

    void completeMarksWhatItAddsAndIsOneUndoStep() {
        QFETCH(QString, text);
        const Sandbox sandbox;
        Driver user;
        user.paste(text);
        const AnyValue sketch = inDocument(user);
        user.press(kComplete);
        user.settle();
        const AnyValue first = inDocument(user);
        QVERIFY2(first != sketch, qPrintable(user.label("completeOutcome")));
        QVERIFY(!user.canvas().scene().change->cells.empty());
        user.click("Complete another way");
        user.settle();
        QVERIFY(user.canvas().scene().change->before == sketch);
        user.press(kUndo);
        QVERIFY(inDocument(user) == first);
        user.press(kUndo);
        QVERIFY(inDocument(user) == sketch);
        QVERIFY(!user.canvas().scene().change);
    }

    void completeSaysWhyItCannot() {
        const Sandbox sandbox;
        Driver user;
        user.paste(QString(kRoute).replace("2 3 EL *\n", ""));
        user.press(kComplete);
        user.settle();
        QVERIFY(user.label("completeOutcome").contains("this maze has none"));
    }

    void aCompleteThatFailsHandsOverToTheSuggestions() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kCareless);
        user.press(kComplete);
        user.settle();
        QVERIFY(user.label("completeOutcome").contains("has several solutions"));
        QVERIFY(listOf(user).hasFocus());
        user.press(Qt::Key_Return);
        user.settle();
        QVERIFY(user.label("headline").contains("unique"));
    }

    void suggestionsRespectAKeptRoute() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kRoute);
        user.click("Keep this route");
        user.click(maze::Arrow{{{2, 3}, maze::Heading::East}, maze::Turn::Right});
        user.press(kSuggest);
        user.settle();
        QCOMPARE(listOf(user).count(), 1);
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Return);
        user.settle();
        QCOMPARE(user.label("headline"), "Solvable in 9 moves · unique");
    }

    void aKeptRouteWarnsOfAShortcut() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kRoute);
        user.click("Keep this route");
        user.click(maze::Arrow{{{2, 3}, maze::Heading::East}, maze::Turn::Forward});
        user.settle();
        QCOMPARE(user.label("headline"), "Solvable in 9 moves · unique");
        user.click(maze::Arrow{{{2, 3}, maze::Heading::East}, maze::Turn::Right});
        user.settle();
        QCOMPARE(user.label("headline"), "A shortcut: 5 moves, not 9");
        user.press(kUndo);
        user.settle();
        QCOMPARE(user.label("headline"), "Solvable in 9 moves · unique");
    }

    void solveSetsOffAGridAtRest() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kStaircase);
        QVERIFY2((user.label("headline") + user.label("facts")).contains("sets off"), qPrintable(user.label("facts")));
        user.press(Qt::Key_F5);
        user.settle();
        QVERIFY(user.session().scene().timeline.steps >= 3);
    }
};

QTEST_MAIN(DesigningTest)
#include "designing_test.moc"
