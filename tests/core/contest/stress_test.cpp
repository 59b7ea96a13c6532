// The inputs are valid, they find planted mistakes, and what is found is shrunk.
#include "core/collection/collection.h"
#include "core/collection/jobs.h"
#include "core/common/files.h"
#include "core/contest/report.h"
#include "core/maze/solver.h"
#include "tests/support/contest_programs.h"

#include <QRegularExpression>
#include <QTest>

#include <map>

using namespace pw;
using namespace pw::contest;
using namespace std::chrono_literals;

namespace {

constexpr Limits kAmple{.time = 50s};
/// Under the sanitizers, shrinking can take longer than its usual limit.
constexpr Control::Seconds kAmpleShrinking = 300s;

/// The problem statements' layouts, restated.
bool hasValidLayout(const std::string& kind, const std::string& text) {
    static const std::map<std::string, QString> kLayouts{
        {"chess", R"([2-8] ([2-9]|10)\n([NBRQK] [A-H][1-8]\n){2,10})"},
        {"maze", R"(((?!END\n)[A-Za-z0-9]{1,20}\n[1-9] [1-9] [NESW] [1-9] [1-9]\n)"
                 R"(([1-9] [1-9]( [NESW][LFR]{1,3}){1,4} \*\n)*+0\n)++END\n)"},
        {"cascade", R"([1-9]\d*\n(([1-9]|1[0-3]) ([1-9]|1[0-2])\n)+)"}};
    return QRegularExpression(QRegularExpression::anchoredPattern(kLayouts.at(kind)))
        .match(QString::fromStdString(text))
        .hasMatch();
}

/// Its pieces, or its arrows.
int partsOf(const Input& input) {
    int parts = 0;
    for (const Puzzle& puzzle : input.puzzles) {
        parts += contestOf(puzzle.kind).shrinkSizeOf(puzzle).front();
    }
    return parts;
}

Judge script(const std::string& text) {
    return {commandOf({"sh", "-c", text}), kAmple};
}

bool mentions(const Report& report, std::string_view words) {
    return textOf(report, "").find(words) != std::string::npos;
}

Case caseOf(const std::string& text) {
    return {{read(text).puzzles}, text, "by hand"};
}

const Control kTwoThreads = Control().withThreads(2);

} // namespace

class StressTest : public QObject {
    Q_OBJECT

    Judge judgeOf(const std::string& kind, const std::string& mistake) {
        Judge judge{programs_.at(kind), kAmple, true};
        judge.program.command.push_back(mistake);
        return judge;
    }

    /// The chess program, behind a shell's `case` on the number of pieces.
    Judge chessExcept(const std::string& cases, Control::Seconds limit) {
        Judge judge = script("set -- $(head -1 /dev/stdin); case $2 in " + cases + " esac; exec " +
                             programs_.at("chess").command.front());
        judge.limits.time = limit;
        return judge;
    }

    Judge compiled(const std::string& name, const std::string& code) {
        writeFile(folder_.path() / name, code);
        return {*compile(folder_.path() / name, {}), kAmple};
    }

    ScratchFolder folder_;
    std::map<std::string, Program> programs_;

private slots:
    void initTestCase() {
        for (const auto& [kind, code] : {std::pair("maze", test::kMazeProgram), {"chess", test::kChessProgram}}) {
            writeFile(folder_.path() / "program.cpp", test::sourceOf(code));
            programs_[kind] = *compile(folder_.path() / "program.cpp", {});
        }
    }

    void inputsAreValidAndDifferent() {
        for (const std::string& kind : contestKinds()) {
            const Contest& contest = contestOf(kind);
            std::set<std::string> texts;
            std::set<std::string> families;
            for (const Case& drawn : CaseSource({kind, {}, 80, 5}).take(1000)) {
                QVERIFY2(hasValidLayout(kind, drawn.text), drawn.text.c_str());
                Reading reading = read(drawn.text);
                QCOMPARE(reading.puzzles.size(), drawn.input.puzzles.size());
                QCOMPARE(contest.textOf({reading.puzzles, drawn.input.order}), drawn.text);
                for (const Puzzle& puzzle : reading.puzzles) {
                    QCOMPARE(contest.whyInvalid(puzzle, contest.largest()).value_or(""), "");
                }
                texts.insert(drawn.text);
                families.insert(drawn.family);
            }
            QCOMPARE(texts.size(), 80U);
            QCOMPARE(families.size(), contest.families().size());
        }
    }

    void invalidPuzzlesAreKnown_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        QTest::newRow("pawn") << "3 2\nP A1\nR B2\n" << "no pawns";
        QTest::newRow("one piece") << "3 1\nR B2\n" << "2 to 10 pieces";
        QTest::newRow("large board") << "9 2\nK A1\nR B2\n" << "to 8×8";
        QTest::newRow("name") << "Maze 1\n1 1 E 1 2\n0\n" << "letters and digits";
        QTest::newRow("entrance") << "A\n1 1 N 1 2\n0\n" << "entrance leads out";
        QTest::newRow("arrow") << "A\n1 1 E 1 3\n1 2 EL *\n0\n" << "(1,2) leads out";
        QTest::newRow("goal") << "A\n1 1 E 1 10\n0\n" << "(1,10) is outside";
        QTest::newRow("size") << "1\n14 3\n" << "up to 13×12";
    }

    void invalidPuzzlesAreKnown() {
        QFETCH(QString, text);
        QFETCH(QString, reason);
        const Puzzle puzzle = read(text.toStdString()).puzzles.at(0);
        const Contest& contest = contestOf(puzzle.kind);
        const std::string found = contest.whyInvalid(puzzle, contest.largest()).value_or("");
        QVERIFY2(QString::fromStdString(found).contains(reason), found.c_str());
    }

    void sizesKeepToTheirOptions() {
        const std::vector<Case> cases = CaseSource({"cascade", {{"size", "1x1"}, {"rules", "line3"}}}).take(1000);
        QCOMPARE(cases.size(), 10U);
        QVERIFY(toJsonLine(cases.back().input.puzzles.back()).find("line3") != std::string::npos);
        QVERIFY_THROWS_EXCEPTION(Error, CaseSource({"cascade", {{"rules", "solo"}}}));
    }

    void aMessageAboutAnOptionNamesNoFlag() {
        try {
            const CaseSource source({"cascade", {{"size", "0x0"}}});
            QFAIL("The size was taken.");
        } catch (const Error& error) {
            QVERIFY2(QString(error.what()).contains("Largest size") && !QString(error.what()).contains("--"),
                     error.what());
        }
    }

    void writtenMazesHaveOneAnswer() {
        const auto routesOf = [](RightAnswers answers) {
            std::map<Count, int> mazesByRoutes;
            for (const Case& drawn : CaseSource({"maze", {}, 300}, answers).take(300)) {
                for (const Puzzle& puzzle : read(drawn.text).puzzles) {
                    ++mazesByRoutes[maze::study(puzzle.position.as<maze::Maze>(), {}).shortestRoutes];
                }
            }
            return mazesByRoutes;
        };
        const std::map<Count, int> written = routesOf(RightAnswers::One);
        QCOMPARE(written.rbegin()->first, Count{1});
        QVERIFY(written.at(1) > written.at(0));
        QVERIFY(routesOf(RightAnswers::Any).rbegin()->first > 1);
    }

    void aFewInputsHaveBothAnswers() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const auto unsolvable =
                std::ranges::count_if(CaseSource({"chess", {}, 30, seed}).take(30),
                                      [](const Case& one) { return expectedFor(one.input) == "No solution\n"; });
            QVERIFY2(unsolvable >= 7 && unsolvable <= 24, qPrintable(QString::number(unsolvable)));
        }
    }

    void theCheckerIsGivenTheRules() {
        const auto argumentsFor = [&](const OptionValues& options) {
            writeFile(folder_.path() / "check.sh", checkerScript({"cascade", options}, "echo"));
            return execute({"/bin/sh", folder_.path() / "check.sh", "a.in"}, "", kAmple, {}).output;
        };
        QCOMPARE(argumentsFor({}), "check --kind cascade --rules group4 -- a.in -\n");
        QCOMPARE(argumentsFor({{"rules", "line3"}, {"colors", "3"}, {"size", "4x4"}}),
                 "check --kind cascade --rules line3 --colors 3 -- a.in -\n");
    }

    void samplesTellTheProblem() {
        for (const std::string& kind : contestKinds()) {
            const std::string text = contestOf(kind).textOf(sampleOf(kind));
            QVERIFY2(hasValidLayout(kind, text), text.c_str());
        }
        QCOMPARE(findProblem(judgeOf("chess", ""), "maze", {}).value_or(""), "chess");
        QCOMPARE(findProblem(script(R"(printf 'Sample\n(3,1) (2,1) (1,1) (1,2)')"), "", {}).value_or(""), "maze");
        QCOMPARE(findProblem(script(R"(printf '0\nZ\n0\nX\nY\n')"), "", {}).value_or(""), "cascade");
        QVERIFY(!findProblem(script("echo No solution"), "chess", {}));
    }

    void layoutIsAMatterForSomeJudges() {
        Judge judge = script(programs_.at("chess").command.front() + " | tr N n");
        QVERIFY(mentions(stress(judge, {"chess", {}, 6}, kTwoThreads), "Some judges would reject its layout"));
        judge.strict = true;
        QVERIFY(mentions(stress(judge, {"chess", {}, 6}, kTwoThreads), "Some judges reject such a layout"));
    }

    void aLoopIsRerouted() {
        // The route crosses itself and ends on the entrance, so no arrow can go unless another turns.
        const Case loop = caseOf("A\n1 1 S 1 1\n1 2 NR *\n1 3 ER *\n2 1 SL WR *\n2 2 EL WF *\n2 3 SR *\n0\nEND\n");
        const Report report = stress(judgeOf("maze", "no-headings"), {"maze"}, kTwoThreads, {loop});
        QCOMPARE(report.failure->number, 1);
        QVERIFY2(partsOf(report.failure->smallest.input) <= 6, report.failure->smallest.text.c_str());
    }

    void aWrongAnswerComesBeforeASlowOne() {
        const Report report = stress(chessExcept("2) sleep 45;; 7) echo lost; exit;;", 500ms), {"chess"}, kTwoThreads);
        QCOMPARE(report.outcome, Outcome::Wrong);
        QCOMPARE(partsOf(report.failure->smallest.input), 7);
        QVERIFY(mentions(report, "It also reached the time limit on "));
    }

    void aWrongAnswerThatTakesAWhileIsFound() {
        const Judge judge = chessExcept("2) sleep 45;; 4) sleep 0.3; echo lost; exit;;", 1s);
        const Report report = stress(judge, {.kind = "chess", .count = 8, .shrinkTime = 0s}, {});
        QCOMPARE(report.outcome, Outcome::Wrong);
    }

    void aSlowInputIsCalledAWorstCase() {
        const Judge judge = chessExcept("10) sleep 45;;", 500ms);
        const Report report = stress(judge, {.kind = "chess", .count = 24, .shrinkTime = 0s}, kTwoThreads);
        QCOMPARE(report.outcome, Outcome::TimedOut);
        QCOMPARE(report.cases, 24);
        QCOMPARE(headlineOf(report), "Timed out on input " + std::to_string(report.failure->number));
        QVERIFY(report.failure->number < 24 && mentions(report, "This input is a worst case."));
        QCOMPARE(report.failure->shrinking, Shrinking::OutOfTime);
        QVERIFY(mentions(report, "The shrinking ran out of time"));
        QCOMPARE(std::ranges::count(report.failure->smallest.text, '\n'), report.failure->originalLines);
    }

    void aSlowInputIsShrunkOnlyWhileItIsTooSlow() {
        const Judge judge = chessExcept("4) sleep 45;; 3) sleep 0.25;;", 800ms);
        const Report report = stress(judge, {.kind = "chess", .count = 1, .shrinkTime = 3s}, kTwoThreads,
                                     {caseOf("2 4\nK A1\nK A2\nK B1\nK B2\n")});
        QCOMPARE(report.outcome, Outcome::TimedOut);
        QCOMPARE(partsOf(report.failure->smallest.input), 4);
    }

    void warningsComeWithAFailure() {
        const Judge judge =
            compiled("told.c", "#include <signal.h>\nint solve() { raise(SIGSEGV); }\nint main() { solve(); }");
        const Report report = stress(judge, {"chess"}, kTwoThreads);
        QVERIFY2(mentions(report, "told.c:2") && mentions(report, "without a return"), textOf(report, "").c_str());
        QVERIFY(!mentions(report, "index") && toJsonLine(report).find("told.c:2") != std::string::npos);
    }

    void aFileWrittenForTheOutputIsNamed() {
        QCOMPARE(
            stress(script("echo No solution >chess.out"), {"chess"}, kTwoThreads)
                .failure->trial.reason.ends_with("it wrote the file \"chess.out\", but only standard output is judged"),
            true);
        QVERIFY(mentions(stress(script("exec >chess.out; exit 1"), {"chess"}, kTwoThreads), "\"chess.out\""));
        const Judge logging = script("echo started >log; exec " + programs_.at("chess").command.front());
        QCOMPARE(textOf(stress(logging, {"chess", {}, 3}, kTwoThreads), ""), "Passed 3 inputs.\n");
    }

    void endlessRecursionIsNamed() {
        // The shell stands in for a runtime that takes longer than the time limit to fill a large stack.
        Judge judge = script("test $(ulimit -s) -gt 8192 || kill -SEGV $$; sleep 45");
        if (stackSize({}) <= kSmallStack) {
            QSKIP("The stack cannot be raised here.");
        }
        judge.limits.time = 500ms;
        const Report report = stress(judge, {"chess", {}, 1}, kTwoThreads);
        QCOMPARE(report.outcome, Outcome::TimedOut);
        QVERIFY(mentions(report, "look for endless recursion"));
    }

    void rightProgramsPass() {
        for (const std::string kind : {"chess", "maze"}) {
            const Report report = stress(judgeOf(kind, ""), {kind, {}, 40}, kTwoThreads);
            QCOMPARE(textOf(report, ""), "Passed 40 inputs.\n");
            QVERIFY(describeSlowest(report).starts_with("The slowest was input "));
        }
    }

    void mistakesAreFoundAndShrunk_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("verdicts");
        QTest::addColumn<int>("parts");
        const auto row = [](const char* kind, const char* mistake, const char* verdicts, int parts) {
            QTest::newRow(mistake) << kind << verdicts << parts;
        };
        row("chess", "straight-kings", "wrong suboptimal", 3);
        row("chess", "six-squares", "wrong suboptimal", 2);
        row("chess", "bishops-jump", "wrong", 3);
        row("chess", "input-order", "suboptimal", 2);
        row("chess", "bad-undo", "wrong suboptimal", 3);
        row("maze", "short-names", "wrong", 0);
        row("maze", "old-signs", "wrong", 2);
        row("maze", "old-visits", "wrong", 2);
        row("maze", "entrance-visited", "wrong suboptimal", 3);
        row("maze", "two-turns", "wrong suboptimal", 8);
        row("maze", "eight-columns", "wrong suboptimal", 1);
        row("maze", "no-headings", "wrong suboptimal", 6);
        row("maze", "blank-after-ten", "layout", 8);
    }

    void mistakesAreFoundAndShrunk() {
        QFETCH(QString, kind);
        QFETCH(QString, verdicts);
        QFETCH(int, parts);
        const Judge judge = judgeOf(kind.toStdString(), QTest::currentDataTag());
        const Report report = stress(judge, {.kind = kind.toStdString(), .shrinkTime = kAmpleShrinking}, kTwoThreads);
        const std::string text = textOf(report, "");
        QVERIFY2(verdicts.toStdString().find(nameOf(report.outcome)) != std::string::npos, text.c_str());
        const Failure& failure = *report.failure;
        QVERIFY2(partsOf(failure.smallest.input) <= parts, text.c_str());
        QVERIFY(hasValidLayout(report.kind, failure.smallest.text) && failure.deterministic);
        QCOMPARE(failure.shrinking, Shrinking::Finished);
        QCOMPARE(judge(failure.smallest.input, {}).outcome, report.outcome);
        QCOMPARE(failure.trial.expected, expectedFor(failure.smallest.input));
    }

    void coresChangeNothing() {
        const Judge judge = judgeOf("maze", "old-signs");
        QCOMPARE(toJsonLine(stress(judge, {"maze", {}, 500, 7, kAmpleShrinking}, {})),
                 toJsonLine(stress(judge, {"maze", {}, 500, 7, kAmpleShrinking}, Control().withThreads(8))));
    }

    void earlierFailuresComeFirst() {
        const Judge judge = judgeOf("chess", "six-squares");
        const Case found = stress(judge, {"chess"}, kTwoThreads).failure->smallest;
        QCOMPARE(stress(judge, {"chess"}, kTwoThreads, {found}).cases, 1);
        QCOMPARE(stress(judgeOf("chess", ""), {"chess", {}, 5}, kTwoThreads, {found}).cases, 6);
    }

    void aHangIsShrunk() {
        Judge judge = script("sleep 45");
        judge.limits.time = 200ms;
        const Report report = stress(judge, {"cascade"}, kTwoThreads, CaseSource({"cascade", {}, 9}).take(6));
        QCOMPARE(report.outcome, Outcome::TimedOut);
        QCOMPARE(report.failure->smallest.text, "1\n1 1\n");
        QVERIFY(report.failure->trial.expected.starts_with("0\n"));
        QVERIFY(report.cases < 30 && mentions(report, "too small to be a worst case"));
    }

    void aChangingProgramIsNamed() {
        const Report report = stress(script("echo $$"), {"chess"}, kTwoThreads);
        QCOMPARE(report.outcome, Outcome::Wrong);
        QVERIFY(!report.failure->deterministic);
        QVERIFY(textOf(report, "").find("does not do the same each time") != std::string::npos);
    }

    void reportsAreSafeToShow() {
        const Report report =
            stress(script(R"(printf '\033[2J\377'; printf 'bad\r\302\233' >&2; exit 3)"), {"maze"}, {});
        const std::string text = textOf(report, shellLine({"run", "it's here"}));
        QVERIFY2(text.starts_with("Crashed on input 1.\nIt ended with the exit status 3.\n"), text.c_str());
        QVERIFY2(text.find("^[[2J\uFFFD\n") != std::string::npos && text.find("bad^M") != std::string::npos,
                 text.c_str());
        QVERIFY(text.find("\u009B") == std::string::npos && text.ends_with("run 'it'\\''s here'\n"));
        QVERIFY(toJsonLine(report).find(R"(\u001b[2J\ufffd)") != std::string::npos);
    }

    void aStopIsNoPass() {
        std::stop_source stop;
        const Report report =
            stress(judgeOf("maze", ""), {"maze"}, Control(stop.get_token()), {}, [&](const Progress& progress) {
                if (progress.cases == 3) {
                    stop.request_stop();
                }
            });
        QCOMPARE(headlineOf(report), "Stopped after 3 inputs");
    }
};

QTEST_GUILESS_MAIN(StressTest)
#include "stress_test.moc"
