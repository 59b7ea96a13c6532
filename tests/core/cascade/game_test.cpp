// Cascades as the collection sees them.
#include "core/collection/collection.h"
#include "core/collection/duplicates.h"
#include "core/collection/jobs.h"
#include "tests/support/samples.h"

#include <QTest>

#include <nlohmann/json.hpp>

using namespace pw;

namespace {

std::vector<Puzzle> gridsIn(const char* text, const char* rules) {
    return read(text, {.values = {{"rules", rules}}}).puzzles;
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void puyosLetterForGarbageIsNoColourAmongDuplicates() {
        const char* grids = "RO\nOO\n\nRG\nGG\n\nR#\n#O\n";
        QCOMPARE(originalsOf(gridsIn(grids, "puyo")), (std::vector<std::size_t>{0, 1, 0}));
        QCOMPARE(originalsOf(gridsIn(grids, "group4")), (std::vector<std::size_t>{0, 0, 2}));
    }

    void puyosLetterForGarbageIsGarbageInGridsAndAnswers() {
        const std::vector<Puzzle> puzzles = gridsIn("G.\nRO\n", "puyo");
        QCOMPARE(write(puzzles, "grid").text, "G.\nR#\n");
        std::vector<CheckResult> checkResults;
        check(puzzles, "0\nG.\nRO\n", [&](std::size_t, const CheckResult& result) { checkResults.push_back(result); });
        QVERIFY(checkResults.at(0).grade == Grade::Accepted && !checkResults.at(0).exactFormat);
    }

    void theStoredFieldsThatProgressIsFiledUnderKeepTheLetter() {
        QCOMPARE(toJsonLine(gridsIn("G.\nRO\n", "puyo").at(0)),
                 R"({"kind":"cascade","name":"","notes":"","rules":"puyo","grid":["G.","RO"]})"
                 "\n");
    }

    void aStoppedReplayTellsNothingOfItsChain() {
        const Puzzle puzzle = read(test::kCascade).puzzles.at(0);
        const Control stopped = Control().within(Control::Seconds(0));
        const Analysis analysis = analyze(puzzle, {}, stopped);
        QVERIFY(analysis.summary.status == Status::Stopped && !analysis.summary.exact);
        QVERIFY(analysis.facts.empty() && analysis.lines.empty());
        for (const std::string& line : {toJsonLine(puzzle, analysis), toJsonLine(puzzle, solve(puzzle, {}, stopped))}) {
            const nlohmann::json object = nlohmann::json::parse(line);
            for (const char* field : {"steps", "cleared", "final", "score"}) {
                QVERIFY2(object.at(field).is_null(), field);
            }
        }
    }

    void aStoppedSearchForATriggerIsNotExact() {
        const Puzzle resting = gridsIn("..\n..\nA.\nAA\n", "group4").at(0);
        QVERIFY(analyze(resting).summary.exact);
        QVERIFY(!analyze(resting, {}, Control().within(Control::Seconds(0))).summary.exact);
    }
};

QTEST_APPLESS_MAIN(GameTest)
#include "game_test.moc"
