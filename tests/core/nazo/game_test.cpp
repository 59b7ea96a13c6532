#include "core/blocks/score.h"
#include "core/cascade/field.h"
#include "core/collection/collection.h"
#include "core/collection/conversion.h"
#include "core/collection/designing.h"
#include "core/collection/jobs.h"
#include "core/common/files.h"
#include "core/nazo/making/edits.h"
#include "core/nazo/solver.h"
#include "tests/support/any_nazo.h"
#include "tests/support/plain_nazo.h"
#include "tests/support/property.h"

#include <QTest>

#include <rapidcheck.h>

#include <set>

using namespace pw;
using namespace pw::nazo;
using namespace pw::test;

namespace {

using Rows = std::vector<std::string>;

constexpr const char* kIshikawa = "https://ishikawapuyo.net/simu/pn.html?";
constexpr const char* kPon2 = "https://24ik.github.io/pon2/stable/studio/?field=";

Puzzle puzzleOf(const Nazo& nazo) {
    return {std::string(kKind), AnyValue::of(nazo)};
}

Line lineOf(const QString& names) {
    Line line;
    for (const QString& name : names.split(' ', Qt::SkipEmptyParts)) {
        line.push_back(placementFrom(name.toStdString()).value());
    }
    return line;
}

/// The greens go beside the low green, and then a red beside the reds lets the high one fall to them.
Nazo stairs(std::string_view goal = "chain=2") {
    return {fieldFrom({"G.....", "R.....", "R.....", "RG...."}), {Pair{'G', 'G'}, Pair{'R', 'B'}}, goalFrom(goal)};
}

CheckResult verdictOn(const Nazo& nazo, const std::string& answer) {
    CheckResult result;
    check(std::array{puzzleOf(nazo)}, answer, [&](std::size_t, const CheckResult& given) { result = given; }, {});
    return result;
}

/// Every puzzle that differs in one block of a pair, or in one cell that has a block or is just above the top one. Of
/// two pairs, also each alone and the other order.
std::vector<Nazo> neighboursOf(const Nazo& nazo) {
    std::vector<Nazo> all;
    for (const Block block : std::string(".RGBYP#H")) {
        for (const Cell cell : kCells) {
            const int height = nazo.field.height(cell.column);
            if (block == kEmpty ? cell.row == height : nazo.field.at(cell) != kEmpty || cell.row == height + 1) {
                all.emplace_back(nazo).field.set(cell, block);
            }
        }
        for (std::size_t step = 0; step < nazo.steps.size() && isColor(block); ++step) {
            if (std::holds_alternative<Pair>(nazo.steps[step])) {
                std::get<Pair>(all.emplace_back(nazo).steps[step]).axis = block;
                std::get<Pair>(all.emplace_back(nazo).steps[step]).child = block;
            }
        }
    }
    if (nazo.pairs().size() == 2) {
        for (std::size_t step = 0; step < nazo.steps.size(); ++step) {
            if (std::holds_alternative<Pair>(nazo.steps[step])) {
                std::vector<Step>& steps = all.emplace_back(nazo).steps;
                steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(step));
            }
        }
        const std::vector<Pair> own = nazo.pairs();
        if (Pair{own[0].child, own[0].axis} != own[1]) {
            for (auto next = own.rbegin(); Step & step : all.emplace_back(nazo).steps) {
                step = std::holds_alternative<Pair>(step) ? Step(*next++) : step;
            }
        }
    }
    std::erase(all, nazo);
    return all;
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void reachesPastTallColumns() {
        const auto reach = [](Heights heights) { return std::pair(reachOf(heights).first, reachOf(heights).last); };
        QCOMPARE(reach({0, 12, 0, 0, 12, 0}), std::pair(3, 4));
        QCOMPARE(reach({0, 12, 0, 11, 12, 13}), std::pair(1, 5));
        QCOMPARE(reach({0, 12, 0, 13, 0, 0}), std::pair(1, 3));
        QVERIFY(allows({0, 12, 11, 0, 0, 0}, {2, Turn::Up}) && !allows({0, 12, 11, 0, 0, 0}, {2, Turn::Down}));
    }

    void tellsAllThatAStepDoes() {
        const Nazo nazo{fieldFrom({"G.....", "RH....", "RRGG.."}), {Pair{'R', 'G'}}, goalFrom("clear=all")};
        const Outcome split = play(nazo, startOf(nazo), {4, Turn::Right});
        QVERIFY(split.landings[0].cell == Cell(2, 4) && split.landings[1].cell == Cell(1, 5) && split.links.empty());

        const Nazo two{fieldFrom({"G.....", "G.....", "R.....", "RHH...", "RGG..."}), {Pair{'R', 'B'}}, nazo.goal};
        const Outcome chain = play(two, startOf(two), {2, Turn::Right});
        QCOMPARE(chain.links.size(), 2U);
        QVERIFY(chain.links[0].clearedGarbage == std::vector{Cell(2, 2)} && chain.links[0].cracked.empty());
        QVERIFY(chain.links[0].falls.size() == 2 && chain.links[0].falls[0].toRow == 1);
        QVERIFY(chain.links[1].cracked == std::vector{Cell(2, 3)});
        QVERIFY(chain.score() == 40 + 320 && chain.score() / blocks::kPointsPerGarbage == 5 && !chain.allClear());
        QVERIFY(rowsOf(chain.after.field) == Rows({"..B...", "..#..."}));
    }

    void landsOnBlocksInMidAirBeforeTheyFall() {
        Nazo nazo{.steps = {Pair{'R', 'G'}}, .goal = goalFrom("clear=G")};
        nazo.field.set({12, 3}, 'B');
        const Outcome outcome = play(nazo, startOf(nazo), {3, Turn::Up});
        QVERIFY(!outcome.landings[0].lost() && outcome.landings[1].lost() && outcome.settling.size() == 2);
        QVERIFY(rowsOf(outcome.after.field) == Rows({"..R...", "..B..."}) && outcome.after.status == GameStatus::Won);
    }

    void wordsGoalsAndMisses_data() {
        QTest::addColumn<QString>("goal");
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<QString>("miss");
        const auto row = [](const char* goal, const char* sentence, const char* miss) {
            QTest::newRow(goal) << goal << sentence << miss;
        };
        row("chain=8", "Make an 8-chain", "that was a 2-chain; the goal is 8");
        row("chain=2+,clear=B", "Make a chain of 2 or more and clear all blue blocks",
            "that was a 2-chain, but 1 blue block is left");
        row("clear=all", "Clear all blocks", "1 block is left");
        row("colors=2+", "Clear at least 2 colours at once", "1 colour vanished at once; the goal is 2 or more");
        row("count=5,color=R", "Clear exactly 5 red blocks at once", "4 red blocks vanished at once; the goal is 5");
        row("connection=4,color=Y", "Clear a group of exactly 4 yellow blocks",
            "no yellow group vanished; the goal is to clear a group of exactly 4 yellow blocks");
        row("total_count=9", "Clear exactly 9 blocks in total", "8 blocks vanished in total; the goal is 9");
    }

    void wordsGoalsAndMisses() {
        QFETCH(QString, goal);
        const Nazo nazo = stairs(goal.toStdString());
        QCOMPARE(toText(nazo.goal), goal.toStdString());
        QTEST(QString::fromStdString(sentenceOf(nazo.goal)), "sentence");
        QTEST(QString::fromStdString(whyMissed(nazo, run(nazo, lineOf("3N 23")))), "miss");
    }

    void refusesBadGoals() {
        for (const char* goal :
             {"", "chain", "chain=-1", "chains=3", "chain=3,color=R", "clear=X", "chain=2,count=4"}) {
            QVERIFY_THROWS_EXCEPTION(Error, goalFrom(goal));
        }
    }

    void readsEachLink() {
        Nazo expected{
            fieldFrom({"RG...#"}), {Pair{'R', 'B'}, Pair{'G', 'G'}}, goalFrom("count=6+,color=G"), lineOf("43")};
        const auto readOne = [](const std::string& link) {
            return read(link, {.kind = "nazo"}).puzzles.at(0).position.as<Nazo>();
        };
        QVERIFY(readOne(kIshikawa + std::string("a06_oGe1__H26")) == expected);
        QVERIFY(readOne(std::string("See (") + kIshikawa + "~120006_oGe1__H260).") == expected);
        QVERIFY(readOne(kPon2 + std::string("0_rg...o&mode=1&steps=rb43gg&goal=2_4_6_1_")) == expected);
        expected.goal = {};
        QVERIFY(readOne("https://www.puyop.com/s/a06_2C60") == expected);
    }

    void refusesByName_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("word");
        const auto row = [](const char* word, const QString& text) { QTest::newRow(word) << text << word; };
        const QString native =
            "{\"format\": \"puzzle-workbench\", \"version\": 2, \"puzzles\": [{\"kind\": \"nazo\", %1}]}";
        row("wall", kIshikawa + QString("7_o1__u01"));
        row("iron", kIshikawa + QString("~8_o1__u01"));
        row("cut short", kIshikawa + QString("1_o__u01"));
        row("kind of goal", kIshikawa + QString("1_o1__601"));
        row("six columns", kIshikawa + QString("1_om__u01"));
        row("64 steps", kIshikawa + ("1_" + QString("o1").repeated(65)));
        row("water", kPon2 + QString("3_r&steps=rb"));
        row("rotating rule", kPon2 + QString("1_r&steps=rb"));
        row("rotating step", kPon2 + QString("0_r&steps=rbR"));
        row("hard drop", kPon2 + QString("0_r&steps=h0_0_1_0_0_0h"));
        row("6 cells", native.arg("\"grid\": [\"RR\"]"));
        row("six counts", native.arg("\"grid\": [], \"steps\": [[1, 2]]"));
        row("ormore", native.arg("\"grid\": [], \"goal\": {\"kind\": \"chain\", \"number\": 1, \"ormore\": true}"));
    }

    void refusesByName() {
        QFETCH(QString, text);
        QFETCH(QString, word);
        const Reading reading = read(text.toStdString());
        QVERIFY(reading.puzzles.empty() && reading.problems.size() == 1 && reading.problems[0].place.line == 1);
        QVERIFY2(reading.problems[0].message.find(word.toStdString()) != std::string::npos,
                 reading.problems[0].message.c_str());
    }

    void readsBackWhatItWrites() {
        std::set<std::string> written;
        QVERIFY(holds(150, [&](Draws& random) {
            Nazo nazo = anyNazo(random, random.between(1, 5));
            nazo.goal = {static_cast<GoalKind>(random.below(7)), random.below(64), random.below(2) == 0,
                         static_cast<BlockClass>(random.below(8))};
            nazo.goal.clear =
                random.below(3) == 0 ? std::optional(static_cast<BlockClass>(random.below(8))) : std::nullopt;
            nazo.goal.kind = random.below(5) == 0 ? std::nullopt : nazo.goal.kind;
            nazo.goal = nazo.goal.normalized();
            nazo.attempt.assign(random.below(2), random.pick(placementsOf({}, {'R', 'G'})));
            for (const std::string& form : formatsOf(kKind)) {
                Nazo expected = nazo;
                expected.goal = form == "puyop" ? Goal() : nazo.goal;
                try {
                    const std::string text = write(std::array{puzzleOf(nazo)}, form).text;
                    RC_LOG() << text;
                    RC_ASSERT(read(text, {.kind = "nazo"}).puzzles.at(0).position.as<Nazo>() == expected);
                    written.insert(form);
                } catch (const Error&) {
                    RC_ASSERT(form == "puyop" || (form == "ishikawa" && nazo.goal.kind && nazo.goal.clear));
                }
            }
        }));
        QCOMPARE(written.size(), 4U);
    }

    void opensTheFrozenSample() {
        const Reading reading = read(readFile(QFINDTESTDATA("../../data/version-2-nazo.puzzle").toStdString()));
        QVERIFY(reading.puzzles.size() == 4 && reading.problems.empty() && reading.warnings.empty());
        const Nazo first{fieldFrom({"G.....", "RH....", "RRG.#P"}),
                         {Pair{'G', 'G'}, GarbageDrop{{0, 0, 0, 0, 1, 1}}, Pair{'R', 'G'}},
                         goalFrom("chain=2+,clear=R"),
                         lineOf("3N 1S")};
        QVERIFY(reading.puzzles[0].position.as<Nazo>() == first);
        QCOMPARE(toText(reading.puzzles[1].position.as<Nazo>().goal), "connection=5,color=Y");
        QCOMPARE(toText(reading.puzzles[2].position.as<Nazo>().goal), "clear=all");
        QVERIFY(reading.puzzles[3].position.as<Nazo>() == Nazo());
        QVERIFY(write(reading.puzzles, kNativeFormat).text.find("\"version\": 2") != std::string::npos);
    }

    void checksAnswers_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<bool>("exact");
        Nazo linked = stairs();
        linked.attempt = lineOf("3N 23");
        const auto linkTo = [](const Nazo& nazo) {
            return QString::fromStdString(write(std::array{puzzleOf(nazo)}, "pon2").text);
        };
        QTest::newRow("ours") << "GG 3N\nRB 23\n" << "it is a solution" << true;
        QTest::newRow("bare, turned over, and one too many") << "3s, 23, 6N" << "it is a solution" << false;
        QTest::newRow("link") << linkTo(linked) << "it is a solution" << false;
        linked.field.set({1, 6}, 'P');
        QTest::newRow("another link") << linkTo(linked) << "the link is to another puzzle" << false;
        QTest::newRow("miss") << "GG 6N\nRB 23\n" << "that was a 1-chain; the goal is 2" << true;
        QTest::newRow("short") << "GG 3N\n" << "the goal is not met, and 1 pair is still to be placed" << true;
        QTest::newRow("misnamed") << "GG 3N\nBR 23\n" << "pair 2 is RB, not BR" << false;
        QTest::newRow("denial") << "No solution\n" << "there is a solution, in 2 moves" << true;
    }

    void checksAnswers() {
        QFETCH(QString, answer);
        const CheckResult result = verdictOn(stairs(), answer.toStdString());
        QTEST(QString::fromStdString(result.reason), "reason");
        QTEST(result.exactFormat, "exact");
        QCOMPARE(result.grade == Grade::Accepted, result.reason == "it is a solution");
    }

    void namesAnIllegalPlacement() {
        Nazo walled = stairs();
        walled.field.set({12, 5}, kGarbage);
        const CheckResult result = verdictOn(walled, "\n6N\n23\n");
        QVERIFY(result.step == 1 && result.line == 2 && result.timeline.steps == 1);
        QCOMPARE(result.timeline.fault, "column 6 is out of reach");
    }

    void acceptsWhatSolvePrints() {
        QVERIFY(holds(20, [](Draws& random) {
            std::vector<Puzzle> puzzles;
            std::string answers;
            for (std::size_t index = 0; index < 5; ++index) {
                Nazo nazo = anyNazo(random, random.below(3));
                nazo.steps.resize(std::max<std::size_t>(nazo.steps.size(), 1), GarbageDrop());
                nazo.goal = goalFrom(random.pick(std::array{"chain=0", "chain=1+", "chain=2"}));
                puzzles.push_back(puzzleOf(nazo));
                answers += textWithSeparator(puzzles, index, solve(puzzles.back(), {}, {}));
            }
            RC_LOG() << answers;
            std::vector<CheckResult> checkResults;
            check(puzzles, answers, [&](std::size_t, const CheckResult& result) { checkResults.push_back(result); },
                  {});
            RC_ASSERT(std::ranges::count(checkResults, Grade::Accepted, &CheckResult::grade) == 5);
            RC_ASSERT(std::ranges::all_of(checkResults, &CheckResult::exactFormat));
        }));
    }

    void advisesFromAGameInProgress() {
        const Nazo nazo = stairs();
        QVERIFY(solveFrom(nazo, run(nazo, lineOf("6N")).end, {}).status == Status::Unsolvable);
        Line line = lineOf("3N");
        line.push_back(solveFrom(nazo, run(nazo, line).end, {}).line.at(0));
        QVERIFY(run(nazo, line).end.status == GameStatus::Won);
    }

    void showsWhereSolutionsPart() {
        const Nazo nazo{fieldFrom({"RRR..."}), {Pair{'R', 'R'}}, goalFrom("clear=all")};
        const Analysis analysis = analyze(puzzleOf(nazo), {}, {});
        QCOMPARE(analysis.measures.back(), "Solutions part at pair 1 (RR): 1N, 12, 2N, 23 or 4 others");
    }

    void suggestsWhatTryingEveryEditFinds() {
        std::size_t suggested = 0;
        QVERIFY(holds(40, [&](Draws& random) {
            Nazo nazo = anyNazo(random, random.below(6) == 0 ? 2 : 1);
            nazo.goal = goalFrom(random.pick(std::array{"chain=2", "count=5+", "clear=G"}));
            std::set<std::string> expected;
            for (const Nazo& other : neighboursOf(nazo)) {
                if (plainSolutions(other).size() == 1) {
                    expected.insert(describe(other));
                }
            }
            const SuggestOptions options{.count = 1000};
            SuggestionList list(options);
            const Suggestions found = list.finish(suggestEdits(nazo, list, Control().withThreads(2)));
            RC_ASSERT(found.exact && found.best.size() == expected.size());
            for (const Suggestion& suggestion : found.best) {
                RC_ASSERT(expected.erase(describe(suggestion.position.as<Nazo>())) == 1U);
            }
            suggested += found.best.size();
        }));
        QVERIFY(suggested > 10);
    }

    void aSparePairIsAFlawThatSuggestionsMend() {
        const Nazo spare = [] {
            Nazo made = generate({.goal = goalFrom("clear=all"), .pairs = 2, .seed = 3}, {}).front();
            made.steps.emplace_back(Pair{'P', 'P'});
            return made;
        }();
        QVERIFY(analyze(puzzleOf(spare)).headline.find("1 pair to spare") != std::string::npos);
        const Suggestions found = suggest(puzzleOf(spare), {.count = 3});
        QVERIFY(!found.best.empty());
        for (const Suggestion& suggestion : found.best) {
            const auto& mended = suggestion.position.as<Nazo>();
            const std::vector<Line> solutions = plainSolutions(mended);
            QVERIFY(solutions.size() == 1 && solutions.front().size() == mended.pairs().size());
        }
    }

    void completingKeepsTheSketchAndUsesEveryPair_data() {
        QTest::addColumn<QString>("goal");
        for (const char* goal : {"chain=4", "clear=all", "colors=2"}) {
            QTest::newRow(goal) << goal;
        }
    }

    void completingKeepsTheSketchAndUsesEveryPair() {
        QFETCH(QString, goal);
        const Nazo draft{fieldFrom({"R.....", "RGB...", "GGBBY."}), {}, goalFrom(goal.toStdString())};
        const Nazo made = nazo::complete(draft, 2, 1, {}).value();
        const std::vector<Line> solutions = plainSolutions(made);
        QVERIFY(made.goal == draft.goal && atRest(made.field));
        QVERIFY(solutions.size() == 1 && solutions.front().size() == 2);
        for (const Cell cell : kCells) {
            QVERIFY(draft.field.at(cell) == kEmpty || draft.field.at(cell) == made.field.at(cell));
        }
    }

    void turnsACascadeIntoADraftAndBack() {
        const auto cascadeOf = [](const Rows& rows) {
            const cascade::Blocks grid = cascade::blocksFrom(rows);
            return Puzzle{"cascade", AnyValue::of(cascade::Field{.size = grid.size(), .blocks = grid}), "Mine"};
        };
        QVERIFY(kindsToConvertTo("cascade") == Rows{"nazo"} && kindsToConvertTo("maze").empty());
        const Conversion there = convertedTo(cascadeOf({"...", "H.#", "RAA"}), kKind);
        QVERIFY(there.puzzle.name == "Mine" && there.losses.empty());
        QVERIFY(rowsOf(there.puzzle.position.as<Nazo>().field) == Rows({"B.#...", "RGG..."}));
        const Conversion back = convertedTo(puzzleOf(stairs()), "cascade");
        QVERIFY(back.losses == Rows({"the pairs", "the goal"}) && back.puzzle.position.as<cascade::Field>().rules.puyo);
        QVERIFY(convertedTo(back.puzzle, kKind).puzzle.position.as<Nazo>().field == stairs().field);
        QVERIFY_THROWS_EXCEPTION(Error, convertedTo(cascadeOf({"AAAAAAA"}), kKind));
        QVERIFY_THROWS_EXCEPTION(Error, convertedTo(cascadeOf({"ABCDEF"}), kKind));
    }
};

QTEST_APPLESS_MAIN(GameTest)
#include "game_test.moc"
