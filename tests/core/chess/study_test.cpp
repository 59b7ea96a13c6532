#include "core/chess/analysis/rating.h"
#include "core/chess/solver.h"
#include "tests/support/plain_chess.h"
#include "tests/support/property.h"

#include <QTest>

#include <rapidcheck.h>

#include <cmath>

using namespace pw;
using namespace pw::chess;
using namespace pw::test;

namespace {

/// Whether any line brings a piece from `these` and one from `those` together. The sets follow their pieces.
bool canMeet(const Board& board, const std::vector<Cell>& these, const std::vector<Cell>& those) {
    const auto has = [](const std::vector<Cell>& cells, Cell cell) { return std::ranges::count(cells, cell) > 0; };
    return std::ranges::any_of(legalCaptures(board), [&](const Capture& capture) {
        const auto after = [&](std::vector<Cell> cells) {
            std::erase(cells, capture.to);
            std::ranges::replace(cells, capture.from, capture.to);
            return cells;
        };
        return (has(these, capture.from) && has(those, capture.to)) ||
               (has(those, capture.from) && has(these, capture.to)) ||
               canMeet(afterCapture(board, capture), after(these), after(those));
    });
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void countsAgreeWithPlainSearch() {
        QVERIFY(holds(700, [](Draws& random) {
            const Board board = smallBoard(random, 7);
            const PlainStudy plain(board);
            const Study found = study(board, {});
            RC_ASSERT(found.status == (plain.canonical ? Status::Solved : Status::Unsolvable));
            RC_ASSERT(found.exact && found.allSolutions && found.allMovesJudged);
            RC_ASSERT(found.solutions == plain.solutions.size() && found.sequences == plain.sequences);
            RC_ASSERT(found.winningMoves == plain.winningMoves);
            RC_ASSERT(found.winningMoves.size() + found.losingMoves.size() == legalCaptures(board).size());
            RC_ASSERT(found.difficulty.has_value() == plain.canonical.has_value());
            if (plain.canonical) {
                const double expected = static_cast<double>(plain.canonical->size()) - std::log2(plain.chance);
                RC_ASSERT(std::abs(*found.difficulty - expected) < 0.0051);
                RC_ASSERT(found.canonicalFirst && found.lines.front() == *plain.canonical);
            }
            std::set<CaptureSet> listed;
            for (const Line& line : found.lines) {
                RC_ASSERT(piecesLeftBy(line, board) == 1 && listed.insert(setOf(line)).second);
            }
            RC_ASSERT(listed.size() == std::min<std::size_t>(plain.solutions.size(), kListedSolutions));
        }));
    }

    void theForkShowsWhereSolutionsPart() {
        QVERIFY(holds(300, [](Draws& random) {
            const Board board = smallBoard(random, 6);
            const Study found = study(board, {});
            RC_ASSERT(found.fork.has_value() == (found.solutions > 1));
            if (!found.fork) {
                return;
            }
            CaptureSet other = setOf(found.lines.front());
            for (const auto& capture : setOf(found.fork->these)) {
                RC_ASSERT(other.erase(capture) == 1U && !setOf(found.fork->those).contains(capture));
            }
            other.merge(setOf(found.fork->those));
            RC_ASSERT(!found.fork->these.empty() && PlainStudy(board).solutions.contains(other));
            const PlainStudy plain(board);
            for (const auto& capture : setOf(found.lines.front())) {
                const auto makes = [&](const CaptureSet& solution) { return solution.contains(capture); };
                RC_ASSERT(setOf(found.fork->shared).contains(capture) == std::ranges::all_of(plain.solutions, makes));
            }
        }));
    }

    void theForkSharesOnlyWhatUnlistedSolutionsMakeToo() {
        const Study found = study(boardOf({"QQQ", "QQQ", "Q.."}), {});
        QVERIFY(found.allSolutions && found.solutions > kListedSolutions && !found.difficultyEstimated);
        const auto inEveryListed = [&](const Capture& capture) {
            return std::ranges::all_of(found.lines,
                                       [&](const Line& line) { return std::ranges::count(line, capture) > 0; });
        };
        QVERIFY(std::ranges::any_of(found.lines.front(), inEveryListed));
        QVERIFY(found.fork->shared.empty());
    }

    void failuresAreExplainedSoundly() {
        int separated = 0;
        QVERIFY(holds(700, [&](Draws& random) {
            const Board board = smallBoard(random, 7);
            const Study found = study(board, {});
            if (found.status == Status::Unsolvable) {
                RC_ASSERT(found.bestLineProven && piecesLeftBy(found.bestLine, board) == PlainStudy(board).fewestLeft);
            }
            if (const auto& apart = found.separation) {
                RC_ASSERT(!apart->these.empty() && !apart->those.empty());
                RC_ASSERT(!canMeet(board, apart->these, apart->those));
                ++separated;
            }
        }));
        QVERIFY(separated > 50);
    }

    void namesThePiecesThatCannotMeet() {
        const Study found = study(boardOf({"..B", ".B.", "BB."}), {});
        QVERIFY(found.separation.has_value());
        QCOMPARE(found.separation->these, (std::vector<Cell>{{1, 2}}));
        QCOMPARE(found.separation->those, (std::vector<Cell>{{1, 1}, {2, 2}, {3, 3}}));
        QCOMPARE(found.bestLine.size(), 2U);
    }

    void largeCountsAreLowerBounds() {
        const Board board = boardOf({"KQRQ", "QRKN", "BQ.."});
        const Study found = study(board, {});
        QCOMPARE(found.status, Status::Solved);
        QVERIFY(!found.exact && !found.allSolutions);
        QVERIFY(found.fork->shared.empty());
        QVERIFY(found.solutions > kListedSolutions && found.sequences >= found.solutions);
        QCOMPARE(found.winningMoves.size() + found.losingMoves.size(), legalCaptures(board).size());
        QCOMPARE(found.lines.front(), solve(board, Wanted::Canonical, {}).captures);
    }

    void provesALargeBoardUnique() {
        // It has too many lost positions to map, so the proof falls to SAT.
        const Board board = generate({.size = {16, 16}, .pieces = 26, .seed = 1}, {}).front();
        const Study found = study(board, {});
        QCOMPARE(found.solutions, 1U);
        QVERIFY(found.exact);
    }

    void endsByItselfOnBoardsTooHardToFinish() {
        Random random(2);
        const Board board = scatter(random, Rules::Melee, {8, 8}, 48, "NBK");
        const Study found = study(board, {});
        QCOMPARE(found.status, Status::Solved);
        QVERIFY(!found.exact && !found.allSolutions && !found.canonicalFirst && !found.allMovesJudged);
        QVERIFY(!found.winningMoves.empty() && found.difficulty.has_value() && found.difficultyEstimated);
        QVERIFY(found.winningMoves.size() + found.losingMoves.size() < legalCaptures(board).size());
        QCOMPARE(piecesLeftBy(found.lines.front(), board), 1);
    }

    void sampledChanceIsCloseToTheTrueOne() {
        const Board board = boardOf({"N.B.", ".RP.", "K..N", ".B.."});
        const double ratio = engine::sampledChance(engine::RuleTables(board), {}) / PlainStudy(board).chance;
        QVERIFY(ratio > 0.8 && ratio < 1.25);
    }

    void levelsAllowForTheNumberOfPieces() {
        const Board five = boardOf({"RRRRR"});
        QCOMPARE(levelOf(five, 4), Difficulty::Easy);
        QCOMPARE(levelOf(five, 8), Difficulty::Medium);
        QCOMPARE(levelOf(five, 9), Difficulty::Hard);
        QCOMPARE(levelOf(five, 40), Difficulty::Expert);
        QCOMPARE(levelOf(boardOf({"RRRRRRRR"}), 10), Difficulty::Easy);
    }

    void aStoppedStudyKeepsWhatItKnows() {
        const Board board = boardOf({"KQRQ", "QRKN", "BQRB"});
        const Control control = stoppingPast(0.3);
        const Study found = study(board, control);
        QCOMPARE(found.status, Status::Stopped);
        QVERIFY(!found.exact && found.solutions > 0);
        QCOMPARE(piecesLeftBy(found.lines.front(), board), 1);

        const Study unstarted = study(board, control);
        QCOMPARE(unstarted.status, Status::Stopped);
        QVERIFY(unstarted.lines.empty() && unstarted.losingMoves.empty());
    }
};

QTEST_APPLESS_MAIN(StudyTest)
#include "study_test.moc"
