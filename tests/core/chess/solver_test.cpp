#include "core/chess/solver.h"
#include "core/chess/solving/beam.h"
#include "core/chess/solving/portfolio.h"
#include "core/chess/solving/sat/formula.h"
#include "core/chess/solving/search.h"
#include "core/chess/solving/trees/tree_search.h"
#include "tests/support/plain_chess.h"
#include "tests/support/property.h"

#include <QTest>

#include <rapidcheck.h>

using namespace pw;
using namespace pw::chess;
using namespace pw::chess::engine;
using namespace pw::test;

namespace {

constexpr Work kAmpleWork = 1'000'000'000;
constexpr int kAmpleConflicts = 1'000'000;

Status statusOf(bool solved) {
    return solved ? Status::Solved : Status::Unsolvable;
}

/// Too large for the plain search, and hard enough that `solve` has to call on tree search or SAT.
Board middlingBoard(auto& random) {
    const auto rules = static_cast<Rules>(random.below(3));
    return scatter(random, rules, {6, 6}, rules == Rules::Melee ? 13 : 14, rules == Rules::Classic ? "NBKP" : "KQRBNP");
}

Board hardBoard(Rules rules) {
    Random random(3);
    return scatter(random, rules, {8, 8}, 28, kPieceLetters);
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void onePieceIsSolvedInNoMoves() {
        const Solution solution = solve(boardOf({"P"}), Wanted::Canonical, {});
        QCOMPARE(solution.status, Status::Solved);
        QVERIFY(solution.captures.empty());
    }

    void solveAgreesWithPlainSearch() {
        QVERIFY(holds(700, [](Draws& random) {
            const Board board = smallBoard(random, 7);
            const std::optional<Line> expected = PlainStudy(board).canonical;
            const Solution canonical = solve(board, Wanted::Canonical, {});
            const Solution any = solve(board, Wanted::Any, {});
            RC_ASSERT(canonical.status == statusOf(expected.has_value()) && any.status == canonical.status);
            if (expected) {
                RC_ASSERT(canonical.captures == *expected && piecesLeftBy(any.captures, board) == 1);
            }
        }));
    }

    void satFindsJustThePlainSolutions() {
        QVERIFY(holds(300, [](Draws& random) {
            const Board board = smallBoard(random, 6);
            const RuleTables tables(board);
            const Control control;
            Formula formula(tables, tables.start(), 1, control);
            std::multiset<CaptureSet> found;
            for (SearchResult answer; (answer = formula.solve({}, kAmpleConflicts)).status == Status::Solved;) {
                found.insert(setOf(tables.capturesOf(answer.line)));
                formula.exclude(answer.line);
            }
            RC_ASSERT(std::ranges::equal(found, PlainStudy(board).solutions));
        }));
    }

    void satJudgesOpeningsAndShortLines() {
        QVERIFY(holds(300, [](Draws& random) {
            const Board board = smallBoard(random, 7);
            const PlainStudy plain(board);
            const RuleTables tables(board);
            const Control control;
            Formula formula(tables, tables.start(), 1, control);
            Moves winning = tables.movesIn(tables.start());
            std::erase_if(winning, [&](Move move) { return formula.solve(move, kAmpleConflicts).line.empty(); });
            RC_ASSERT(tables.capturesOf(winning) == plain.winningMoves);

            const int survivors = random.between(1, tables.start().pieces() - 1);
            const SearchResult answer = Formula(tables, tables.start(), survivors, control).solve({}, kAmpleConflicts);
            RC_ASSERT(answer.status == statusOf(survivors >= plain.fewestLeft));
        }));
    }

    void satFollowsAGameWithOneFormula() {
        QVERIFY(holds(200, [](Draws& random) {
            Board board = smallBoard(random, 6);
            const RuleTables tables(board);
            const Control control;
            Formula formula(tables, tables.start(), 1, control);
            for (Moves moves; !(moves = tables.movesIn(formula.position())).empty();) {
                Moves winning = moves;
                std::erase_if(winning, [&](Move move) { return formula.solve(move, kAmpleConflicts).line.empty(); });
                RC_ASSERT(tables.capturesOf(winning) == PlainStudy(board).winningMoves);
                const Move next = random.pick(winning.empty() ? moves : winning);
                formula.play(next);
                board = afterCapture(board, tables.capturesOf({next}).front());
            }
        }));
    }

    /// Sliders in a crowd block each other, so many of the formula's trees cannot be put in order.
    void satLearnsOnlyWhatIsTrueOfOrder() {
        QVERIFY(holds(150, [](Draws& random) {
            const auto rules = static_cast<Rules>(random.below(3));
            const Size size = random.pick(std::array{Size{2, 5}, Size{4, 4}, Size{5, 5}});
            const Board board = scatter(random, rules, size, random.between(7, 8), "RBBNNPPK");
            const RuleTables tables(board);
            const Control control;
            const Study mapped = study(board, control);
            Formula formula(tables, tables.start(), 1, control);
            Count found = 0;
            for (SearchResult answer;
                 found < 50 && (answer = formula.solve({}, kAmpleConflicts)).status == Status::Solved;) {
                formula.exclude(answer.line);
                ++found;
            }
            RC_ASSERT(mapped.exact && found == std::min<Count>(mapped.solutions, 50));
        }));
    }

    void treeSearchFindsJustThePlainSolutions() {
        QVERIFY(holds(500, [](Draws& random) {
            Board board = smallBoard(random, 7);
            board.rules = Rules::Classic;
            const PlainStudy plain(board);
            const RuleTables tables(board);
            const Control control;
            Budget budget(kAmpleWork, control);
            TreeSearch treeSearch(tables);
            const SearchResult first = treeSearch.solve(tables.start(), budget);
            RC_ASSERT(first.status == statusOf(!plain.solutions.empty()));
            if (!first.line.empty()) {
                const SearchResult other = treeSearch.solveExcluding(first.line, budget);
                RC_ASSERT(piecesLeftBy(tables.capturesOf(first.line), board) == 1);
                RC_ASSERT(other.status == statusOf(plain.solutions.size() > 1));
                RC_ASSERT(other.line.empty() || piecesLeftBy(tables.capturesOf(other.line), board) == 1);
                RC_ASSERT(setOf(tables.capturesOf(other.line)) != setOf(tables.capturesOf(first.line)));
            }
        }));
    }

    /// The deductions about order need sliders in a crowd, and more pieces than the plain search can take.
    void narrowingKeepsEverySolution() {
        QVERIFY(holds(150, [](Draws& random) {
            const Size size = random.pick(std::array{Size{2, 8}, Size{5, 5}, Size{7, 7}});
            const Board board = scatter(random, Rules::Classic, size, random.between(8, 13), "RBBBNNPPK");
            const RuleTables tables(board);
            const Control control;
            Formula formula(tables, tables.start(), 1, control);
            for (int found = 0; found < 5; ++found) {
                Moves line = formula.solve({}, kAmpleConflicts).line;
                formula.exclude(line);
                Domains domains(tables, tables.start());
                while (!line.empty()) {
                    std::swap(line[random.below(static_cast<int>(line.size()))], line.back());
                    const Move move = line.back();
                    line.pop_back();
                    const auto kind = std::ranges::find(tables.kinds(), kindOf(move.piece, false));
                    const Choice choice{move.from, static_cast<int>(kind - tables.kinds().begin()), move.to};
                    RC_ASSERT(!domains.propagate().has_value() && domains.allows(choice));
                    domains.take(choice);
                }
            }
        }));
    }

    void treeSearchResumesWhereItStopped() {
        QVERIFY(holds(30, [](Draws& random) {
            const Board board = scatter(random, Rules::Classic, {11, 11}, 30, "NBBKP");
            const RuleTables tables(board);
            const Control control;
            TreeSearch treeSearch(tables);
            SearchResult answer;
            for (Work work = 0; answer.status == Status::Stopped; work += 50) {
                Budget budget(work, control);
                answer = treeSearch.solve(tables.start(), budget);
            }
            RC_ASSERT(answer.status == Formula(tables, tables.start(), 1, control).solve({}, kAmpleConflicts).status);
            RC_ASSERT(answer.line.empty() || piecesLeftBy(tables.capturesOf(answer.line), board) == 1);
        }));
    }

    void theNumberOfCoresChangesNoAnswer() {
        Random random(5);
        for (int count = 0; count < 3; ++count) {
            for (const Wanted wanted : {Wanted::Any, Wanted::Canonical}) {
                const Board board = scatter(random, Rules::Melee, {8, 8}, wanted == Wanted::Any ? 26 : 20, "NBK");
                const Solution alone = solve(board, wanted, {});
                const Solution raced = solve(board, wanted, Control().withThreads(2));
                QVERIFY(alone.status != Status::Stopped && raced.status == alone.status);
                QVERIFY(raced.captures == alone.captures);
            }
        }
    }

    /// On this board, SAT and tree search race several times.
    void theNumberOfCoresChangesNoEffort() {
        Random random(77);
        const RuleTables tables(scatter(random, Rules::Classic, {16, 16}, kMaxPieces, "NBKP"));
        const auto solveOn = [&](int threads) {
            const Control control = Control().withThreads(threads);
            Budget effort(kAmpleWork, control);
            const SearchResult answer = PortfolioSolver(tables, effort, control).canonical(control);
            return std::pair(answer.line, effort.spent());
        };
        const auto alone = solveOn(1);
        QCOMPARE(std::ssize(alone.first), kMaxPieces - 1);
        QVERIFY(solveOn(2) == alone);
    }

    void aNarrowBeamMayGiveUpButIsNeverWrong() {
        QVERIFY(holds(300, [](Draws& random) {
            const Board board = scatter(random, Rules::Melee, {4, 4}, random.between(4, 8), kPieceLetters);
            const RuleTables tables(board);
            const Control control;
            const int survivors = random.between(1, 2);
            const Status expected = statusOf(survivors >= PlainStudy(board).fewestLeft);
            constexpr int kAmpleWidth = 100'000;
            for (const int width : {1, 3, kAmpleWidth}) {
                Budget budget(width == kAmpleWidth ? kAmpleWork : random.between(1, 200), control);
                const SearchResult answer = beamSearch(tables, tables.start(), survivors, width, budget);
                const bool gaveUp = answer.status == Status::Stopped && width != kAmpleWidth;
                RC_ASSERT(gaveUp || answer.status == expected);
                if (answer.status == Status::Solved) {
                    RC_ASSERT(piecesLeftBy(tables.capturesOf(answer.line), board) == survivors);
                }
            }
        }));
    }

    void handingOverKeepsTheCanonicalAnswer() {
        QVERIFY(holds(60, [](Draws& random) {
            const Board board = middlingBoard(random);
            const RuleTables tables(board);
            const Control control;
            Budget budget(kAmpleWork, control);
            const SearchResult searched = DepthFirstSearch(tables).first(tables.start(), budget);
            const Solution solution = solve(board, Wanted::Canonical, control);
            RC_ASSERT(solution.status == searched.status && solution.captures == tables.capturesOf(searched.line));
            RC_ASSERT(Formula(tables, tables.start(), 1, control).solve({}, kAmpleConflicts).status == searched.status);
        }));
    }

    void runningOutOfEffortIsNeverAVerdict() {
        int unknown = 0;
        QVERIFY(holds(60, [&](Draws& random) {
            const Board board = middlingBoard(random);
            const RuleTables tables(board);
            const Control control;
            const Solution expected = solve(board, Wanted::Canonical, control);
            for (const Work limit : {0, 1000, 10'000, 100'000}) {
                Budget effort(limit, control);
                const SearchResult answer = PortfolioSolver(tables, effort, control).canonical(control);
                const Line line = tables.capturesOf(answer.line);
                if (answer.status != Status::Stopped) {
                    RC_ASSERT(answer.status == expected.status && line == expected.captures);
                } else {
                    RC_ASSERT(effort.exhausted() && (line.empty() || piecesLeftBy(line, board) == 1));
                    ++unknown;
                }
            }
        }));
        QVERIFY(unknown > 0);
    }

    void solvesFullBoards() {
        Random random(1);
        for (const Rules rules : {Rules::Classic, Rules::Solo, Rules::Melee}) {
            const Board board = scatter(random, rules, {8, 8}, kMaxPieces, kPieceLetters);
            QCOMPARE(piecesLeftBy(solve(board, Wanted::Any, {}).captures, board), 1);
        }
    }

    void reportsRisingProgress() {
        const Board board = hardBoard(Rules::Solo);
        std::vector<double> shares;
        const Control control({}, [&](double share) { shares.push_back(share); });
        QCOMPARE(piecesLeftBy(solve(board, Wanted::Canonical, control).captures, board), 1);
        QVERIFY(shares.size() > 2 && std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 1.0);
    }

    void stoppedIsNeverUnsolvable() {
        const Control control = stoppingPast(0);
        const Solution midway = solve(hardBoard(Rules::Solo), Wanted::Canonical, control);
        QCOMPARE(midway.status, Status::Stopped);
        QVERIFY(midway.captures.empty());

        for (const Rules rules : {Rules::Classic, Rules::Solo, Rules::Melee}) {
            QCOMPARE(solve(hardBoard(rules), Wanted::Any, control).status, Status::Stopped);
            const RuleTables tables(hardBoard(rules));
            QCOMPARE(Formula(tables, tables.start(), 1, control).solve({}, kAmpleConflicts).status, Status::Stopped);
        }
    }

    /// A change here is no fault, but it means that pruning or move order changed: run the benchmarks.
    void searchVisitsTheUsualNumberOfPositions() {
        Random random(7);
        const Control control;
        Budget inOrder(kAmpleWork, control);
        Budget likeliestFirst(kAmpleWork, control);
        for (int count = 0; count < 30; ++count) {
            const RuleTables tables(middlingBoard(random));
            DepthFirstSearch(tables).first(tables.start(), inOrder);
            DepthFirstSearch(tables).any(tables.start(), likeliestFirst);
        }
        QCOMPARE(inOrder.spent(), 59806);
        QCOMPARE(likeliestFirst.spent(), 58009);
    }
};

QTEST_APPLESS_MAIN(SolverTest)
#include "solver_test.moc"
