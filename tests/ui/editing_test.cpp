// Each game from an empty board to an exported answer, and each editor's gestures.
#include "tests/support/driver.h"
#include "tests/support/samples.h"
#include "ui/games/maze/roads.h"

using namespace pw;
using namespace pw::test;

namespace {

const QKeySequence kUndo(Qt::CTRL | Qt::Key_Z);

QByteArray solveStepAndExport(Driver& user, const Sandbox& sandbox) {
    user.click("Solve");
    user.settle();
    user.press(Qt::Key_Right);
    const bool stepped = user.canvas().scene().playhead == 1;
    user.chooseFile(sandbox.path("answer.out"));
    user.press(Qt::CTRL | Qt::Key_E);
    user.settle();
    return stepped ? sandbox.read("answer.out") : "it did not step";
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void mazeFromDrawingToExport() {
        const Sandbox sandbox;
        Driver user;
        user.click("Arrow maze: Solve your own");
        user.drag({{1, 4}, {1, 3}});
        user.drag({{4, 1}, {4, 2}, {4, 1}});
        user.click(maze::Arrow{{{3, 1}, maze::Heading::North}, maze::Turn::Right});
        user.drag({{3, 1}, {3, 2}, {2, 2}, {2, 3}, {1, 3}});
        user.settle();
        QCOMPARE(user.label("headline"), "Solvable in 5 moves · unique");
        QCOMPARE(solveStepAndExport(user, sandbox), "Maze1\n  (4,1) (3,1) (3,2) (2,2) (2,3) (1,3)\n");
        user.press(kUndo); // The whole path was one stroke.
        QCOMPARE(user.written("contest"), "Maze1\n4 1 N 1 3\n3 1 NR *\n0\nEND\n");
    }

    void cascadeFromPaintingToExport() {
        const Sandbox sandbox;
        Driver user;
        user.click("Cascade: Solve your own");
        typeInto(user.window(), "Rows", "4");
        typeInto(user.window(), "Columns", "3");
        user.click("Block C");
        user.click("Fill");
        user.click(Cell{2, 2});
        user.click("Paint");
        user.click("Block A");
        user.drag({{3, 1}, {2, 1}, {2, 2}, {1, 2}});
        user.click("Block D");
        user.drag({{1, 3}, {4, 3}});
        user.click(Cell{1, 3}, Qt::RightButton);
        QCOMPARE(user.written("grid"), kCascade);
        QCOMPARE(solveStepAndExport(user, sandbox), kCascadeAnswer);
    }

    void piecesAreDraggedAndEverythingIsUndone() {
        const Sandbox sandbox;
        Driver user;
        user.paste("K2/3/R1N\n");
        const std::vector<std::pair<std::function<void()>, QString>> edits{
            {[&] { user.drag({{3, 1}, {2, 2}}); }, "3/1K1/R1N\n"},
            {[&] { user.drag({{1, 1}, {1, 0}}); }, "3/1K1/2N\n"},
            {[&] { user.click(Cell{1, 3}, Qt::RightButton); }, "3/1K1/3\n"},
            {[&] { typeInto(user.window(), "Columns", "2"); }, "2/1K/2\n"},
            {[&] { user.pick({"Edit", "Clear Board"}); }, "2/2/2\n"}};
        for (const auto& [edit, result] : edits) {
            edit();
            QCOMPARE(user.written("fen"), result);
        }
        for (std::size_t count = 0; count < edits.size(); ++count) {
            user.press(kUndo);
        }
        QCOMPARE(user.written("fen"), "K2/3/R1N\n");
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QCOMPARE(user.written("fen"), edits.front().second);
    }

    void everyEditorWorksFromTheKeyboard() {
        const Sandbox sandbox;
        Driver user;
        user.answer("Solitaire Chess 4×4");
        user.press(Qt::CTRL | Qt::Key_1);
        chooseIn(user.window(), "Rules", "Melee");
        chooseIn(user.window(), "To move", "Black");
        user.press(QKeySequence("F6, Q, Up, Shift+R"));
        user.press(QKeySequence("Right, N, C"));
        QCOMPARE(user.written("fen"), "4/4/rn2/Q3 b\n");
        chooseIn(user.window(), "Rules", "Solo");
        user.press(QKeySequence("F6, 0"));
        QVERIFY(user.written("puzzle").contains("\"captures_made\": [[2,2,2]]"));

        user.answer("Discard");
        user.press(Qt::CTRL | Qt::Key_2);
        user.press(QKeySequence("F6, Up, Up, E"));
        user.press(QKeySequence("Shift+Down, Shift+Right"));
        user.press(QKeySequence("F, Right, G"));
        QVERIFY2(user.written("contest").contains("1 1 S 2 3\n2 1 SL *\n2 2 EF *\n"),
                 qPrintable(user.written("contest")));

        user.answer("Discard");
        user.press(Qt::CTRL | Qt::Key_3);
        user.press(QKeySequence("F6, Z, Right, Return"));
        QVERIFY(user.written("grid").startsWith("ZZ....\n"));
    }

    void aDragFromTheEntranceDrawsARoute() {
        const Sandbox sandbox;
        Driver user;
        user.click("Arrow maze: Solve your own");
        user.drag({{4, 1}, {3, 1}, {3, 4}, {1, 4}});
        user.settle();
        QCOMPARE(user.label("headline"), "Solvable in 6 moves · unique");
        user.click(maze::Arrow{{{3, 1}, maze::Heading::North}, maze::Turn::Right});
        user.settle();
        QCOMPARE(user.label("headline"), "No solution");
        user.click(ui::roads::approachOf({{3, 1}, maze::Heading::North}).center()); // On the start's marker.
        QVERIFY(user.written("contest").contains("4 1 E 1 4"));
    }

    void unevenSidesAreTheReasonUnderMelee() {
        const Sandbox sandbox;
        Driver user;
        user.paste("QR/\n");
        chooseIn(user.window(), "Rules", "Melee");
        user.settle();
        QVERIFY(user.label("facts").startsWith("The side to move needs as many pieces"));
    }

    void theBuilderFillsTheGridAsOneEdit() {
        const Sandbox sandbox;
        Driver user;
        user.click("Cascade: Solve your own");
        user.click("Build longest chain");
        user.settle();
        QCOMPARE(user.label("headline"), "12 steps · the longest possible");
        QCOMPARE(user.parts().playback.length(), 12);
        user.press(kUndo);
        QVERIFY(!user.parts().document.modified());
    }

    void theListAddsRenamesReordersAndRemoves() {
        const Sandbox sandbox;
        Driver user;
        const auto names = [&] {
            QStringList found;
            for (const Puzzle& puzzle : user.parts().document.puzzles()) {
                found << QString::fromStdString(puzzle.kind + ':' + puzzle.name);
            }
            return found.join(' ');
        };
        user.paste(kMaze);
        user.pick({"Edit", "Add Puzzle", "Cascade"});
        user.press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "<b>x</b>");
        user.press(Qt::Key_Return);
        user.click("Duplicate Puzzle");
        user.click("Move Puzzle Up");
        user.click("Move Puzzle Up");
        QCOMPARE(names(), "cascade:<b>x</b> (copy) maze:SAMPLE cascade:<b>x</b>");
        user.press(Qt::CTRL | Qt::Key_PageDown);
        user.click("Remove Puzzle");
        QCOMPARE(names(), "cascade:<b>x</b> (copy) cascade:<b>x</b>");
        user.press(kUndo);
        QCOMPARE(user.parts().current.puzzle()->name, "SAMPLE");
    }

    void generatedPuzzlesJoinTheCollection() {
        const Sandbox sandbox;
        Driver user;
        user.onDialog([](QWidget& dialog) {
            typeInto(dialog, "Pieces", "40");
            click(dialog, "Generate");
            PW_EVENTUALLY(hasControl(dialog, "complaint"));
            chooseIn(dialog, "Game", "Arrow maze");
            QWidget& count = control(dialog, "How many");
            count.setFocus();
            QTest::keyClick(&count, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(&count, "3");
            QTest::keyClick(&count, Qt::Key_G, Qt::AltModifier);
        });
        user.click("Generate");
        user.settle();
        QCOMPARE(user.parts().document.rowCount(), 3);
        QCOMPARE(user.parts().document.at(2).kind, "maze");
        QVERIFY(user.label("headline").endsWith("unique"));
    }
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"
