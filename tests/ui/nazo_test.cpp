// Nazo Puyo in the window: playing, editing, turning to and from cascades, generating and exporting.
#include "core/collection/collection.h"
#include "core/collection/jobs.h"
#include "tests/support/driver.h"
#include "ui/games/cascade/cascade_painter.h"
#include "ui/games/nazo/parting.h"
#include "ui/games/nazo/queue.h"
#include "ui/publish/book/booklet.h"
#include "ui/publish/gif.h"
#include "ui/publish/pictures.h"

#include <QBuffer>
#include <QClipboard>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>

using namespace pw;
using namespace pw::test;
using nazo::Nazo;

namespace {

// .GG...
// GRR...   with GB and RR, for a 2-chain.
constexpr const char* kLink = "https://ishikawapuyo.net/simu/pn.html?2g0h80_q101__u02";
constexpr const char* kLinkWithPlacements = "https://ishikawapuyo.net/simu/pn.html?2g0h80_qE06__u02";

const Nazo& puzzleOf(Driver& user) {
    return user.parts().current.puzzle()->position.as<Nazo>();
}

QString lineOf(Driver& user) {
    return QString::fromStdString(toText(ui::NazoScene(user.session().scene()).steps()->line));
}

void press(Driver& user, const QString& keys) {
    for (const QString& key : keys.split(' ')) {
        user.press(QKeySequence(key));
    }
    user.settle();
}

QPointF slotOf(Driver& user, int index) {
    return ui::QueueLayout(user.session().scene()).slot(index).center();
}

void dragBetween(Driver& user, QPointF from, QPointF to) {
    ui::Canvas& canvas = user.canvas();
    QTest::mousePress(&canvas, Qt::LeftButton, {}, canvas.pixelOf(from));
    QTest::mouseMove(&canvas, canvas.pixelOf(to));
    QTest::mouseRelease(&canvas, Qt::LeftButton, {}, canvas.pixelOf(to));
}

ui::Scene solvedScene(const Nazo& position) {
    const Puzzle puzzle{std::string(nazo::kKind), AnyValue::of(position)};
    return {puzzle, solve(puzzle).timeline};
}

ui::NazoFrame frameAt(ui::Scene scene, double playhead) {
    scene.playhead = playhead;
    return ui::frameOf(scene);
}

} // namespace

class NazoTest : public QObject {
    Q_OBJECT

private slots:
    void aPastedLinkIsWonByKeys() {
        const Sandbox sandbox;
        Driver user;
        user.paste(QString("Try this one: ") + kLink);
        press(user, "F4");
        QCOMPARE(user.label("playHeadline"), "Make a 2-chain");
        press(user, "Z Down Right X Space");
        QCOMPARE(lineOf(user), "32 45");
        QCOMPARE(user.label("playHeadline"), "Solved!");
        const ui::ChainTally tally = ui::frameOf(user.session().scene()).tally;
        QCOMPARE(tally.links, 2);
        QCOMPARE(tally.score, 360);
        QCOMPARE(tally.garbage, 5);
        QVERIFY(!tally.allClear);
    }

    void aMissSaysWhyAndHintsComeInStages() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kLink);
        press(user, "F4");
        press(user, "6 X Down"); // Turning against the wall pushes the pair back in.
        QCOMPARE(lineOf(user), "56");
        QCOMPARE(user.label("playMessage"),
                 "There is no way to win from here. We tried every way, and none wins. The longest chain here is 1, "
                 "and the goal is 2. The marked pair lost the win.");
        press(user, "4 Down");
        QCOMPARE(user.label("playHeadline"), "That was a 1-chain; the goal is 2");
        press(user, "Down Backspace Backspace Ctrl+H");
        QCOMPARE(lineOf(user), "");
        QVERIFY(user.label("playMessage").startsWith("Look at columns 1 to 3."));
        press(user, "Ctrl+H Ctrl+H");
        QCOMPARE(user.label("playMessage"), "Stand it in column 2, with green below.");
    }

    void theMouseSteersTurnsAndDrops() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kLink);
        press(user, "F4");
        user.click(slotOf(user, 0));
        QCOMPARE(lineOf(user), "");
        user.click(Cell{8, 2}, Qt::RightButton);
        user.click(Cell{8, 2});
        QCOMPARE(lineOf(user), "23");
        dragBetween(user, {4.5, 5}, {3.5, 5});
        QCOMPARE(lineOf(user), "23 45");
        QCOMPARE(user.label("playHeadline"), "Solved!");
    }

    void aPairCannotPassATallColumn() {
        const Sandbox sandbox;
        Driver user;
        user.press(Qt::CTRL | Qt::Key_4);
        user.click("Garbage");
        user.drag({{1, 2}, {12, 2}});
        typeInto(user.window(), "Pairs", "rb");
        press(user, "F4");
        press(user, "1 Down");
        QCOMPARE(lineOf(user), "");
        QCOMPARE(user.status(), "Column 1 is out of reach.");
    }

    void aPuzzleIsDesignedByKeysAndShared() {
        const Sandbox sandbox;
        Driver user;
        user.press(Qt::CTRL | Qt::Key_4);
        press(user, "F6 G Right R Up G Right G Down R Right H Del");
        QCOMPARE(user.label("headline"), "Add the pairs");
        typeInto(user.window(), "Pairs", "gbrr");
        typeInto(user.window(), "Goal number", "2");
        press(user, "F6 Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text().trimmed(), kLink);
        QVERIFY(user.written("pon2").contains("steps=gbrr"));

        user.toggleOverlay("Where solutions part");
        const nazo::Parting* parting = ui::partingShown(user.session().scene());
        QVERIFY(parting != nullptr && parting->shared.empty());
        user.openTab("Details");
        QVERIFY(user.label("measures").contains("part at pair 1"));
        press(user, "F5");
        user.click("Next solution");
        QVERIFY(user.label("answerTitle").startsWith("Solution 2 of"));

        press(user, "F3 Ctrl+Z Ctrl+Z"); // All that was typed is one step.
        QVERIFY(puzzleOf(user).steps.empty());
        QCOMPARE(dynamic_cast<QLineEdit&>(control(user.window(), "Pairs")).text(), "");
    }

    void theFieldIsMirroredAndShiftedWithoutLosingBlocks() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kLink);
        user.openTab("Details");
        user.click("Mirror");
        QVERIFY(puzzleOf(user).field == nazo::fieldFrom({"...GG.", "...RRG"}));
        user.click("Shift Right");
        QVERIFY(user.status().contains("would leave the field"));
        user.click("Shift Left");
        QVERIFY(puzzleOf(user).field == nazo::fieldFrom({"..GG..", "..RRG."}));
        press(user, "Ctrl+Z Ctrl+Z");
        QVERIFY(puzzleOf(user).field == nazo::fieldFrom({".GG...", "GRR..."}));
    }

    void pairsWithNoGoalArePlayedFreely() {
        const Sandbox sandbox;
        Driver user;
        user.paste("https://ishikawapuyo.net/simu/ps.html?2g0h80_q101");
        press(user, "F4");
        QCOMPARE(user.label("playHeadline"), "Free play: there is no goal");
        press(user, "Z Down Right X Space");
        QCOMPARE(lineOf(user), "32 45");
        QCOMPARE(user.label("playHeadline"), "The game is over");
    }

    void aMistypedQueueSaysWhatIsWrong() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kLink);
        typeInto(user.window(), "Pairs", "py [010002] rx");
        QCOMPARE(user.label("queueFault"), "A pair is two of R, G, B, Y and P, not “rx”.");
        QCOMPARE(ui::queueText(puzzleOf(user).steps), "PY [0 1 0 0 0 2]");
        QCOMPARE(ui::queueText(ui::queueFrom("[13,0,0,0,0,1],gg")), "[13 0 0 0 0 1] GG");
        for (const QString& bad : QStringList{"R", "R B", "[1 2 3]", "[14 0 0 0 0 0]", "[]", QString(130, 'R')}) {
            QVERIFY_THROWS_EXCEPTION(Error, ui::queueFrom(bad));
        }
    }

    void theQueueIsEditedByMouse() {
        const Sandbox sandbox;
        Driver user;
        const auto queue = [&] { return ui::queueText(puzzleOf(user).steps); };
        user.paste(kLink);
        user.click("Yellow");
        user.click(slotOf(user, 2));
        user.click(slotOf(user, 0) - QPointF(0, 0.4));
        user.click(slotOf(user, 1) + QPointF(0, 0.4));
        QCOMPARE(queue(), "GY YR YY");
        user.click(slotOf(user, 4));
        user.click(QPointF(0.5, -0.7));
        user.click(QPointF(5.5, -0.7), Qt::RightButton);
        QCOMPARE(queue(), "GY YR YY [2 1 1 1 1 0]");
        dragBetween(user, slotOf(user, 3), slotOf(user, 1));
        user.click(slotOf(user, 0), Qt::RightButton);
        QCOMPARE(queue(), "[2 1 1 1 1 0] YR YY");
        press(user, "Ctrl+Z Ctrl+Z");
        QCOMPARE(queue(), "GY YR YY [2 1 1 1 1 0]");
    }

    void everyKindOfGoalCanBeChosen() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kLink);
        chooseIn(user.window(), "Goal", "Size of a group");
        chooseIn(user.window(), "Exactly or at least", "at least");
        chooseIn(user.window(), "Counting", "green");
        chooseIn(user.window(), "Clear", "all red");
        QCOMPARE(toText(puzzleOf(user).goal), "connection=6+,color=G,clear=R");
        chooseIn(user.window(), "Goal", "Nothing");
        QCOMPARE(toText(puzzleOf(user).goal), "clear=R");
        QVERIFY(!control(user.window(), "Counting").isEnabled());
    }

    void aLinksPlacementsAreOffered() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kLink);
        QVERIFY(!hasControl(user.window(), "Play the link's placements"));
        user.paste(kLinkWithPlacements);
        user.click("Play the link's placements");
        QCOMPARE(lineOf(user), "32 4N");
        QCOMPARE(user.label("answerTitle"), "The link's placements win.");
    }

    void aPuyopLinkWithPairsAsksWhichIsMeant() {
        const Sandbox sandbox;
        Driver user;
        user.answer("Nazo Puyo");
        user.paste("https://www.puyop.com/s/2g0h80_7000");
        QVERIFY(QTest::qWaitFor([&] { return user.parts().current.puzzle() != nullptr; }));
        QCOMPARE(ui::queueText(puzzleOf(user).steps), "GB RR");
    }

    void aCascadeThatFitsIsTurnedAndBack() {
        const Sandbox sandbox;
        Driver user;
        const auto kind = [&] { return user.parts().current.puzzle()->kind; };
        user.paste(kLink);
        const Nazo original = puzzleOf(user);
        user.pick({"Puzzle", "Turn into Cascade"});
        QCOMPARE(kind(), "cascade");
        QVERIFY(user.banner().contains("the pairs, the goal"));
        user.pick({"Puzzle", "Turn into Nazo Puyo"});
        QVERIFY(puzzleOf(user) == Nazo{original.field});
        press(user, "F6 Ctrl+Z Ctrl+Z");
        QVERIFY(puzzleOf(user) == original);

        user.paste("ABABABAB\nABABABAB\n");
        user.pick({"Puzzle", "Turn into Nazo Puyo"});
        QCOMPARE(kind(), "cascade");
        QVERIFY(user.banner().contains("this grid needs 2×8"));
    }

    void aPuyoCascadeShowsItsScoreAndAllClear() {
        // Three greens on four reds, and a fourth green beside those.
        const Puzzle puzzle = read("https://www.puyop.com/s/2i0h98").puzzles.at(0);
        ui::Scene scene{puzzle, solve(puzzle).timeline, 1};
        QCOMPARE(ui::tallyOf(scene).score, 40);
        QVERIFY(!ui::tallyOf(scene).allClear);
        scene.playhead = 2;
        QCOMPARE(ui::tallyText(ui::tallyOf(scene)), "score 360, sends 5, all clear");
    }

    void theDialogGeneratesForAChosenGoal() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kLink);
        user.onDialog([](QWidget& dialog) {
            chooseIn(dialog, "Goal", "Colours at once");
            typeInto(dialog, "Pairs", "2");
            typeInto(dialog, "Seed", "1");
            QCOMPARE(dynamic_cast<QLabel&>(control(dialog, "goalSentence")).text(), "Clear exactly 2 colours at once.");
            click(dialog, "Generate");
        });
        press(user, "Ctrl+G");
        QCOMPARE(toText(puzzleOf(user).goal), "colors=2");
        QCOMPARE(user.parts().current.analysis()->summary.solutions, 1);
    }

    void halvesSplitGarbageFallsAndHardGarbageCracks() {
        using Effect = ui::Sprite::Effect;
        const ui::Scene scene = solvedScene({nazo::fieldFrom({"R.....", "R.....", "RH...."}),
                                             {nazo::GarbageDrop{{0, 0, 0, 0, 0, 2}}, nazo::Pair{'R', 'B'}},
                                             nazo::goalFrom("chain=1")});
        QCOMPARE(scene.timeline.steps, 3);
        const ui::NazoFrame raining = frameAt(scene, 0.5);
        QCOMPARE(raining.sprites.size(), 2U);
        QVERIFY(raining.sprites[0].column == 6 && raining.sprites[0].row > 1 && raining.sprites[0].row < 14);

        ui::Scene flat = scene;
        flat.timeline.moves = AnyValue::of(run(scene.puzzle.position.as<Nazo>(), {{1, nazo::Turn::Right}}));
        const auto rowsAt = [&](double playhead) {
            const ui::NazoFrame frame = frameAt(flat, playhead);
            return std::pair(frame.sprites.at(0).row, frame.sprites.at(1).row);
        };
        QCOMPARE(rowsAt(1.4).first, rowsAt(1.4).second);
        QVERIFY(rowsAt(1.8).first == 4 && rowsAt(1.8).second < 4 && rowsAt(1.8).second > 2);

        const ui::NazoFrame vanishing = frameAt(scene, 2.2);
        QCOMPARE(std::ranges::count(vanishing.sprites, Effect::Vanishing, &ui::Sprite::effect), 4);
        QCOMPARE(std::ranges::count(vanishing.sprites, Effect::Cracking, &ui::Sprite::effect), 1);
        QCOMPARE(frameAt(scene, 3).still.at({1, 2}), nazo::kGarbage);
    }

    void exportsShowThePairsAndTheGoal() {
        const Nazo position{nazo::fieldFrom({"RR...."}), {nazo::Pair{'R', 'R'}}, nazo::goalFrom("clear=all")};
        ui::Scene scene = solvedScene(position);
        QVERIFY(ui::svgOf(scene).contains("Clear all"));
        QVERIFY(!ui::svgOf(scene).contains("All clear!"));
        QByteArray gif = ui::gifOf(scene, {});
        QBuffer buffer(&gif);
        QVERIFY(QImageReader(&buffer).imageCount() > 16);
        scene.playhead = scene.timeline.steps;
        QVERIFY(ui::svgOf(scene).contains("All clear!"));

        const auto firstPage = [](const Nazo& printed) {
            const std::vector puzzles{solvedScene(printed).puzzle};
            const ui::Booklet booklet(ui::outlineOf(puzzles), {.cover = false, .answers = false});
            return booklet.preview(0, 400);
        };
        QVERIFY(firstPage(position) != firstPage({position.field, {nazo::Pair{'R', 'G'}}, position.goal}));
        QVERIFY(firstPage(position) != firstPage({position.field, position.steps, nazo::goalFrom("chain=1")}));
    }
};

QTEST_MAIN(NazoTest)
#include "nazo_test.moc"
