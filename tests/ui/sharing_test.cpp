// Pictures, animations and booklets, and the window as a screen reader finds it.
#include "core/collection/jobs.h"
#include "tests/support/driver.h"
#include "tests/support/samples.h"
#include "ui/publish/book/booklet.h"
#include "ui/publish/gif.h"
#include "ui/publish/pictures.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QBuffer>
#include <QClipboard>
#include <QImageReader>
#include <QPaintEngine>
#include <QPrintDialog>
#include <QPrintEngine>
#include <QPrinter>
#include <QProcess>
#include <QSvgRenderer>
#include <QTextBrowser>

using namespace pw;
using namespace pw::test;

namespace {

ui::Scene solvedScene(const std::string& text) {
    const Puzzle puzzle = read(text).puzzles.at(0);
    return {puzzle, solve(puzzle).timeline};
}

/// How far across a picture of a maze its yellow token is, from 0 to 1.
double tokenShare(const QImage& image) {
    for (int x = image.width() - 1; x >= 0; --x) {
        for (int y = 0; y < image.height(); ++y) {
            if (const QColor colour = image.pixelColor(x, y);
                colour.red() > 200 && colour.green() > 160 && colour.blue() < 130) {
                return static_cast<double>(x) / image.width();
            }
        }
    }
    return -1;
}

/// Counts the pages of each job that it is given. Like Qt's engine for CUPS, it cannot abort.
class FakePrinter final : public QPrinter {
public:
    FakePrinter() { setEngines(&engine_, &engine_); }
    QList<int> jobs() const { return engine_.jobs; }

private:
    struct Engine final : QPaintEngine, QPrintEngine {
        Engine() : QPaintEngine(AllFeatures) {}

        bool begin(QPaintDevice* /*device*/) override { return (pages = 1) > 0; }
        bool newPage() override { return ++pages > 0; }
        bool end() override { return !(jobs << pages).isEmpty(); }
        bool abort() override { return false; }
        int metric(QPaintDevice::PaintDeviceMetric which) const override {
            return which == PdmDevicePixelRatioScaled ? qRound(devicePixelRatioFScale())
                   : which == PdmDevicePixelRatio     ? 1
                                                      : 600;
        }
        Type type() const override { return User; }
        PrinterState printerState() const override { return Active; }
        QVariant property(PrintEnginePropertyKey /*key*/) const override { return {}; }
        void setProperty(PrintEnginePropertyKey /*key*/, const QVariant& /*value*/) override {}
        void updateState(const QPaintEngineState& /*state*/) override {}
        void drawPath(const QPainterPath& /*path*/) override {}
        void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
        void drawPixmap(const QRectF& /*target*/, const QPixmap& /*picture*/, const QRectF& /*source*/) override {}

        int pages = 0;
        QList<int> jobs;
    };

    Engine engine_;
};

/// Takes every slot that the user's own work could run in, until the result is dropped.
std::vector<ui::Job> holdUpWork(Driver& user) {
    std::vector<ui::Job> jobs(16);
    for (ui::Job& job : jobs) {
        const auto wait = [](const Control& control) {
            while (!control.stopped()) {
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
            }
            return true;
        };
        job = user.parts().services.runner.start(ui::Lane::Foreground, {}, wait, [](bool) {});
    }
    return jobs;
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
        // Down one corridor, so that the token is further on in each frame.
        constexpr int kSteps = 2 * ui::kMaxGifFrames;
        std::string corridor = "Long\n1 1 E 1 " + std::to_string(kSteps + 1) + '\n';
        for (int column = 2; column <= kSteps; ++column) {
            corridor += "1 " + std::to_string(column) + " EF *\n";
        }
        const ui::Scene scene = solvedScene(corridor + "0\n");
        QCOMPARE(scene.timeline.steps, kSteps);
        QByteArray gif = ui::gifOf(scene, {});
        QBuffer buffer(&gif);
        QImageReader reader(&buffer, "gif");
        QCOMPARE(reader.imageCount(), ui::kMaxGifFrames);
        for (int frame = 0; frame < ui::kMaxGifFrames; ++frame) {
            const QImage image = reader.read();
            if (frame > 0 && frame % 23 == 0) { // The last frame is among these.
                QVERIFY2(std::abs(tokenShare(image) - frame / (ui::kMaxGifFrames - 1.0)) < 0.04,
                         qPrintable(QString::number(frame)));
            }
        }
        QVERIFY(ui::gifRemark(scene.timeline).contains("600 steps are sampled down to 300 frames"));
        QVERIFY_THROWS_EXCEPTION(Interrupted, ui::gifOf(solvedScene(kMaze), Control().within(Control::Seconds(0))));
    }

    void puzzlePagesGiveNothingAway() {
        std::vector<Puzzle> puzzles;
        for (const char* text : {kChess, kMaze, kCascade, kLostChess, "1\n4 4\n"}) {
            puzzles.push_back(read(text).puzzles.at(0));
        }
        ui::Manuscript unsolved = ui::manuscriptOf(puzzles, {});
        for (ui::BookEntry& entry : unsolved.entries) {
            entry.answer.reset();
        }
        puzzles[0].notes = "The queen starts";
        const ui::Booklet with(ui::manuscriptOf(puzzles, {}), {.credits = {"Five"}, .cover = false});
        const ui::Booklet without(unsolved, {.credits = {"Five"}, .cover = false, .answers = false});
        QVERIFY(without.pageCount() >= 3);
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

    void aPrinterGetsEveryPageOrNone() {
        const Sandbox sandbox;
        const std::vector<Puzzle> puzzles(3, read(kChess).puzzles.at(0));
        const ui::Booklet booklet(ui::outlineOf(puzzles), {.perPage = 1, .cover = false, .rules = false});
        FakePrinter printer;
        booklet.print(printer, {});
        QCOMPARE(printer.jobs(), QList{3});
        std::stop_source stop;
        const Control halfway(stop.get_token(), [&stop](double share) { return share >= 0.5 && stop.request_stop(); });
        QVERIFY_THROWS_EXCEPTION(Interrupted, booklet.print(printer, halfway));
        QCOMPARE(printer.jobs(), QList{3});
    }

    void theWindowPrintsToAFileAndStopLeavesItAlone() {
        const Sandbox sandbox;
        Driver user;
        user.paste("RN/\n");
        const auto printToFile = [&](QWidget& dialog) {
            typeInto(dialog, "filename", sandbox.path("printed.pdf"));
            dialog.findChild<QAbstractButton*>("reverse")->setChecked(true);
            dynamic_cast<QPrintDialog&>(dialog).printer()->setPageSize(QPageSize::A3);
            click(dialog, "Print");
        };
        user.onDialog([&](QWidget& dialog) {
            user.settle();
            std::vector<ui::Job> holdUp = holdUpWork(user);
            click(dialog, "Print…");
            PW_EVENTUALLY(hasControl(dialog, "Stop"));
            click(dialog, "Stop");
            holdUp.clear();
            user.settle();
            QVERIFY(sandbox.read("printed.pdf").isEmpty());
            click(dialog, "Print…");
        });
        user.onDialog(printToFile);
        user.onDialog(printToFile);
        user.press(Qt::CTRL | Qt::Key_P);
        const QByteArray pdf = sandbox.read("printed.pdf");
        QVERIFY(user.dialogsDone() && pdf.startsWith("%PDF") && pdf.trimmed().endsWith("%%EOF"));
        QCOMPARE(pdf.count("/Type /Page "), 3); // The puzzle, the rules and the answer.
        QVERIFY(pdf.contains("/MediaBox [ 0 0 842"));
        QProcess firstPage;
        firstPage.start("pdftotext", {"-l", "1", sandbox.path("printed.pdf"), "-"});
        QVERIFY(firstPage.waitForFinished(kPatience) && firstPage.readAll().startsWith("Answers"));
    }

    void quittingAsksBeforeItCancelsAnExport() {
        const Sandbox sandbox;
        Driver user;
        user.open(sandbox.write("board.txt", kChess));
        for (const bool anyway : {false, true}) {
            std::vector<ui::Job> holdUp = holdUpWork(user);
            const QString name = anyway ? "dropped.out" : "kept.out";
            user.chooseFile(sandbox.path(name));
            user.press(Qt::CTRL | Qt::Key_E);
            user.answer(anyway ? "Quit Anyway" : "Cancel");
            user.press(Qt::CTRL | Qt::Key_Q);
            QVERIFY(user.dialogsDone());
            QCOMPARE(user.window().isVisible(), !anyway);
            holdUp.clear();
            user.settle();
            QCOMPARE(sandbox.read(name), anyway ? "" : kChessAnswer);
        }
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
            for (const char* name : {"Puzzles", "Board", "Zoom In", "Rows", "Columns", "Pages of the side panel"}) {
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
        QVERIFY(text.contains("Ctrl+Shift+S") && text.contains("Shift+arrows") &&
                text.contains("where lines only cross"));
    }
};

QTEST_MAIN(SharingTest)
#include "sharing_test.moc"
