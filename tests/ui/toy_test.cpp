// A game that the window has never heard of goes through every job, with nothing added but its registration.
#include "tests/support/driver.h"
#include "tests/toy/game_ui.h"
#include "ui/games/chess/chess_ui.h"

#include <QTableView>

using namespace pw;
using namespace pw::test;

// Linked into a program, this list stands in for the window's own.
const std::vector<const ui::GameUi*>& ui::gameUis() {
    return adaptersFor<ChessUi, toy::ToyUi>();
}

class ToyTest : public QObject {
    Q_OBJECT

private slots:
    void itIsOpenedSolvedPlayedGeneratedAndSaved() {
        const Sandbox sandbox;
        Driver user;
        user.open(sandbox.write("heaps.puzzle", R"({"format": "puzzle-workbench", "version": 1, "puzzles": [
            {"kind": "toy", "counters": 4, "reach": 2}]})"));
        user.click(Cell{1, 1});
        user.settle();
        QCOMPARE(user.label("headline"), "Solvable in 3 moves · unique");

        user.click("Solve");
        user.settle();
        const QAbstractItemModel& steps = *dynamic_cast<QTableView&>(control(user.window(), "Steps")).model();
        QCOMPARE(steps.index(2, 1).data(), "take 1");
        const QImage start = user.canvas().grab().toImage();
        user.press(Qt::Key_Right);
        QVERIFY(user.canvas().grab().toImage() != start);

        user.click("Play");
        user.settle();
        user.press(QKeySequence("3, 1"));
        QCOMPARE(user.label("playHeadline"), "4 left");
        user.click("Hint");
        user.settle();
        QVERIFY(user.label("playMessage").startsWith("Take 2."));
        user.press(QKeySequence("2, 2"));
        QCOMPARE(user.label("playHeadline"), "Solved!");

        user.onDialog([](QWidget& dialog) {
            typeInto(dialog, "Reach", "7");
            click(dialog, "Generate");
        });
        user.click("Edit");
        user.click("Generate");
        user.press(Qt::CTRL | Qt::Key_S);
        user.settle();
        std::vector<toy::Heap> saved;
        for (const Puzzle& puzzle : read(sandbox.read("heaps.puzzle").toStdString()).puzzles) {
            saved.push_back(puzzle.position.as<toy::Heap>());
        }
        QVERIFY(saved == std::vector<toy::Heap>({{5, 2}, {3, 7}}));
    }
};

QTEST_MAIN(ToyTest)
#include "toy_test.moc"
