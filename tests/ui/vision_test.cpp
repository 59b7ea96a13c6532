// Reading pictures with no window: boards, fields, damaged files, our own exports and --scan.
#include "core/collection/jobs.h"
#include "core/common/random.h"
#include "core/vision/puzzles.h"
#include "tests/support/driver.h"
#include "tests/support/screenshot.h"
#include "ui/common/widgets/icons.h"
#include "ui/publish/pictures.h"
#include "ui/scan/picture_file.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace pw;
using namespace pw::test;

namespace {

constexpr const char* kSmall = "r2N/1Bk1/Q3/2pR";
constexpr const char* kField = "..R...\n.GR..P\nYGB#.P\nYYBRGB\nBPPRGY\n";
const QRectF kPlace(210, 90, 320, 320);

QImage smallBoard() {
    return screenshotOf(puzzleFrom(kSmall, "melee"), {640, 480}, kPlace);
}

QString contentsOf(const std::optional<vision::Scan>& scan) {
    QString text;
    for (int index = 0; scan && index < std::ssize(scan->cells); ++index) {
        text += index > 0 && index % scan->frame.size.columns == 0 ? "/" : "";
        text += scan->cells[index].content;
    }
    return text;
}

/// With a dot for each empty square.
QString spelledOut(QString fen) {
    for (int run = 12; run > 0; --run) {
        fen.replace(QString::number(run), QString(run, '.'));
    }
    return fen;
}

std::string bytesOf(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data().toStdString();
}

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

struct Run {
    int status = 0;
    QByteArray output;
    QString errors;
};

Run scanCommand(const QStringList& arguments) {
    QProcess process;
    process.start(PW_WINDOW, QStringList{"--scan"} + arguments);
    process.waitForFinished(kPatience);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

class VisionTest : public QObject {
    Q_OBJECT

private slots:
    void readsBoardsOfAnySizeAnywhere_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QPolygonF>("place");
        QTest::newRow("3x3") << "N1b/1r1/Q2" << QPolygonF(QRectF(400, 60, 270, 270));
        QTest::newRow("4x4") << kSmall << QPolygonF(kPlace);
        QTest::newRow("4x6") << "r4N/2Bk2/Q5/4pR" << QPolygonF(QRectF(50, 200, 420, 280));
        QTest::newRow("8x8 to the edges") << "r3k3/1p4Q1/8/2N2b2/8/4P3/1B4n1/K5qR" << QPolygonF(QRectF(0, 0, 700, 700));
        QTest::newRow("12x12") << "r10N/12/3b8/12/12/5Q6/12/12/8n3/12/1P10/11R" << QPolygonF(QRectF(60, 70, 600, 600));
        QTest::newRow("at a slant") << "r3N/1B1n1/Q4/2b2/3pR"
                                    << QPolygonF({{150, 120}, {540, 160}, {590, 600}, {90, 540}});
    }

    void readsBoardsOfAnySizeAnywhere() {
        QFETCH(QString, fen);
        QFETCH(QPolygonF, place);
        const QImage picture = screenshotOf(puzzleFrom(fen.toStdString(), "melee"), {700, 700}, place);
        const std::optional<vision::Scan> scan = vision::scan(ui::pixelsOf(picture), {});
        QCOMPARE(contentsOf(scan), spelledOut(fen));
        for (int corner = 0; corner < 4; ++corner) {
            QVERIFY(QLineF({scan->frame.corners[corner].x, scan->frame.corners[corner].y}, place[corner]).length() < 6);
        }
        const bool square = scan->frame.size.rows == scan->frame.size.columns;
        QCOMPARE(scan->frameDoubt, square ? vision::FrameDoubt::None : vision::FrameDoubt::Edges);
    }

    void doubtsABoardThatIsCutOffOrHasARival() {
        const QImage whole =
            screenshotOf(puzzleFrom("r3N/1B1n1/Q4/2b2/3pR", "melee"), {400, 400}, QRectF(0, 0, 400, 400));
        const QImage cut = whole.copy(0, 0, 345, 345);
        QCOMPARE(vision::scan(ui::pixelsOf(cut), {})->frameDoubt, vision::FrameDoubt::Edges);
        QImage two = whole.copy(0, 0, 900, 400);
        QPainter(&two).drawImage(500, 0, whole);
        QCOMPARE(vision::scan(ui::pixelsOf(two), {})->frameDoubt, vision::FrameDoubt::Rival);
    }

    void doubtsACoveredSquare() {
        QImage picture = smallBoard();
        QPainter(&picture).drawImage(QPoint(290, 170), smallBoard().copy(410, 50, 80, 80));
        const std::optional<vision::Scan> scan = vision::scan(ui::pixelsOf(picture), {});
        QVERIFY(scan && scan->cells[5].doubtful);
    }

    void countsTheSquaresInAFrame() {
        const vision::Request request{.corners = vision::rectangle(211, 89, 318, 321)};
        QCOMPARE(contentsOf(vision::scan(ui::pixelsOf(smallBoard()), request)), spelledOut(kSmall));
    }

    void aDarkPieceIsSpentUnderSolo() {
        const Puzzle puzzle = puzzleOf(*vision::scan(ui::pixelsOf(smallBoard()), {}), {.values = {{"rules", "solo"}}});
        QCOMPARE(ui::uiOf("chess").cellText({puzzle}, {4, 1}), "a4: rook, 0 captures left");
        QCOMPARE(ui::uiOf("chess").cellText({puzzle}, {4, 4}), "d4: knight, 2 captures left");
    }

    void offersRulesThatLeaveASolution() {
        const auto rulesFor = [](const char* fen) {
            const QImage picture = screenshotOf(puzzleFrom(fen, "melee"), {640, 480}, kPlace);
            return vision::likelyRules(vision::scan(ui::pixelsOf(picture), {}).value());
        };
        QCOMPARE(rulesFor("8/8/8/8/8/8/8/R2R3R"), "solo");
        QCOMPARE(rulesFor("8/8/8/8/8/8/8/R1P1P2P"), "classic"); // The rook must capture three times.
        QCOMPARE(rulesFor("R2r/4/4/4"), "melee");
        QCOMPARE(rulesFor("4/4/4/RpPp"), "classic");
    }

    void readsAFieldWithOrWithoutItsFrame() {
        const QString field = QString("......\n").repeated(7) + kField;
        const QImage picture =
            screenshotOf(puzzleFrom(field.toStdString(), "puyo"), {640, 560}, QRectF(200, 40, 240, 480));
        vision::Request request = vision::requestFor({.kind = "nazo"});
        const QString wanted = field.trimmed().replace('\n', '/');
        QCOMPARE(contentsOf(vision::scan(ui::pixelsOf(picture), request)), wanted);
        request.corners = vision::rectangle(200, 40, 240, 480);
        const std::optional<vision::Scan> scan = vision::scan(ui::pixelsOf(picture), request);
        QCOMPARE(contentsOf(scan), wanted);
        const Puzzle draft = puzzleOf(*scan, {.kind = "nazo"});
        QVERIFY(missing(draft));
        QVERIFY(toJsonLine(draft).find(R"(["..R...",".GR..P","YGB#.P","YYBRGB","BPPRGY"])") != std::string::npos);
    }

    void isNeverSureOfARandomPicture() {
        Random random(1);
        const auto upTo = [&](int highest) { return 1 + static_cast<int>(random.fraction() * highest); };
        for (int round = 0; round < 40; ++round) {
            QImage picture(upTo(round < 10 ? 12 : 400), upTo(round < 5 ? 12 : 400), QImage::Format_RGB888);
            picture.fill(Qt::white);
            QPainter painter(&picture);
            for (int shape = upTo(1500), largest = upTo(60); shape > 0; --shape) {
                painter.fillRect(upTo(400) - 9, upTo(400) - 9, upTo(largest), upTo(largest),
                                 QColor(static_cast<QRgb>(upTo(0xffffff))));
            }
            painter.end();
            const std::optional<vision::Scan> scan = vision::scan(ui::pixelsOf(picture), {});
            QVERIFY(!scan || !doubtfulCells(*scan, usualKind(scan->subject)).empty());
        }
    }

    void canBeStopped() {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Interrupted, vision::scan(ui::pixelsOf(smallBoard()), {}, Control(stop.get_token())));
    }

    void turnsAPhotoAsItsMetadataSays() {
        // An Exif segment with one field: orientation 6, a quarter turn clockwise.
        const QByteArray exif =
            QByteArray::fromHex("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000");
        std::string photo = bytesOf(smallBoard().transformed(QTransform().rotate(-90)), "jpeg");
        photo.insert(2, exif.toStdString());
        QCOMPARE(contentsOf(vision::scan(ui::pixelsOf(ui::decodePicture(photo)), {})), spelledOut(kSmall));
    }

    void refusesDamagedAndHugePictures() {
        for (const char* format : {"png", "jpeg"}) {
            const std::string whole = bytesOf(smallBoard(), format);
            for (const std::size_t length : {std::size_t{40}, whole.size() / 2}) {
                QCOMPARE(errorOf([&] { ui::decodePicture(whole.substr(0, length)); }),
                         "the picture is damaged or cut short");
            }
        }
        QImage huge(8000, 6400, QImage::Format_Mono);
        huge.fill(0);
        // With no pixels after the header, only a refusal before decoding can name the size.
        QVERIFY(errorOf([&] { ui::decodePicture(bytesOf(huge, "png").substr(0, 200)); }).contains("8000×6400"));
        QVERIFY(!ui::isPicture("BMRGBMRGBMRGBMRG\nGGRRBBMMGGRRBBMM\n"));
    }

    void anExportCarriesItsPuzzleButNoNotes() {
        for (const std::string& kind : kinds()) {
            Puzzle puzzle =
                read(ui::resourceBytes(QString("examples/%1.puzzle").arg(kind.c_str())).toStdString()).puzzles.at(0);
            puzzle = {puzzle.kind, puzzle.position, "なぞ <b>&\"</metadata> @title@"};
            const std::string wanted = toJsonLine(puzzle);
            puzzle.notes = "The answer starts with the rook.";
            for (const QByteArray& file : {ui::pngOf({puzzle}, 200), ui::svgOf({puzzle})}) {
                QCOMPARE(toJsonLine(read(ui::embeddedPuzzle(file.toStdString()).value()).puzzles.at(0)), wanted);
            }
        }
    }

    void anExportDoesNotCarryALinksPlacements() {
        const Puzzle linked = read(R"({"format": "puzzle-workbench", "version": 2, "puzzles": [{"kind": "nazo",
            "grid": ["RR...."], "steps": ["RR"], "goal": {"clear": "R"}, "attempt": ["3N"]}]})")
                                  .puzzles.at(0);
        QVERIFY(toJsonLine(linked).find("attempt") != std::string::npos);
        QVERIFY(ui::embeddedPuzzle(ui::pngOf({linked}, 200).toStdString())->find("attempt") == std::string::npos);
    }

    void theCommandGivesThePuzzleAndAStatus() {
        const Sandbox sandbox;
        const QString board = sandbox.write("board.png", QByteArray::fromStdString(bytesOf(smallBoard(), "png")));
        const Run plain = scanCommand({board, "--rules", "classic"});
        QCOMPARE(plain.output.trimmed(), kSmall);
        QCOMPARE(plain.status, 0);

        const Run cut = scanCommand({board, "--json", "--frame", "210,90,240,240", "--size", "3x3"});
        const QJsonObject object = QJsonDocument::fromJson(cut.output).object();
        QCOMPARE(cut.status, 1);
        QCOMPARE(object["board"].toArray(), QJsonArray({"r..", ".Bk", "Q.."}));
        QCOMPARE(object["frame"].toArray(), QJsonArray({210, 90, 240, 240}));
        QCOMPARE(object["doubtful"].toArray().size(), 9);

        const QString words =
            sandbox.write("words.png", QByteArray::fromStdString(bytesOf(smallBoard().copy(0, 0, 170, 480), "png")));
        for (const auto& [arguments, message] :
             std::vector<std::pair<QStringList, QString>>{{{words}, "no board"},
                                                          {{board, "--frame", "1,2,3"}, "after --frame"},
                                                          {{board, "--frame", "600,0,400,400"}, "outside the picture"},
                                                          {{board, "--size", "2x2"}, "from 3 to"},
                                                          {{board, "--kind", "maze"}, "trace"},
                                                          {{sandbox.write("text.png", kSmall)}, "expected a PNG"}}) {
            const Run run = scanCommand(arguments);
            QVERIFY2(run.status == 2 && run.output.isEmpty() && run.errors.contains(message), qPrintable(run.errors));
        }
    }
};

QTEST_MAIN(VisionTest)
#include "vision_test.moc"
