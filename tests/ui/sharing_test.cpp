// Pictures, animations and booklets, and the window as a screen reader finds it.
#include "core/collection/jobs.h"
#include "tests/support/driver.h"
#include "tests/support/samples.h"
#include "ui/export/answers.h"
#include "ui/export/booklet.h"
#include "ui/export/gif.h"
#include "ui/export/pictures.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QBuffer>
#include <QClipboard>
#include <QImageReader>
#include <QSvgRenderer>
#include <QTextBrowser>

using namespace pw;
using namespace pw::test;

namespace {

ui::Scene solvedScene(const std::string& text) {
    const Puzzle puzzle = read(text).puzzles.at(0);
    return {puzzle, solve(puzzle).timeline};
}

int framesIn(QByteArray gif) {
    QBuffer buffer(&gif);
    return QImageReader(&buffer, "gif").imageCount();
}

} // namespace

class SharingTest : public QObject {
    Q_OBJECT

private slots:
    void eachStepHasItsOwnPicture_data() {
        QTest::addColumn<QString>("puzzle");
        QTest::newRow("chess") << kChess;
        QTest::newRow("maze") << kMaze;
        QTest::newRow("cascade") << kCascade;
    }

    void eachStepHasItsOwnPicture() {
        QFETCH(QString, puzzle);
        ui::Scene scene = solvedScene(puzzle.toStdString());
        scene.puzzle.name = "</title><script>&";
        const QImage start = ui::pictureOf(scene);
        scene.playhead = 0.6;
        const QImage between = ui::pictureOf(scene);
        scene.playhead = 1;
        QVERIFY(start != between && between != ui::pictureOf(scene));
        const QByteArray svg = ui::svgOf(scene);
        QVERIFY(QSvgRenderer(svg).isValid());
        QVERIFY(svg.contains("&lt;/title&gt;&lt;script&gt;&amp;<") && !svg.contains("<image"));
    }

    void aLongAnimationIsSampled() {
        QCOMPARE(framesIn(ui::gifOf(solvedScene(kCascade), {})), ui::gifFrameCount(2));
        QCOMPARE(ui::gifFrameCount(250'000), ui::kMaxGifFrames);
        QVERIFY(ui::gifRemark(250'000).contains("sampled down to 300 frames"));
        QVERIFY_THROWS_EXCEPTION(ui::Interrupted, ui::gifOf(solvedScene(kMaze), Control().within(Control::Seconds(0))));
    }

    void puzzlePagesGiveNothingAway() {
        std::vector<Puzzle> puzzles;
        for (const char* text : {kChess, kMaze, kCascade, kLostChess, "1\n4 4\n"}) {
            puzzles.push_back(read(text).puzzles.at(0));
        }
        const auto unsolved = std::make_shared<ui::SolvedCollection>(ui::SolvedCollection{puzzles});
        puzzles[0].notes = "The queen starts";
        const auto solved =
            std::make_shared<ui::SolvedCollection>(ui::SolvedCollection{puzzles, ui::answersTo(puzzles, {})});
        const ui::Booklet with(solved, {.title = "Five"});
        const ui::Booklet without(unsolved, {.title = "Five"});
        QCOMPARE(without.pageCount(), 3);
        QVERIFY(with.pageCount() > without.pageCount());
        for (int page = 0; page < without.pageCount(); ++page) {
            QCOMPARE(with.preview(page, 400), without.preview(page, 400));
        }
    }

    void theWindowExportsEveryKind() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kCascade);
        for (const auto& [item, name, signature] : {std::tuple("Picture", "a.png", "\x89PNG"),
                                                    {"Picture", "a.svg", "<?xml"},
                                                    {"Animated", "a.gif", "GIF89a"}}) {
            user.chooseFile(sandbox.path(name));
            user.pick({"File", "Export", item});
            user.settle();
            QVERIFY2(sandbox.read(name).startsWith(signature), name);
        }
        user.answer("Save PDF…");
        user.chooseFile(sandbox.path("a.pdf"));
        user.press(Qt::CTRL | Qt::Key_P);
        QVERIFY(sandbox.read("a.pdf").startsWith("%PDF"));
        user.press(Qt::CTRL | Qt::Key_I);
        user.settle();
        QVERIFY(!QApplication::clipboard()->image().isNull());
        user.paste("puyop.com/s/99g\n");
        user.pick({"Edit", "Copy Puzzle As", "Puyo Nexus"});
        user.settle();
        QCOMPARE(QApplication::clipboard()->text(), "https://puyonexus.com/chainsim/?w=6&h=12&hr=1&chain=444470\n");
    }

    void controlsAndCellsHaveNames() {
        const Sandbox sandbox;
        Driver user;
        for (const char* puzzle : {kCascade, kMaze, kChess}) {
            user.paste(puzzle);
            user.click("Solve");
            user.settle();
            for (QWidget* widget : user.window().findChildren<QWidget*>()) {
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                    widget->focusProxy() == nullptr) {
                    QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                             widget->metaObject()->className());
                }
            }
        }
        const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&user.canvas());
        QCOMPARE(board->childCount(), 25);
        QCOMPARE(board->child(2)->text(QAccessible::Name), "A3: rook");
    }

    void tabReachesEveryPart() {
        const Sandbox sandbox;
        Driver user;
        for (const char* puzzle : {kChess, kMaze, kCascade}) {
            user.paste(puzzle);
            QStringList visited;
            for (int presses = 0; presses < 80; ++presses) {
                user.press(Qt::Key_Tab);
                visited << QApplication::focusWidget()->accessibleName();
            }
            for (const char* name : {"Puzzles", "Board", "Zoom In", "Rows", "Columns", "Steps or notes"}) {
                QVERIFY2(visited.contains(name), name);
            }
        }
    }

    void helpListsTheShortcutsAndRules() {
        const Sandbox sandbox;
        Driver user;
        QString text;
        for (const char* item : {"Keyboard", "Rules"}) {
            user.onDialog([&text](QWidget& dialog) {
                text += dialog.findChild<QTextBrowser*>()->toPlainText();
                click(dialog, "Close");
            });
            user.pick({"Help", item});
        }
        QVERIFY(text.contains("Ctrl+Shift+S") && text.contains("Shift+arrows") && text.contains("no U-turns"));
    }
};

QTEST_MAIN(SharingTest)
#include "sharing_test.moc"
