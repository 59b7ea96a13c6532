// From a pasted, dropped or opened picture to a puzzle in the window.
#include "tests/support/driver.h"
#include "tests/support/screenshot.h"
#include "ui/publish/pictures.h"
#include "ui/scan/frame_view.h"

#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QMimeData>

using namespace pw;
using namespace pw::test;

namespace {

const QRectF kPlace(210, 90, 320, 320);

QImage boardPicture(const char* fen) {
    return screenshotOf(puzzleFrom(fen, "classic"), {640, 480}, kPlace);
}

/// Gives a handler of the dialog's the time that its reading takes.
void waitForReading(QWidget& dialog) {
    QVERIFY(QTest::qWaitFor([&] { return control(dialog, "Open in the Editor").isEnabled(); }, kPatience));
}

void pasteAndHandle(Driver& user, const QImage& picture, const std::function<void(QWidget&)>& handler) {
    bool handled = false;
    user.onDialog([&](QWidget& dialog) {
        waitForReading(dialog);
        handler(dialog);
        handled = true;
    });
    QApplication::clipboard()->setImage(picture);
    user.press(Qt::CTRL | Qt::Key_V);
    PW_EVENTUALLY(handled);
    user.settle();
}

void correct(QWidget& dialog, Cell cell, const QString& content) {
    auto& canvas = dynamic_cast<ui::Canvas&>(control(dialog, "What was read"));
    QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.pixelOf(canvas.board().centreOf(cell)));
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu != nullptr);
    const QList<QAction*> actions = menu->actions();
    const auto found =
        std::ranges::find_if(actions, [&](const QAction* action) { return action->text().endsWith(content); });
    QVERIFY(found != actions.end());
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
}

QString adviceIn(QWidget& dialog) {
    return dynamic_cast<QLabel&>(control(dialog, "advice")).text();
}

} // namespace

class ScanTest : public QObject {
    Q_OBJECT

private slots:
    void pasteCorrectACellAndTakeAHint() {
        const Sandbox sandbox;
        Driver user;
        pasteAndHandle(user, boardPicture("P2Q/2Q1/N3/3B"), [](QWidget& dialog) {
            correct(dialog, {4, 4}, "rook"); // And with it the queen on a square of the other colour.
            click(dialog, "Play");
        });
        QCOMPARE(user.written("fen"), "P2R/2R1/N3/3B\n");
        QCOMPARE(user.session().mode(), ui::Mode::Play);
        QCOMPARE(user.parts().player.spent().hints, 0);
        user.click("Hint");
        user.settle();
        QVERIFY(user.label("playMessage").startsWith("Look at"));
    }

    void aCorrectionCanBeOfOneCellAndOutlastsAChangeOfRules() {
        const Sandbox sandbox;
        Driver user;
        pasteAndHandle(user, boardPicture("P2R/2R1/N3/3B"), [](QWidget& dialog) {
            correct(dialog, {1, 1}, "king"); // Empty squares are never corrected together.
            click(dialog, "Correct cells that look alike together");
            correct(dialog, {4, 4}, "empty");
            chooseIn(dialog, "Rules", "Solo");
            waitForReading(dialog);
            click(dialog, "Open in the Editor");
        });
        QCOMPARE(user.written("fen"), "P3/2R1/N3/K2B\n");
        QVERIFY(user.written("puzzle").contains("solo"));
        QCOMPARE(user.session().mode(), ui::Mode::Edit);
        QVERIFY(user.session().backdrop() == nullptr);
    }

    void aDraggedFrameIsReadAgain() {
        const Sandbox sandbox;
        Driver user;
        pasteAndHandle(user, boardPicture("P2R/2R1/N3/3B"), [](QWidget& dialog) {
            auto& view = dynamic_cast<ui::FrameView&>(control(dialog, "Picture"));
            const auto drag = [&](vision::Point from, vision::Point to) {
                QTest::mousePress(&view, Qt::LeftButton, {}, view.pixelOf(from).toPoint());
                QTest::mouseMove(&view, view.pixelOf(to).toPoint());
                QTest::mouseRelease(&view, Qt::LeftButton, {}, view.pixelOf(to).toPoint());
                waitForReading(dialog);
            };
            drag({530, 90}, {450, 90});
            drag({530, 410}, {450, 330});
            drag({210, 410}, {210, 330});
            QVERIFY2(adviceIn(dialog).contains("may not end"), qPrintable(adviceIn(dialog)));
            click(dialog, "Open in the Editor");
        });
        QCOMPARE(user.written("fen"), "P2/2R/N2\n");
    }

    void aPictureWithNoBoardCanBeTracedAsAMaze() {
        const Sandbox sandbox;
        Driver user;
        pasteAndHandle(user, boardPicture("P2R/2R1/N3/3B").copy(0, 0, 170, 300), [](QWidget& dialog) {
            QVERIFY(adviceIn(dialog).startsWith("No board was found"));
            QVERIFY(!control(dialog, "Play").isEnabled());
            chooseIn(dialog, "Game", "Arrow maze");
            click(dialog, "Open in the Editor");
        });
        QCOMPARE(user.parts().current.puzzle()->kind, "maze");
        const QImage traced = user.canvas().grab().toImage();
        user.pick({"View", "Remove the Traced Picture"});
        QVERIFY(traced != user.canvas().grab().toImage());
        QVERIFY(user.session().backdrop() == nullptr);
    }

    void cancellingChangesNothing() {
        const Sandbox sandbox;
        Driver user;
        user.paste("R2R/4/4/4");
        pasteAndHandle(user, boardPicture("P2R/2R1/N3/3B"), [](QWidget& dialog) { click(dialog, "Cancel"); });
        QCOMPARE(user.parts().document.rowCount(), 1);
    }

    void aClipboardsTextComesFirstIfItIsAPuzzle() {
        const Sandbox sandbox;
        Driver user;
        auto* data = new QMimeData;
        data->setText("R2R/4/4/4");
        data->setImageData(boardPicture("P2R/2R1/N3/3B"));
        QApplication::clipboard()->setMimeData(data);
        user.press(Qt::CTRL | Qt::Key_V);
        user.settle();
        QCOMPARE(user.written("fen"), "R2R/4/4/4\n");
    }

    void anExportReopensAndSaveDoesNotReplaceIt() {
        const Sandbox sandbox;
        Driver user;
        Puzzle puzzle = puzzleFrom("P2R/2R1/N3/3B", "solo");
        puzzle.name = "Corner";
        for (const QString& file :
             {sandbox.write("a.png", ui::pngOf({puzzle})), sandbox.write("a.svg", ui::svgOf({puzzle}))}) {
            user.drop(QUrl::fromLocalFile(file));
            QCOMPARE(user.written("puzzle").toStdString(), write({&puzzle, 1}, "puzzle").text);
            QCOMPARE(user.parts().document.origin().path, QString());
        }
        user.open(sandbox.write("cut.png", ui::pngOf({puzzle}).left(60)));
        QVERIFY2(user.banner().contains("damaged"), qPrintable(user.banner()));
    }
};

QTEST_MAIN(ScanTest)
#include "scan_test.moc"
