#include "core/collection/collection.h"
#include "core/collection/command_line.h"
#include "core/collection/jobs.h"
#include "tests/core/collection/layouts.h"
#include "tests/support/round_trip.h"
#include "tests/support/samples.h"

#include <QStringEncoder>
#include <QTest>

using namespace pw;
using namespace pw::test;

namespace {

/// The answers, or the first problem.
QString outcomeOf(const QByteArray& bytes, const ReadOptions& options = {}) {
    const Reading reading = read(bytes.toStdString(), options);
    std::string text;
    for (const Puzzle& puzzle : reading.puzzles) {
        text += solve(puzzle).text;
    }
    return QString::fromStdString(reading.problems.empty() ? text : describe(reading.problems.front(), "in"));
}

/// See `test::row`.
QString summaryOf(const Reading& reading) {
    if (!reading.problems.empty()) {
        return QString("!%1:%2").arg(reading.problems.front().place.line).arg(reading.problems.front().place.column);
    }
    QStringList puzzles;
    const nlohmann::json file = nlohmann::json::parse(write(reading.puzzles, kNativeFormat).text);
    for (const nlohmann::json& puzzle : file["puzzles"]) {
        auto rows = puzzle.value("board", puzzle.value("grid", std::vector<std::string>()));
        std::string text = !rows.empty() ? "" : puzzle["kind"] == "maze" ? "maze" : "size";
        const bool tall = rows.size() >= 8;
        for (const std::string& cells : rows) {
            if (tall && text.size() <= 1 && cells.find_first_not_of('.') == std::string::npos) {
                text = "^";
            } else {
                text.append(text.empty() || text == "^" ? "" : "/").append(cells);
            }
        }
        text += puzzle.value("to_move", "") == "black" ? " b" : "";
        if (puzzle.contains("name")) {
            text.append(" <").append(puzzle.value("name", "")).append(">");
        }
        if (puzzle.contains("notes")) {
            text.append(" {").append(puzzle.value("notes", "")).append("}");
        }
        puzzles << QString::fromStdString(text);
    }
    return (reading.warnings.empty() ? "" : "?") + puzzles.join(" + ");
}

QStringList namesIn(const char* text) {
    QStringList names;
    for (const Puzzle& puzzle : read(text).puzzles) {
        names << QString::fromStdString(puzzle.name);
    }
    return names;
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormIsToldApart_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("answer");
        QTest::newRow("contest") << kChess << kChessAnswer;
        QTest::newRow("no solution") << kLostChess << "No solution\n";
        QTest::newRow("fen") << "2K/R1P\n" << "Ra1xc1\nRc1xc2\n";
        QTest::newRow("fen of one row") << "R1K/\n" << "Ra1xc1\n";
        QTest::newRow("list") << "['Rh1', 'h8']\n" << "Rh1xh8\n";
        QTest::newRow("diagram") << "- - K\nR - P\n" << "Ra1xc1\nRc1xc2\n";
        QTest::newRow("sized diagram") << "2 3\n..K\nR.P\n" << "Ra1xc1\nRc1xc2\n";
        QTest::newRow("glyphs") << "..♚\n♖.♟\uFE0E\n" << "Ra1xc1\nRc1xc2\n";
        QTest::newRow("maze") << kMaze << kMazeAnswer;
        QTest::newRow("maze with no way")
            << QString(kMaze).replace("3 1 N", "3 3 N") << "SAMPLE\n  No Solution Possible\n";
        QTest::newRow("sizes") << "1\n1 4\n" << "1\nAAAA\n";
        QTest::newRow("grid") << kCascade << kCascadeAnswer;
        QTest::newRow("grid of digits") << "1 1 2\n1 1 2\n" << "1\n..2\n..2\n";
        QTest::newRow("answers") << "1\nAAAA\n0\nRB\nBR\n" << "1\n....\n0\nRB\nBR\n";
        QTest::newRow("nexus") << "puyonexus.com/chainsim/?w=2&h=3&hr=0&chain=714444\n" << "1\n..\n..\nG.\n";
        QTest::newRow("puyop") << "puyop.com/s/99g\n" << "1\n" + QString("......\n").repeated(12) + "....G.\n";
    }

    void everyFormIsToldApart() {
        QFETCH(QString, text);
        QFETCH(QString, answer);
        const auto changed = [&](const char* from, const QString& to) {
            return QString(text).replace(from, to).toUtf8();
        };
        QList<QByteArray> variants{text.toUtf8(),
                                   changed("\n", "\r\n"),
                                   changed("\n", "\r"),
                                   changed("\n", "\n\n"),
                                   changed("\n", " \n  "),
                                   changed(" ", "\t"),
                                   changed(" ", "\u00A0 "),
                                   changed(" ", ";"),
                                   "\xEF\xBB\xBF" + text.trimmed().toUtf8(),
                                   "\n```text\n" + text.toUtf8() + "```\n,,,\n"};
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            variants << QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
        }
        for (const QByteArray& variant : std::as_const(variants)) {
            const QString outcome = outcomeOf(variant, {.values = {{"colors", "1"}}});
            QVERIFY2(outcome == answer, (variant + " gave " + outcome.toUtf8()).constData());
        }
    }

    void mistakesAreNamedWithTheirPlace_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& text, const char* message) {
            QTest::newRow(name) << text << message;
        };
        row("piece", "2 2\nK A1\n  Z B2\n", "in:3:3: expected a piece (K, Q, R, B, N or P), but found \"Z\"");
        row("square", "2 1\nK C1\n", "in:2:3: expected a square from A1 to B2, but found \"C1\"");
        row("taken", "Ka1 Qa1\n", "in:1:5: \"Qa1\" is a square that already has a piece");
        row("rank", "K2/2\n", "in:1:4: expected a rank of 3 squares");
        row("characters, not bytes", "♔ ♕ x\n. . .\n♖ . .\n", "in:1:5:");
        row("65 pieces", QByteArray("QQQQQQQQQQQQQ\n").repeated(5), "in:5:13: expected at most 64 pieces");
        row("sign", "M\n1 1 S 2 2\n2 1 SX *\n0\n", "in:3:5: expected a sign");
        row("bare heading", "M\n1 1 S 2 2\n2 1 SL N *\n0\n", "in:3:8: expected a sign:");
        row("bare turn", "M\n1 1 S 2 2\n2 1 SL LF *\n0\n", "in:3:8: expected a sign:");
        row("joined signs", "M\n1 1 S 2 2\n2 1 WR SLNF *\n0\n", "in:3:8: expected a sign:");
        row("starred heading", "M\n1 1 S 2 2\n2 1 S*\n0\n", "in:3:5: expected a sign:");
        row("after the star", "M\n1 1 S 2 2\n2 1 SL*2\n0\n", "in:3:5: expected a sign:");
        row("no star", "M\n1 1 S 2 2\n2 1 SL\n0\n", "in:3:7: expected a sign or \"*\", but the line ends");
        row("no end", "M\n1 1 S 2 2\n2 1 SL *\n", "in:4:1: expected an intersection's signs, or the 0");
        row("no name", "1 1 S 2 2\n2 1 SL *\n0\n", "in:1:1: expected the maze's name");
        row("negative size", "1\n4 -2\n", "in:2:3: expected a number of columns from 1 to 1000");
        row("wrong size", "3 3\nAAB\nABB\n", "in:1:1: expected the size of the grid below, which is 2×3");
        row("prose", "Dear reader, hello\n", "in:1:1: there is no puzzle in this text");
        row("too tall", QByteArray("AB\n").repeated(5000), "in:1001:1: expected at most 1000 rows");
        row("cell code", "/chainsim/?chain=402\n", "in:1:20: expected the cell code");
        row("ambiguous", "RB\nBR\n", "in:1:1: the grid that starts with \"RB\" could be chess or cascade");
        row("binary", QByteArray("AB\nA\x01"), "in:2:2: expected text");
        row("too many", QByteArray("K/\n").repeated(kMaxPuzzles + 1), "in:100001:1: a file may hold at most 100,000");
        row("newer", "{\"format\": \"puzzle-workbench\", \"puzzles\": [{\"kind\": \"go\"}],\n \"version\": 4}",
            "in:2:2: this file is of version 4");
        row("no puzzle", "{\"format\": \"puzzle-workbench\",\n\"puzzles\": [2\n",
            "in:2:14: expected a puzzle in braces");
        row("older link", "24ik.github.io/pon2/?field=t_b..&steps=rb\n", "in:1:28: this is one of pon2's older links");
        row("not Unicode", "One\nCaf\xE9\n2K/R1P\n", "in:2:4: the text is not UTF-8");
        row("field",
            "{\"format\": \"puzzle-workbench\", \"version\": 1, \"puzzles\": [\n{\"kind\": \"maze\", \"size\": [0, "
            "1]}]}",
            "in:2:18: expected a list of 2");
    }

    void mistakesAreNamedWithTheirPlace() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        QCOMPARE(outcomeOf(text).left(message.size()), message);
    }

    void goodPuzzlesSurviveBadOnes_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("contest") << QString(kChess) + "3 2\nK A1\n" + kLostChess;
        QTest::newRow("fen") << "K1/2\nK1/3\nQ1/2\n";
        QTest::newRow("maze") << QString(kMaze) + "Bad\n1 1 S 2 2\n2 1 SL *\n" + kMaze;
        QTest::newRow("sizes") << "3\n2 2\n0 2\n3 3\n";
        QTest::newRow("grids") << "AB\nBA\n\nAB\nA\n\nCD\nDC\n";
    }

    void goodPuzzlesSurviveBadOnes() {
        QFETCH(QString, text);
        const Reading reading = read(text.toStdString());
        QCOMPARE(reading.puzzles.size(), 2U);
        QCOMPARE(reading.problems.size(), 1U);
        QVERIFY(!reading.problems.front().excerpt.empty());
    }

    void aNumberedGridIsReadAfterWords() {
        const Reading reading = read("Dear reader\nhello there\nkind regards\n\n\nFirst board\n"
                                     "6 K...\n5 ....\n4 ....\n3 .N..\n2 ....\n1 ...Q\n");
        QCOMPARE(reading.problems.size(), 0U);
        QCOMPARE(reading.puzzles.at(0).name, "First board");
    }

    void layoutsAreReadRightly_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("outcome");
        for (const auto add : {addSheets, addArrays, addFrames, addComments, addPosts, addLists, addLinks, addPacks,
                               addProse, addTitles}) {
            add();
        }
    }

    void layoutsAreReadRightly() {
        QFETCH(QString, text);
        QFETCH(QString, outcome);
        QCOMPARE(summaryOf(read(text.toStdString())), outcome);
    }

    void nothingIsDroppedInSilence_data() { layoutsAreReadRightly_data(); }

    void nothingIsDroppedInSilence() {
        QFETCH(QString, text);
        const std::string bytes = text.toStdString();
        const bool sound = read(bytes).problems.empty();
        for (std::size_t at = 0; sound && at <= bytes.size(); ++at) {
            const bool lineStart = at == 0 || bytes[at - 1] == '\n';
            if (lineStart || bytes[at] == '\n' || at % 3 == 0) {
                QVERIFY2(accountsForWordAt(bytes, at), ("a word is dropped at byte " + std::to_string(at)).c_str());
            }
            // In a page, a line break does not end a cell.
            if (lineStart && !isHtml(bytes)) {
                const Reading reading = read(std::string(bytes).insert(at, "2Q/N1B\n"));
                const QString summary = summaryOf(reading);
                const bool inQuotedField = std::ranges::count(bytes.substr(0, at), '"') % 2 == 1;
                QVERIFY2(summary.startsWith('!') || summary.contains("..Q/N.B") || summary.contains("maze <2Q") ||
                             (inQuotedField && summary.contains("2Q/N1B")),
                         qPrintable("a puzzle is hidden in " + summary));
            }
        }
    }

    void whatSavingWouldEraseIsListed() {
        using Texts = std::vector<std::string>;
        QCOMPARE(read("# note\nName\n2K/R1P b\n").lostOnSave, Texts());
        QCOMPARE(read("2K/R1P w - - 0 1\n").lostOnSave, Texts{"FEN's later fields"});
        QCOMPARE(read("name,fen\nA,2K/R1P\n").lostOnSave.back(), "the header line \"name,fen\"");
        QCOMPARE(read("name,fen\nA,2K/R1P\n").form, "");
        QCOMPARE(read("2|.|K|\n1|R|.|\n").lostOnSave, Texts{"the frame and coordinates"});
        QCOMPARE(read("2K/R1P\nQa1 Nc3\n").form, "");
    }

    void tooManyCellsAreRefused() {
        for (const char* puzzle : {"puyonexus.com/chainsim/?w=1000&h=999&chain=4\n", "Far\n1 1 E 1000 1000\n0\n"}) {
            QCOMPARE(read(QByteArray(puzzle).repeated(300).toStdString()).puzzles.size(), 300U);
            const Reading reading = read(QByteArray(puzzle).repeated(301).toStdString());
            QVERIFY(reading.puzzles.empty() && reading.problems.at(0).message.find("300 million") != std::string::npos);
        }
    }

    void aTitleGoesToTheBoardThatItTouches() {
        QCOMPARE(namesIn("K.\n.Q\nFirst\n\nN.\n.Q\nSecond\n"), QStringList({"First", "Second"}));
        QCOMPARE(namesIn("K.\n.Q\n\nSecond\n\nN.\n.Q\n"), QStringList({"", "Second"}));
        QCOMPARE(namesIn("First\nK.\n.Q\nSecond\nN.\n.Q\n"), QStringList({"First", "Second"}));
        QCOMPARE(namesIn("Ｍ１\n１ 1 S 2 1\n0\n"), QStringList{"Ｍ１"});
    }

    void otherEncodingsAreNamedAndNeverGuessed() {
        const std::string bytes = "\x92\xA9\n2K/R1P\n";
        QVERIFY(describeWithFlag(read(bytes).problems.at(0), "in").find("--encoding NAME") != std::string::npos);
        QCOMPARE(read(bytes, {.encoding = "shift_jis"}).puzzles.at(0).name, "朝");
        QCOMPARE(read(bytes, {.encoding = "windows-1252"}).puzzles.at(0).name, "’©");
        QVERIFY_THROWS_EXCEPTION(Error, read(bytes, {.encoding = "no-such"}));
    }

    void sixteenSquaresOnALineAreAQuestion() {
        QVERIFY(outcomeOf("K..Q............\n", {"chess"}).contains("4×4"));
        QCOMPARE(outcomeOf("1 16\nK.R.............\n", {"chess"}), "Rc1xa1\n");
    }

    void kindAndRulesSettleABareGrid() {
        QCOMPARE(outcomeOf("RB\nRB\n", {"cascade", {{"rules", "group2"}}}), "1\n..\n..\n");
        QCOMPARE(outcomeOf("R.\nR.\n", {.values = {{"rules", "classic"}}}), "Ra1xa2\n");
        QCOMPARE(outcomeOf("A1\nB2\n", {"cascade"}), "0\nA1\nB2\n");
        QVERIFY_THROWS_EXCEPTION(Error, requireFit(read(kMaze).puzzles, {.values = {{"rules", "solo"}}}));
    }

    void longTextsAreReadOrRefused_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("puzzles");
        QTest::addColumn<int>("problems");
        // Each is long enough that a reader which went back over it for every part would take minutes.
        const auto row = [](const char* before, const char* part, int count, const char* after, int puzzles,
                            int problems) {
            QTest::addRow("%s", (QByteArray(before).left(20) + part).toPercentEncoding(" ").constData())
                << before + QByteArray(part).repeated(count) + after << puzzles << problems;
        };
        const char* logLine = "2026-01-01 10:00:00 status installed package\n";
        row("", logLine, 50'000, "", 0, 1);
        row("K.\n.Q\n\n", logLine, 20'000, "\nTitle\n2K/R1P\n", 2, 0);
        row("", "word\n", 100'000, "", 0, 1);
        row("", "[a] b c\nf(x, y);\n", 30'000, "", 0, 1);
        row("<p>", "<div>", 300'000, "2K/R1P</p>", 1, 0);
        row("[[a]]\nb = 'c'\n", "a.", 300'000, "a = 1\n", 0, 1);
        row("[", "{\"a\":", 300'000, "", 0, 1);
        row("", "[A \"b\"] ", 100'000, "[FEN \"2K/R1P\"]", 1, 0);
        row(QByteArray(300'000, '[').constData(), "Q a//", 60'000, "", 0, 1);
        row("", "a<", 300'000, "", 0, 1);
        row("", "a.bc/é", 200'000, "", 0, 1);
        row("", "é", 300'000, "://", 0, 1);
        row("", "``` ", 500'000, "\n2K/R1P\n", 1, 0);
        row("x = [", "'", 600'000, "]", 0, 1);
        row("x = [[", "#a ", 1'000'000, "", 0, 1);
        row("name,fen\nA,2K/R1P\n\"", "\"\"", 3'000'000, "\",2K/R1P\n", 2, 0);
        row("name,fen\nA,2K/R1P\n", "http://a.bc/d ", 50'000, "2K/R1P\n", 2, 0);
        row("{\"unknown\": [", "{},", 1'000'000, "{}]}", 0, 1);
    }

    void longTextsAreReadOrRefused() {
        QFETCH(QByteArray, text);
        const Reading reading = read(text.toStdString());
        QTEST(static_cast<int>(reading.puzzles.size()), "puzzles");
        QTEST(static_cast<int>(reading.problems.size()), "problems");
    }

    void eachProblemOfALongLineHasItsOwnExcerpt() {
        const Reading reading = read(QByteArray("2K/R1P é ").repeated(20).append("K2/2 ").repeated(3).toStdString());
        QCOMPARE(reading.problems.size(), 3U);
        for (const Problem& problem : reading.problems) {
            QCOMPARE(QString::fromStdString(problem.excerpt).mid(problem.excerptColumn - 4, 4), "K2/2");
        }
    }

    void onlyTheCommandLineNamesAFlag() {
        for (const Problem& problem : {read("RB\nBR\n").problems.at(0), read("puyop.com/s/99g_ab\n").problems.at(0)}) {
            QCOMPARE(describe(problem, "in").find("--"), std::string::npos);
            QVERIFY(describeWithFlag(problem, "in").ends_with("--kind " + problem.kinds.at(1)));
        }
        const Problem plain = read("K2/2\n").problems.at(0);
        QCOMPARE(describeWithFlag(plain, "in"), describe(plain, "in"));
    }

    void readingCanBeStopped() {
        QVERIFY_THROWS_EXCEPTION(Interrupted, read(kChess, {}, Control().within(Control::Seconds(0))));
    }
};

QTEST_APPLESS_MAIN(ReadingTest)
#include "reading_test.moc"
