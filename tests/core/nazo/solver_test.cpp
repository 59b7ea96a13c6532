#include "core/common/error.h"
#include "core/nazo/solver.h"
#include "core/nazo/solving/color_bound.h"
#include "core/nazo/solving/kernels.h"
#include "core/nazo/solving/transposition_table.h"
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

/// Gives the puzzle a goal of this kind from the best of some random ways of playing it, which makes the bounds tight.
/// Says whether that way meets the goal by making something vanish.
bool aimAtRandomPlay(Nazo& puzzle, std::optional<GoalKind> kind, test::Draws& random) {
    Goal goal{kind, 1, random.below(3) == 0, static_cast<BlockClass>(random.below(2) * random.below(6))};
    goal = goal.normalized();
    puzzle.goal = {GoalKind::TotalCount, kMaxGoalNumber, false, goal.color};
    Outcome best{.after = startOf(puzzle)};
    for (int tries = random.between(1, 30); tries > 0; --tries) {
        for (State state = startOf(puzzle); state.status == GameStatus::Playing;) {
            const auto* pair = std::get_if<Pair>(&puzzle.steps[state.step]);
            const std::vector<Placement> choices = pair ? placementsOf(state.field, *pair) : Line{{}};
            if (choices.empty()) {
                break;
            }
            const Outcome outcome = play(puzzle, state, random.pick(choices));
            state = outcome.after;
            best = state.step > 1 && outcome.score() >= best.score() ? outcome : best;
        }
    }
    const std::vector<int> measures = kind ? measuresOf(goal, best) : std::vector<int>();
    goal.number = measures.empty() ? 0 : std::ranges::max(measures);
    for (int tries = !kind || random.below(3) == 0 ? 8 : 0; tries > 0; --tries) {
        goal.clear = static_cast<BlockClass>(random.below(6));
        tries = blocksLeft(goal, best.after.field) == 0 && blocksLeft(goal, puzzle.field) > 0 ? 0 : tries;
    }
    puzzle.goal = goal;
    return !best.links.empty() && blocksLeft(goal, best.after.field) == 0;
}

/// Of two or more solutions in canonical order.
Parting plainPartingOf(const std::vector<Line>& all) {
    Parting parting{{all.front().begin(), std::ranges::mismatch(all.front(), all.back()).in1}};
    std::set<Placement> choices;
    for (const Line& line : all) {
        choices.insert(line[parting.shared.size()]);
    }
    parting.choices.assign(choices.begin(), choices.end());
    return parting;
}

/// Says whether there is a solution.
bool agreesWithPlainSearch(const Nazo& puzzle) {
    RC_LOG() << describe(puzzle);
    std::vector<Line> plain = plainSolutions(puzzle);
    const Count count = plain.size();
    std::set<Placement> firstMoves;
    for (const Line& line : plain) {
        firstMoves.insert(line.begin(), line.begin() + (line.empty() ? 0 : 1));
    }
    const Parting parting = count > 1 ? plainPartingOf(plain) : Parting();
    plain.resize(std::min<std::size_t>(plain.size(), kMaxLines));
    for (const Kernels& kernels : availableKernels()) {
        const SolutionSet found = findAllSolutions(puzzle, {}, {}, &kernels);
        RC_ASSERT(found.solutions == count);
        RC_ASSERT(found.exact && found.lines == plain);
        RC_ASSERT(std::ranges::equal(found.winningMoves, firstMoves));
        RC_ASSERT(found.parting.has_value() == (count > 1));
        if (found.parting) { // RC_ASSERT evaluates both sides of an ||.
            RC_ASSERT(found.parting->shared == parting.shared && found.parting->choices == parting.choices);
        }
    }
    const Solution first = solve(puzzle, {});
    RC_ASSERT(first.status == (count > 0 ? Status::Solved : Status::Unsolvable));
    RC_ASSERT(first.line == (count > 0 ? plain.front() : Line()));
    return count > 0;
}

/// The most groups, by trying every home for the blocks to come and cutting the columns into fours from the left.
int plainMostGroups(std::array<int, kColumns> counts, int toCome, bool mustClear, int firstColumn = 0) {
    int best = 0;
    int stretch = 0;
    for (int column = 0; column <= kColumns; ++column) {
        if (column < kColumns && counts[column] > 0) {
            stretch += counts[column];
        } else if (mustClear && stretch > 0 && stretch < kMatchSize) {
            best = kUnreachable;
            break;
        } else {
            best += std::exchange(stretch, 0) / kMatchSize;
        }
    }
    for (int column = firstColumn; column < kColumns && toCome > 0; ++column) {
        ++counts[column];
        best = std::max(best, plainMostGroups(counts, toCome - 1, mustClear, column));
        --counts[column];
    }
    return best;
}

int rounds(int defaultValue) {
    return defaultValue * std::max(1, qEnvironmentVariableIntValue("PW_NAZO_ROUNDS"));
}

Nazo loosePuzzle(int pairs, std::string_view goal) {
    Nazo puzzle{.goal = goalFrom(goal)};
    for (int index = 0; index < pairs; ++index) {
        puzzle.steps.emplace_back(Pair{kColors[index % 3], kColors[index / 2 % 3]});
    }
    return puzzle;
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatPlainSearchFinds_data() {
        QTest::addColumn<int>("kind");
        QTest::newRow("clear") << -1;
        for (int kind = 0; kind < std::ssize(kGoalKindNames); ++kind) {
            QTest::newRow(std::string(kGoalKindNames[kind]).c_str()) << kind;
        }
    }

    void findsWhatPlainSearchFinds() {
        QFETCH(int, kind);
        const int cases = rounds(kind <= 0 ? 100 : 40);
        int solvable = 0;
        QVERIFY(holds(cases, [&](Draws& random) {
            const auto goalKind = kind < 0 ? std::nullopt : std::optional(static_cast<GoalKind>(kind));
            Nazo puzzle;
            do {
                puzzle = anyNazo(random, random.below(4) == 0 ? 3 : 2);
            } while (!aimAtRandomPlay(puzzle, goalKind, random) && random.below(8) > 0);
            solvable += agreesWithPlainSearch(puzzle) ? 1 : 0;
        }));
        QVERIFY(solvable > cases / 2);
    }

    void countsThroughTheTableAsPlainSearchDoes() {
        QVERIFY(holds(rounds(6), [](Draws& random) {
            Nazo puzzle = anyNazo(random, 0);
            for (int pair = 0; pair < 4; ++pair) {
                puzzle.steps.emplace_back(Pair{kColors[pair / 2], kColors[pair / 2]});
            }
            aimAtRandomPlay(puzzle, static_cast<GoalKind>(random.below(7)), random);
            agreesWithPlainSearch(puzzle);
        }));
    }

    void solutionsPartWhereAllOfThemDoAndNotWhereTheListedOnesDo() {
        const Nazo puzzle{fieldFrom({".....Y", ".....Y", "##.#.#", "GGGBBB"}),
                          {Pair{'B', 'G'}, Pair{'P', 'Y'}, Pair{'P', 'Y'}, Pair{'Y', 'Y'}},
                          goalFrom("chain=3")};
        const Parting plain = plainPartingOf(plainSolutions(puzzle));
        for (const int threads : {1, 3}) {
            const SolutionSet found = findAllSolutions(puzzle, Control().withThreads(threads));
            QVERIFY(found.finished && found.solutions > kMaxLines && found.winningMoves.size() == 1);
            QVERIFY(found.parting->shared == plain.shared && found.parting->choices == plain.choices);
        }
    }

    void positionsThatDifferInAFewBlocksAreCountedApart() {
        // A hash that mixes its words weakly loses one of these. The plain search gives the same count.
        const Nazo puzzle{fieldFrom({".G....", ".G....", ".R...R", "RR..RR"}),
                          {Pair{'R', 'G'}, Pair{'Y', 'Y'}, Pair{'Y', 'Y'}, Pair{'G', 'G'}, Pair{'R', 'G'}},
                          goalFrom("chain=3")};
        QCOMPARE(findAllSolutions(puzzle, {}).solutions, 5085U);
    }

    void theTableTellsApartKeysThatShareSixtyFourBits() {
        TranspositionTable table(16);
        const Fingerprint key{0x0123'4567'89ab'cdef, 0xfedc'ba98'7654'3210};
        table.store(key, 7);
        QCOMPARE(table.find(key), std::optional<Count>(7));
        for (int bit = 0; bit < 64; ++bit) {
            QVERIFY(!table.find({key.first, key.second ^ std::uint64_t{1} << bit}));
            QVERIFY(!table.find({key.first ^ std::uint64_t{1} << bit, key.second}));
        }
    }

    void everyCellChangesBothHalvesOfAFingerprint() {
        std::set<std::uint64_t> halves;
        std::size_t positions = 0;
        const auto add = [&](const Position& position) {
            const Fingerprint key = fingerprintOf(position);
            halves.insert({key.first, key.second});
            ++positions;
        };
        for (int bit = 0; bit < 3 * kColumns * kRows; ++bit) {
            Position position{};
            position.planes.bits[bit % 3][bit / 3 % kColumns] = static_cast<std::uint16_t>(1 << bit / 3 / kColumns);
            add(position);
        }
        add({});
        add({.totals = {.colors = 1}});
        add({.totals = {.count = 1}});
        add({.step = 1});
        QCOMPARE(halves.size(), 2 * positions);
    }

    void boundsGroupsExactly() {
        QVERIFY(holdsForAll(300, [] {
            const auto counts =
                *rc::gen::container<std::array<int, kColumns>>(rc::gen::element(0, 0, 0, 1, 1, 2, 3, 6));
            ColorSupply supply{0, *rc::gen::element(0, 1, 2, 3, 4, 5), true, *rc::gen::arbitrary<bool>()};
            for (int column = 0; column < kColumns; ++column) {
                supply.counts |= static_cast<Bytes>(counts[column]) << 8 * column;
            }
            RC_ASSERT(boundOf({GoalKind::Chain}, supply) == plainMostGroups(counts, supply.toCome, supply.mustClear));
        }));
    }

    void losesABlockAboveTheTopRowToClearItsColor() {
        // The green half must be thrown away over the column of twelve.
        std::vector<std::string> rows(10, "...#..");
        rows.insert(rows.end(), {"..R#..", ".RR#.."});
        Nazo puzzle{fieldFrom(rows), {Pair{'B', 'G'}, Pair{'R', 'R'}}, goalFrom("chain=1,clear=G")};
        for (int row = 1; row <= 11; ++row) {
            puzzle.field.set({row, 1}, kHard);
        }
        const SolutionSet found = findAllSolutions(puzzle, {});
        QVERIFY(found.lines == plainSolutions(puzzle));
        QCOMPARE(toText(found.winningMoves), "4N");
    }

    void givesTheSameOnAnyNumberOfThreads() {
        const Nazo puzzle = loosePuzzle(5, "chain=1");
        const SolutionSet alone = findAllSolutions(puzzle, {});
        Count told = 0;
        const SolutionSet shared = findAllSolutions(puzzle, Control().withThreads(3), [&](const SolutionSet& soFar) {
            QVERIFY(!soFar.exact && !soFar.finished && !soFar.parting && soFar.solutions > told &&
                    !soFar.lines.empty());
            told = soFar.solutions;
        });
        QVERIFY(alone.exact && alone.solutions > kMaxLines && told > 0);
        QCOMPARE(shared.solutions, alone.solutions);
        QVERIFY(shared.lines == alone.lines && shared.winningMoves == alone.winningMoves);
        QCOMPARE(shared.difficulty, alone.difficulty);
        QVERIFY(solve(puzzle, Control().withThreads(3)).line == alone.lines.front());
    }

    void saysStoppedAndKeepsWhatItFound() {
        std::stop_source stop;
        const Control control = Control(stop.get_token()).withThreads(2);
        const SolutionSet some =
            findAllSolutions(loosePuzzle(30, "chain=2"), control, [&](const SolutionSet&) { stop.request_stop(); });
        QVERIFY(some.status == Status::Solved && !some.exact && some.solutions >= some.lines.size());
        QVERIFY(!some.finished && !some.parting && !some.difficulty);
        QVERIFY(findAllSolutions(loosePuzzle(40, "chain=18"), control).status == Status::Stopped);
        QVERIFY(solve(loosePuzzle(40, "chain=18"), control).status == Status::Stopped);
    }

    void theBeamsAnswersWinByTheRules() {
        QVERIFY(holds(rounds(6), [](Draws& random) {
            Nazo puzzle{.goal = goalFrom(random.pick(std::array{"chain=4+", "count=12+", "connection=7+"}))};
            for (int step = random.between(14, 20); step > 0; --step) {
                puzzle.steps.emplace_back(Pair{kColors[random.below(3)], kColors[random.below(3)]});
                if (step == 12) {
                    puzzle.steps.emplace_back(GarbageDrop{{1, 0, 0, 0, 0, 1}});
                }
            }
            const Solution found = solveAny(puzzle, startOf(puzzle), Control().withThreads(2));
            RC_ASSERT(found.status == Status::Solved && run(puzzle, found.line).end.status == GameStatus::Won);
            RC_ASSERT(solveAny(puzzle, startOf(puzzle), {}).line == found.line);
        }));
    }

    void aStoppedBeamNeverSaysThatThereIsNone() {
        const Nazo puzzle = loosePuzzle(40, "chain=18");
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(solveAny(puzzle, startOf(puzzle), Control(stop.get_token())).status == Status::Stopped);
    }

    void generatesForEveryGoal_data() {
        QTest::addColumn<QString>("goal");
        for (const char* goal :
             {"chain=4", "chain=6+", "clear=all", "clear=garbage", "chain=3,clear=P", "colors=2", "count=9,color=R",
              "count=3,color=garbage", "places=2", "connection=7,color=G", "total_colors=3", "total_count=13+"}) {
            QTest::newRow(goal) << goal;
        }
    }

    void generatesForEveryGoal() {
        QFETCH(QString, goal);
        const GeneratorSettings settings{.goal = goalFrom(goal.toStdString()), .pairs = 2, .count = 2, .seed = 7};
        const std::vector<Nazo> made = generate(settings, {});
        QVERIFY(made.size() == 2 && made[0] != made[1]);
        QVERIFY(made == generate(settings, Control().withThreads(2)));
        for (const Nazo& puzzle : made) {
            const std::vector<Line> solutions = plainSolutions(puzzle);
            QVERIFY(puzzle.goal == settings.goal && atRest(puzzle.field));
            QVERIFY(solutions.size() == 1 && solutions.front().size() == 2);
        }
    }

    void findsTightSolutionsUnderTheCeiling() {
        QVERIFY(holds(rounds(10), [](Draws& random) {
            const char* goal = random.pick(std::array{"chain=4", "clear=colors", "chain=3+,clear=R", "places=2"});
            Nazo puzzle = generate({.goal = goalFrom(goal), .pairs = 2, .seed = random.next()}, {}).at(0);
            std::vector<std::string> rows = rowsOf(puzzle.field);
            rows.resize(std::max<std::size_t>(rows.size(), random.between(11, kRows)), "##H###");
            puzzle.field = fieldFrom(rows);
            puzzle.steps.insert(puzzle.steps.begin() + random.below(2), Pair{random.pick(kColors), 'P'});
            agreesWithPlainSearch(puzzle);
        }));
    }

    void generatesEachLevel() {
        double last = 0;
        for (const Difficulty level : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert}) {
            const SolutionSet found =
                findAllSolutions(generate({.goal = goalFrom("chain=4"), .pairs = 2, .level = level}, {}).at(0), {});
            QVERIFY(levelOf(2, *found.difficulty) == level && *found.difficulty > last);
            last = *found.difficulty;
        }
    }

    void refusesWhatCannotBeGenerated() {
        for (const char* goal : {"chain=0", "chain=20", "colors=6", "places=2,color=garbage"}) {
            QVERIFY_THROWS_EXCEPTION(Error, generate({.goal = goalFrom(goal)}, {}));
        }
    }
};

QTEST_APPLESS_MAIN(SolverTest)
#include "solver_test.moc"
