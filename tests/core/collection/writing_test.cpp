#include "core/cascade/field.h"
#include "core/chess/board.h"
#include "core/collection/jobs.h"
#include "core/common/files.h"
#include "core/maze/maze.h"
#include "tests/support/property.h"
#include "tests/support/round_trip.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QTest>

#include <rapidcheck.h>

using namespace pw;

namespace {

Cell anyCell(test::Draws& random, Size size) {
    return {random.between(1, size.rows), random.between(1, size.columns)};
}

AnyValue anyBoard(test::Draws& random) {
    const int side = random.pick(std::array{1, 2, 3, 8, 16});
    chess::Board board{.size = {random.below(2) == 0 ? side : random.between(1, 16), side},
                       .rules = static_cast<chess::Rules>(random.below(3))};
    for (int count = random.between(1, 6); count > 0; --count) {
        board.place({anyCell(random, board.size), static_cast<chess::PieceType>(random.below(6)),
                     static_cast<chess::Side>(random.below(2))});
    }
    return AnyValue::of(board);
}

AnyValue anyMaze(test::Draws& random) {
    const Size size{random.between(1, 5), random.between(1, 5)};
    maze::Maze maze{{size, 0}, maze::State{anyCell(random, size), random.pick(maze::kHeadings)}, anyCell(random, size)};
    for (int count = random.below(12); count > 0; --count) {
        maze.set({{anyCell(random, size), random.pick(maze::kHeadings)}, random.pick(maze::kTurns)}, true);
    }
    return AnyValue::of(maze);
}

AnyValue anyField(test::Draws& random) {
    const Size size = random.below(4) == 0 ? Size{13, 6} : Size{random.between(1, 4), random.between(1, 4)};
    const std::string_view letters = random.pick(std::array{"RGBYP#.", "RB", "KQN.", "12.", "A1B", "ABC"});
    cascade::Blocks blocks(size, cascade::kEmpty);
    for (int count = 3 * size.cells(); count > 0; --count) {
        blocks.set(anyCell(random, size), random.pick(letters));
    }
    return AnyValue::of(cascade::Field{.size = size, .rules = random.pick(cascade::allRules()), .blocks = blocks});
}

bool survives(const std::vector<Puzzle>& puzzles) {
    std::set<std::string> taken;
    const std::string fault = test::roundTripFault(puzzles, "", taken);
    if (!fault.empty()) {
        qWarning("%s", fault.c_str());
    }
    return fault.empty();
}

std::vector<std::string> samples() {
    std::vector<std::string> texts;
    for (const QFileInfo& seed : QDir(QFINDTESTDATA("fuzz/seeds/read")).entryInfoList(QDir::Files, QDir::Name)) {
        texts.push_back(readFile(seed.filePath().toStdString()));
    }
    return texts;
}

QString refusalOf(const char* text, const char* form, const ReadOptions& options = {}) {
    try {
        write(read(text, options).puzzles, form);
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace

class WritingTest : public QObject {
    Q_OBJECT

private slots:
    void everyWriterGivesBackWhatItTakes() {
        const std::vector<std::string> texts = samples();
        std::set<std::string> taken;
        for (const std::string& text : texts) {
            const Reading reading = read(text);
            QCOMPARE(test::roundTripFault(reading.puzzles, reading.form, taken), "");
        }
        for (const std::string& kind : kinds()) {
            for (const std::string& form : formatsOf(kind)) {
                const std::string writer = (kind + ' ').append(form);
                QVERIFY2(taken.contains(writer), ("no seed of the fuzzer tries " + writer).c_str());
            }
        }
        QVERIFY(test::holds(300, [&](test::Draws& random) {
            std::string text = random.pick(texts);
            for (int edits = random.between(1, 3); edits > 0; --edits) {
                text[random.below(static_cast<int>(text.size()))] = random.pick(text);
            }
            const Reading reading = read(text);
            RC_ASSERT(test::roundTripFault(reading.puzzles, reading.form, taken) == "");
        }));
    }

    void aBrokenWriterIsCaught() {
        const std::vector<Puzzle> puzzles = read("Mine\nQa1 nc3\n").puzzles;
        const auto isCaught = [&](const std::string& from, const std::string& to) {
            const auto broken = [&](std::span<const Puzzle> given, const std::string& form) {
                Writing writing = test::writeFile(given, form);
                if (form == "list" && from.empty()) {
                    throw Error("refused");
                }
                if (form == "list") {
                    writing.text.replace(writing.text.find(from), from.size(), to);
                }
                return writing;
            };
            std::set<std::string> taken;
            return !test::roundTripFault(puzzles, "list", taken, broken).empty();
        };
        QVERIFY(!isCaught("Qa1", "Qa1"));
        QVERIFY(isCaught("Qa1", "Qa2"));
        QVERIFY(isCaught("nc3", "Nc3"));
        QVERIFY(isCaught("Mine\n", ""));
        QVERIFY(isCaught("", ""));
    }

    void awkwardPositionsAndNamesAreReadBack() {
        QVERIFY(test::holds(300, [](test::Draws& random) {
            const int game = random.below(3);
            std::vector<Puzzle> puzzles(random.between(1, 3));
            for (Puzzle& puzzle : puzzles) {
                puzzle = {std::string(std::array{chess::kKind, maze::kKind, cascade::kKind}[game]),
                          std::array{anyBoard, anyMaze, anyField}[game](random),
                          random.pick(std::array{"", "Plain", "END", "12", "2 2", "Qe7", "a/b", "```", "{\"x\":",
                                                 "<b>\u00A0\"\n", "# no comment", "Test", "2K/R1P", "www.a.org/b"}),
                          random.pick(std::array{"", "", "A note", "K\n\n# two"})};
            }
            RC_ASSERT(survives(puzzles));
            // The form that generated puzzles are written in takes everything, and so does a diagram.
            RC_ASSERT(!write(puzzles, game == 0 ? "diagram" : formatsOf(puzzles[0].kind).front()).text.empty());
        }));
    }

    void anEmptyFieldIsWrittenAsEveryLink() {
        for (const char* kind : {"cascade", "nazo"}) {
            const std::vector<Puzzle> empty = read("https://www.puyop.com/s/0", {kind}).puzzles;
            for (const char* form : {"ishikawa", "puyop"}) {
                QCOMPARE(test::faultIn(write(empty, form), empty), "");
            }
        }
    }

    void digitsAndNotesThatLookLikeOtherPuzzlesAreWritten() {
        const std::vector<Puzzle> grids = read("2\n\nA title\n244\n", {"cascade"}).puzzles;
        QCOMPARE(grids.size(), 2);
        QCOMPARE(test::faultIn(write(grids, "grid"), grids), "");
        std::vector<Puzzle> boards = read("Ra1\n").puzzles;
        boards.at(0).notes = "2K/R1P";
        QCOMPARE(test::faultIn(write(boards, "list", {}), boards), "");
    }

    void lossesAreListed() {
        std::vector<Puzzle> puzzles =
            read(test::kCascade, {.values = {{"rules", "line3"}, {"hidden-rows", "1"}}}).puzzles;
        puzzles[0].notes = "Mine";
        QCOMPARE(write(puzzles, "grid").losses, (std::vector<std::string>{"rules", "hidden rows", "notes"}));
        QVERIFY(write(puzzles, kNativeFormat).losses.empty());
        QVERIFY(write(read(test::kMaze).puzzles, "contest").losses.empty());
    }

    void aFileKeepsColoursNamesAndNotes() {
        const std::string text = "# start here\nFirst\nrn1/RNB b\n";
        const std::vector<Puzzle> puzzles = read(text).puzzles;
        QCOMPARE(write(puzzles, "fen", {}).text, text);
        QVERIFY(write(puzzles, "fen", {}).losses.empty());
        QCOMPARE(write(puzzles, "fen").text, "rn1/RNB b\n");
        QCOMPARE(write(puzzles, "fen").losses, (std::vector<std::string>{"names", "notes"}));
        QCOMPARE(write(puzzles, "diagram", {}).losses, std::vector<std::string>{"the side to move"});
        QCOMPARE(write(read("# note\nName\nk1/1Q\n").puzzles, "contest", {}).text, "2 2\nQ A2\nk B1\n");
    }

    void aLinkThatItsSiteRefusesDrawsAWarning() {
        QCOMPARE(write(read("RG\nRG\n").puzzles, "puyonexus").warnings.size(), 1U);
        QVERIFY(write(read("puyop.com/s/99g").puzzles, "puyonexus").warnings.empty());
    }

    void versionThreeOpensWholeAndIsWrittenOnlyWhenNeeded() {
        const std::string file = readFile(QFINDTESTDATA("data/version-3.puzzle").toStdString());
        const Reading reading = read(file);
        QVERIFY(reading.problems.empty() && reading.warnings.empty());
        QCOMPARE(reading.credits.introduction, "Take a pencil.\nLook at the back only when you must.");
        QCOMPARE(reading.credits.textOf(reading.puzzles[1].chapter), "Work back from the goal.");
        QCOMPARE(write(reading.puzzles, kNativeFormat, reading.credits).text, file);
        QCOMPARE(nlohmann::json::parse(write(reading.puzzles, kNativeFormat, {"Title"}).text)["version"].get<int>(), 2);
        const std::vector<std::string> losses = write({reading.puzzles.data(), 1}, "fen", reading.credits).losses;
        QVERIFY(std::ranges::count(losses, "the introduction") == 1 && losses.back() == "the chapters' texts");
        QCOMPARE(
            read(R"({"format": "puzzle-workbench", "version": 3, "chapters": ["A"], "puzzles": []})").problems.size(),
            1U);
    }

    void linksOfTwoGamesHaveNoFormToBeSavedIn() {
        const Reading reading = read(
            "https://ishikawapuyo.net/simu/pe.html?g0099g\nhttps://ishikawapuyo.net/simu/pn.html?g0099g_o1__u03\n");
        QCOMPARE(reading.puzzles.size(), 2U);
        QCOMPARE(reading.form, "");
    }

    void aGradedSetGrowsWhereItIsFreeTo() {
        const auto sizesOf = [](const std::string& kind, OptionValues values, const char* form) {
            values.set("difficulty", "graded");
            std::vector<std::ptrdiff_t> sizes;
            for (const Puzzle& puzzle : generate({kind, values, 4})) {
                const nlohmann::json json = nlohmann::json::parse(toJsonLine(puzzle))[form];
                sizes.push_back(kind == "maze" ? json[0].get<int>()
                                               : std::ranges::count_if(json.dump(), [](char letter) {
                                                     return letter >= 'A' && letter <= 'Z';
                                                 }));
            }
            return sizes;
        };
        using Sizes = std::vector<std::ptrdiff_t>;
        QCOMPARE(sizesOf("chess", {{"size", "4x4"}}, "board"), (Sizes{4, 5, 7, 8}));
        QCOMPARE(sizesOf("chess", {{"size", "4x4"}, {"pieces", "6"}}, "board"), (Sizes{6, 6, 6, 6}));
        QCOMPARE(sizesOf("chess", {{"size", "4x4"}, {"piece-set", "QRRBBNN"}}, "board"), (Sizes{4, 5, 7, 6}));
        QCOMPARE(sizesOf("maze", {}, "size"), (Sizes{4, 5, 6, 7}));
    }

    void versionTwoOpensWholeAndIsWrittenOnlyWhenNeeded() {
        const Reading reading = read(readFile(QFINDTESTDATA("data/version-2.puzzle").toStdString()));
        QVERIFY(reading.problems.empty() && reading.warnings.empty());
        QCOMPARE(reading.credits, (Credits{"Small \"book\"", "Puzzle Workbench"}));
        QCOMPARE(reading.puzzles[1].chapter, "Café");
        QVERIFY(survives(reading.puzzles));
        const std::span<const Puzzle> chapter(&reading.puzzles[0], 1);
        const std::span<const Puzzle> plain(&reading.puzzles[2], 1);
        const auto isVersionTwo = [](const Writing& writing) {
            return nlohmann::json::parse(writing.text)["version"] == 2;
        };
        QVERIFY(!isVersionTwo(write(plain, kNativeFormat)));
        QVERIFY(isVersionTwo(write(chapter, kNativeFormat)));
        QVERIFY(isVersionTwo(write(plain, kNativeFormat, {.author = "Me"})));
        QCOMPARE(read(write(plain, kNativeFormat, reading.credits).text).credits, reading.credits);
        QCOMPARE(write(chapter, "fen", reading.credits).losses,
                 (std::vector<std::string>{"chapters", "the title", "the author"}));
    }

    void aFormRefusesWhatItCannotHold() {
        QVERIFY(refusalOf("K2/3\n", "contest").contains("square"));
        QVERIFY(refusalOf("Kq/2 b\n", "diagram", {.values = {{"rules", "melee"}}}).contains("Black is to move"));
        QVERIFY(refusalOf(test::kCascade, "puyonexus").contains("this grid has C"));
        QVERIFY(refusalOf(test::kMaze, "fen").contains("contest and puzzle"));
    }

    void versionOneStillOpensWhole() {
        const Reading reading = read(readFile(QFINDTESTDATA("data/version-1.puzzle").toStdString()));
        QVERIFY(reading.problems.empty() && reading.warnings.empty());
        const std::vector<Puzzle>& puzzles = reading.puzzles;
        QCOMPARE(puzzles.size(), 7U);
        QCOMPARE(puzzles[0].name, "Café ♞");
        QCOMPARE(puzzles[0].notes, "Two\nlines");
        QCOMPARE(puzzles[0].position.as<chess::Board>().at({1, 1})->capturesMade, 1);
        QCOMPARE(solve(puzzles[0]).text, "R: A1 -> A3\nK: B3 -> A3\n");
        QCOMPARE(solve(puzzles[1]).text, "Qb1xa1\n");
        QCOMPARE(missing(puzzles[2]), "the board has no pieces");
        QCOMPARE(solve(puzzles[3]).text, "Corner\n  (2,1) (1,1) (1,2)\n");
        QCOMPARE(maze::nameOf(puzzles[3].position.as<maze::Maze>().ties), "FRL");
        QCOMPARE(puzzles[3].position.as<maze::Maze>().size(), (Size{3, 4}));
        QCOMPARE(missing(puzzles[4]), "the maze has no entrance and no goal");
        QCOMPARE(solve(puzzles[5]).text, "1\n...\nB#.\n");
        QCOMPARE(puzzles[5].position.as<cascade::Field>().hidden(), 1);
        QCOMPARE(puzzles[6].position.as<cascade::Field>().palette(), "RGB");
        QVERIFY(survives(puzzles));
    }

    void theGradedExamplesAreUniqueAndInOrder() {
        for (const std::string& kind : kinds()) {
            const Reading reading =
                read(readFile(QT_TESTCASE_SOURCEDIR "/../resources/examples/" + kind + "-graded.puzzle"));
            QCOMPARE(reading.puzzles.size(), 20U);
            double previous = 0;
            for (const Puzzle& puzzle : reading.puzzles) {
                const Summary summary = analyze(puzzle).summary;
                QCOMPARE(summary.solutions.value_or(1), 1U);
                previous = puzzle.notes.starts_with("Lesson:") ? 0 : previous; // A new rule starts easy again.
                QVERIFY(summary.difficulty.value_or(summary.length) >= previous);
                previous = summary.difficulty.value_or(summary.length);
            }
        }
    }
};

QTEST_APPLESS_MAIN(WritingTest)
#include "writing_test.moc"
