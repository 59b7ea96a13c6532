// Handing puzzles on: a book for a print shop, a playable page, links and captioned pictures.
#include "core/collection/jobs.h"
#include "tests/support/driver.h"
#include "ui/board/game/game_ui.h"
#include "ui/common/widgets/icons.h"
#include "ui/common/words.h"
#include "ui/publish/book/booklet.h"
#include "ui/publish/headless.h"
#include "ui/publish/pictures.h"
#include "ui/publish/web/web_page.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProcess>
#include <QXmlStreamReader>

using namespace pw;
using namespace pw::test;

namespace {

constexpr const char* kNazo = R"({"format": "puzzle-workbench", "version": 2, "puzzles": [{"kind": "nazo",
    "grid": ["RR...."], "steps": ["RR", [0, 1, 0, 0, 0, 2], "GB"], "goal": {"clear": "R"}, "attempt": ["6N"]}]})";

/// Some of each pack, under several rules, with a chapter for each game.
const ui::Manuscript& mixedBook() {
    static const ui::Manuscript kBook = [] {
        std::vector<Puzzle> puzzles;
        for (const std::string& kind : kinds()) {
            const Reading pack =
                read(ui::resourceBytes("examples/" + ui::toQString(kind) + "-graded.puzzle").toStdString());
            for (const int index : {0, 3, 7, 11, 16}) {
                puzzles.push_back({kind, pack.puzzles[index].position, "", "", kind});
            }
        }
        puzzles.push_back({"nazo", read(kNazo).puzzles.at(0).position, "", "", "nazo"});
        return ui::manuscriptOf(puzzles, {});
    }();
    return kBook;
}

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(kPatience);
    return process.exitCode() == 0 && process.readAllStandardError().isEmpty() ? process.readAllStandardOutput()
                                                                               : QByteArray();
}

QString textOf(const ui::Booklet& book) {
    QStringList lines;
    for (const ui::Page& page : book.pages()) {
        for (const ui::PageItem& item : page) {
            if (const auto* line = std::get_if<ui::PageText>(&item.content)) {
                lines << line->text;
            }
        }
    }
    return lines.join(' ');
}

/// All but the footer.
QRectF usedPartOf(const ui::Page& page) {
    QRectF used;
    for (const ui::PageItem& item : std::span(page).first(page.size() - 2)) {
        used |= item.box;
    }
    return used;
}

QJsonObject packIn(const QByteArray& html) {
    const QByteArray mark = "id=\"pack\">";
    const QByteArray rest = html.mid(html.indexOf(mark) + mark.size());
    return QJsonDocument::fromJson(
               qUncompress(QByteArray(4, '\0') + QByteArray::fromBase64(rest.left(rest.indexOf('<')))))
        .object();
}

} // namespace

class PublishingTest : public QObject {
    Q_OBJECT

public slots:
    void open(const QUrl& url) { opened_ = url; }

private slots:
    void aBoundBookHasAGutterFullPagesAndRoomToPencil() {
        for (const QPageSize& paper : {QPageSize(QPageSize::A5), ui::papers().back(), QPageSize(QPageSize::Letter)}) {
            const ui::Booklet book(mixedBook(), {.credits = {"Mixed"}, .paper = paper, .bound = true});
            const QSizeF sheet = paper.size(QPageSize::Point);
            QCOMPARE(book.pageCount() % 4, 0);
            QVERIFY(book.faults().isEmpty());
            int shortPages = 0;
            for (int page = 1; page < book.pageCount(); ++page) {
                const QRectF used = usedPartOf(book.pages()[page]);
                const QRectF frame = book.pages()[page].back().box;
                QCOMPARE(qRound(frame.left() - (sheet.width() - frame.right())), page % 2 == 0 ? 18 : -18);
                shortPages += frame.top() - used.bottom() > sheet.height() / 3 ? 1 : 0;
            }
            QVERIFY2(shortPages <= 1, qPrintable(ui::nameOf(paper))); // The answers end where they end.
        }
        const ui::Booklet crowded(
            mixedBook(), {.paper = QPageSize::A5, .perPage = 9, .cover = false, .rules = false, .answers = false});
        for (const ui::Page& page : crowded.pages()) {
            for (const ui::PageItem& item : page) {
                if (const auto* board = std::get_if<ui::PageBoard>(&item.content);
                    board != nullptr && board->scene.puzzle.kind == "maze") {
                    QVERIFY(item.box.height() / ui::uiOf("maze").shapeOf(board->scene).extent().height() >
                            72 / 2.54); // A centimetre.
                }
            }
        }
    }

    void aBoardTooLargeForThePaperIsNamed() {
        const std::vector<Puzzle> maze = generate({.kind = "maze", .values = {{"size", "16x16"}}});
        const ui::Manuscript manuscript = ui::outlineOf(maze);
        QCOMPARE(ui::Booklet(manuscript, {.paper = QPageSize::A5}).faults(),
                 {"Puzzle 1 is too large to be solved on this paper."});
        QCOMPARE(ui::Booklet(manuscript, {.paper = QPageSize::Letter}).faults(), QStringList());
    }

    void noTypeIsUnderSixPoints() {
        const Sandbox sandbox;
        for (const int perPage : {0, 9}) {
            const QString pdf = sandbox.write(
                "a.pdf", ui::Booklet(mixedBook(), {.paper = QPageSize::A5, .perPage = perPage, .bound = true}).pdf({}));
            // It gives whole sizes, so they are enlarged.
            QXmlStreamReader xml(outputOf("pdftohtml", {"-xml", "-stdout", "-i", "-zoom", "3", pdf}));
            QList<int> sizes;
            while (!xml.atEnd()) {
                if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"fontspec") {
                    sizes << xml.attributes().value("size").toInt();
                }
            }
            QVERIFY(sizes.size() > 5);
            QCOMPARE(std::ranges::min(sizes), 3 * 6);
        }
    }

    void aGreyscaleBookHasNoColourSpaceButLooksTheSame() {
        const Sandbox sandbox;
        ui::Manuscript manuscript = mixedBook();
        manuscript.entries.push_back(
            {generate({.kind = "cascade", .values = {{"size", "200x200"}}}).front()}); // A bitmap.
        std::vector<QByteArray> pixels;
        for (const bool greyscale : {false, true}) {
            const QString pdf = sandbox.write("a.pdf", ui::Booklet(manuscript, {.greyscale = greyscale}).pdf({}));
            QCOMPARE(outputOf("qpdf", {"--qdf", pdf, "-"}).contains("/DeviceRGB"), !greyscale);
            pixels.push_back(outputOf("pdftoppm", {"-gray", "-r", "20", pdf}));
        }
        QVERIFY(!pixels[0].isEmpty());
        QVERIFY(std::ranges::equal(pixels[0], pixels[1],
                                   [](uchar first, uchar second) { return std::abs(first - second) < 12; }));
    }

    void bookmarksFollowThePagesInEitherOrder() {
        const Sandbox sandbox;
        for (const bool reversed : {false, true}) {
            const ui::Booklet book(mixedBook(), {.credits = {"Cover", "", "なぞ (1)"}, .reversed = reversed});
            const QString pdf = sandbox.write("a.pdf", book.pdf({}));
            QStringList titles;
            for (const QJsonValueRef bookmark :
                 QJsonDocument::fromJson(outputOf("qpdf", {"--json", "--json-key=outlines", pdf}))["outlines"]
                     .toArray()) {
                titles << bookmark.toObject()["title"].toString();
                const QString page = QString::number(bookmark.toObject()["destpageposfrom1"].toInt());
                QVERIFY(
                    outputOf("pdftotext", {"-f", page, "-l", page, pdf, "-"}).contains(titles.back().toUtf8() + '\n'));
            }
            QCOMPARE(titles.join('|'), "Contents|Introduction|How to play|chess|maze|cascade|nazo|Answers");
            QCOMPARE(outputOf("pdftotext", {"-l", "1", pdf, "-"}).startsWith("Cover"), !reversed);
        }
    }

    void aBookHasTheAuthorsWordsOrTheAnswersAlone() {
        const std::string longText = QString("word ").repeated(2000).toStdString() + "end.";
        const Credits credits{"Title", "", longText, {{"maze", "Work back."}}};
        const QString whole = textOf({mixedBook(), {.credits = credits}});
        QCOMPARE(whole.count("word"), 2000);
        for (const char* part : {"maze Work back.", "How each piece captures", "Nb1xc3 means",
                                 "lower blocks first: RR [0 1 0 0 0 2] GB"}) {
            QVERIFY2(whole.contains(part), part);
        }
        const QString alone = textOf({mixedBook(), {.credits = credits, .answersAlone = true}});
        QVERIFY(alone.startsWith("Title Answers 1 ") && !alone.contains("word") && !alone.contains("How to play"));
    }

    void aBookMixesGamesAndKeepsItsTexts() {
        const Sandbox sandbox;
        Driver user;
        user.onDialog([&](QWidget& dialog) {
            typeInto(dialog, "How many", "2");
            click(dialog, "Add These, and Another Game");
            user.settle();
            click(dialog, "Generate");
        });
        user.onDialog([&](QWidget& dialog) {
            user.onDialog([](QWidget& texts) {
                QTest::keyClicks(&control(texts, "Text"), "Welcome.");
                QTest::keyClick(&control(texts, "Part"), Qt::Key_End);
                QTest::keyClicks(&control(texts, "Text"), "Work back.");
                click(texts, "Done");
            });
            click(dialog, "Introduction and Chapters…");
            dialog.close();
        });
        user.click("Make a book");
        const ui::Document& document = user.parts().document;
        QCOMPARE(document.rowCount(), 4);
        QCOMPARE(document.at(1).chapter + '|' + document.at(2).chapter, "Chess solitaire|Arrow maze");
        QCOMPARE(ui::titleOf(document.at(2), 2), "Puzzle 3");
        QCOMPARE(document.credits().introduction, "Welcome.");

        user.parts().current.select(2);
        user.onDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "Lines");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        user.pick({"Edit", "Chapters", "Start or Rename"});
        QCOMPARE(document.credits().chapterTexts, (std::map<std::string, std::string>{{"Lines", "Work back."}}));
        user.pick({"Edit", "Undo"});
        QCOMPARE(document.credits().textOf(document.at(2).chapter), "Work back.");
    }

    void aPageNamesWhatItLeavesOutAndOffersToOpen() {
        const Sandbox sandbox;
        Driver user;
        user.open(sandbox.write("set.puzzle", R"({"format": "puzzle-workbench", "version": 1, "puzzles": [
            {"kind": "chess", "board": ["..", ".."]}, {"kind": "chess", "board": ["RR"], "notes": "Lesson: Go.\nSecret."},
            {"kind": "chess", "board": ["NN"]}, {"kind": "cascade", "size": [40, 40]}, {"kind": "cascade", "grid": ["A"]}]})"));
        QString faults;
        user.onDialog([&](QWidget& dialog) {
            user.settle();
            faults = dynamic_cast<QLabel&>(control(dialog, "faults")).text();
            user.chooseFile(sandbox.path("set.html"));
            click(dialog, "Save Page…");
        });
        user.pick({"File", "Export", "Playable Page…"});
        QCOMPARE(faults,
                 "Puzzle 1 is a draft, and is left out.\nPuzzle 4 is too large to play in a page, and is left out.\n"
                 "Puzzle 5 has nothing to play for, and is left out.\nPuzzle 3 has no solution, and is left out.\n1 "
                 "puzzle is ready to play.");
        const QJsonArray puzzles = packIn(sandbox.read("set.html"))["puzzles"].toArray();
        QCOMPARE(puzzles.size(), 1);
        QCOMPARE(puzzles[0]["lesson"].toString() + puzzles[0]["notes"].toString(), "Go.");
        QVERIFY(!user.parts().document.modified());
        QDesktopServices::setUrlHandler("file", this, "open");
        user.click("Open the Page");
        PW_EVENTUALLY(opened_.isValid());
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(opened_, QUrl::fromLocalFile(sandbox.path("set.html")));
    }

    void aPageCanBeStoppedAndIsNeverEmpty() {
        const Sandbox sandbox;
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Interrupted, ui::WebPage(read("RR/\n").puzzles, Control(stop.get_token())));
        QVERIFY_THROWS_EXCEPTION(Error, ui::WebPage(std::vector(1001, read("RR/\n").puzzles.at(0)), {}));
        QVERIFY_THROWS_EXCEPTION(Error, ui::exportFile({sandbox.write("lost.txt", "NN/\n"), sandbox.path("a.html")}));
        QVERIFY(!QFile::exists(sandbox.path("a.html")));
    }

    void aLinkHasTheSolutionOnlyWhenAsked() {
        const Sandbox sandbox;
        Driver user;
        user.paste(kNazo);
        const QString title = ui::toQString(titleOfFormat("pon2"));
        for (const auto& [item, attempt] : {std::pair(title, ""), {title + ", with", R"("attempt":["1N"])"}}) {
            user.pick({"File", "Export", "Copy Puyo Link", item});
            user.settle();
            const QString json =
                ui::toQString(toJsonLine(read(QApplication::clipboard()->text().toStdString()).puzzles.at(0)));
            QVERIFY2(json.contains(attempt) && json.contains("attempt") == (*attempt != '\0'), qPrintable(json));
        }
    }

    void aPictureCanCarryItsTitleAndRule() {
        const Sandbox sandbox;
        Driver user;
        user.paste("A <b> & @title@\nR2R/4/4/4");
        user.pick({"File", "Export", "Title and Rule"});
        user.chooseFile(sandbox.path("a.svg"));
        user.pick({"File", "Export", "Picture of"});
        user.settle();
        QXmlStreamReader xml(sandbox.read("a.svg"));
        xml.readNextStartElement();
        const QString words = xml.readElementText(QXmlStreamReader::IncludeChildElements).simplified();
        QVERIFY(!xml.hasError() && words.count("A <b> & @title@") == 2 && words.contains("Every move must capture"));
        const ui::Scene scene{*user.parts().current.puzzle()};
        QCOMPARE(ui::pictureOf(scene, 400, ui::Caption::TitleAndRule).width(), 400);
    }

    void dashesAreShorterThanACellInSvg() {
        const QString svg = ui::svgOf({read(kNazo).puzzles.at(0)});
        QVERIFY(svg.contains(R"(stroke-dasharray="0.2,0.1")"));
    }

private:
    QUrl opened_;
};

QTEST_MAIN(PublishingTest)
#include "publishing_test.moc"
