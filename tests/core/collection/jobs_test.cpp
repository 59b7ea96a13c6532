// What every game's jobs have in common: the loop over a collection, playing, and refusing a draft.
#include "core/cascade/chain.h"
#include "core/chess/solver.h"
#include "core/collection/collection.h"
#include "core/collection/jobs.h"
#include "core/collection/play_state.h"
#include "core/common/parallel.h"
#include "core/maze/solver.h"

#include <QTest>

#include <thread>

using namespace pw;

namespace {

/// Made with the values that a dialog would start with.
std::vector<Puzzle> usualPuzzles(const std::string& kind, int count, const Control& control = {}) {
    Recipe recipe{.kind = kind, .count = count};
    for (const Option& option : optionsOf(kind)) {
        if (!option.defaultValue.empty()) {
            recipe.values.set(option.name, option.defaultValue);
        }
    }
    return generate(recipe, control);
}

void awaitStop(const Control& control) {
    while (!control.stopped()) {
        std::this_thread::yield();
    }
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void resultsAreTheSameOnAnyNumberOfThreads() {
        const auto transcript = [](int threads) {
            const Control control = Control().withThreads(threads);
            std::string text;
            for (const std::string& kind : kinds()) {
                const std::vector<Puzzle> puzzles = usualPuzzles(kind, 5, control);
                text += write(puzzles, kNativeFormat).text;
                solveEach(
                    puzzles,
                    [&](std::size_t index, const Answer& answer) { text += toJsonLine(puzzles[index], answer); }, {},
                    control);
                analyzeEach(
                    puzzles,
                    [&](std::size_t index, const Analysis& analysis) { text += toJsonLine(puzzles[index], analysis); },
                    {}, control);
            }
            return text;
        };
        QCOMPARE(transcript(3), transcript(1));
    }

    void aReadyResultDoesNotWaitForASlowOne() {
        std::vector<std::size_t> received;
        forEachInOrder(
            100, Control().withThreads(2),
            [](std::size_t index, const Control& control) {
                if (index >= 3) {
                    awaitStop(control);
                }
                return index;
            },
            [&](std::size_t, std::size_t result) { return received.emplace_back(result) < 2; });
        QCOMPARE(received, std::vector<std::size_t>({0, 1, 2}));
    }

    void aFailureComesInItsTurnAndEndsTheRest() {
        std::size_t received = 0;
        const auto work = [](std::size_t index, const Control& control) {
            if (index == 5) {
                throw Error("no");
            }
            if (index > 5) {
                awaitStop(control);
            }
            return true;
        };
        QVERIFY_THROWS_EXCEPTION(
            Error, forEachInOrder(50, Control().withThreads(3), work, [&](std::size_t, bool) { ++received; }));
        QCOMPARE(received, 5U);
    }

    void followingAdviceWinsEveryGame() {
        for (const std::string& kind : kinds()) {
            PlayState state = PlayState::begin(usualPuzzles(kind, 1).at(0));
            for (const AnyMove& move : state.advice().moves) {
                const PlayStatusOf<AnyMove> status = state.status();
                QVERIFY(!status.won);
                QVERIFY(std::ranges::find(status.legal, move) != status.legal.end());
                state.moves.push_back(move);
            }
            QVERIFY2(state.status().won, kind.c_str());
            QCOMPARE(state.lastWinningPoint(), state.moves.size());
        }
    }

    void theWinIsLostAtTheFirstBadMove() {
        PlayState state = PlayState::begin(read("NKN/").puzzles.at(0));
        QCOMPARE(state.lastWinningPoint(), std::nullopt);
        state = PlayState::begin(read("RKN/").puzzles.at(0));
        state.moves = anyMoves<Move>({{{1, 2}, {1, 1}}});
        QCOMPARE(state.advice().status, Status::Unsolvable);
        QCOMPARE(state.lastWinningPoint(), 0U);
    }

    void aGamesOwnFunctionsRefuseADraft() {
        const maze::Maze noEnds;
        const maze::Maze noGoal{.entrance = maze::State{{2, 2}}};
        QVERIFY_THROWS_EXCEPTION(Error, maze::solve(noEnds, {}));
        QVERIFY_THROWS_EXCEPTION(Error, maze::solveFrom(noGoal, {{1, 1}}, {}));
        QVERIFY_THROWS_EXCEPTION(Error, maze::study(noGoal, {}));
        QVERIFY_THROWS_EXCEPTION(Error, cascade::replay({}, {}));
        QVERIFY_THROWS_EXCEPTION(Error, cascade::build({.size = {0, 4}}, 0, {}));
        QVERIFY_THROWS_EXCEPTION(Error, chess::solve({}, chess::Wanted::Any, {}));
        QVERIFY_THROWS_EXCEPTION(Error, chess::study({}, {}));
    }

    void aLargeMazeReadsBackAtItsSizeAndLevel() {
        const std::vector<Puzzle> made =
            generate({.kind = "maze", .values = {{"size", "105x105"}, {"difficulty", "easy"}}, .count = 6});
        for (const Puzzle& puzzle : read(write(made, "contest").text).puzzles) {
            QCOMPARE(puzzle.position.as<maze::Maze>().size(), (Size{105, 105}));
            QCOMPARE(analyze(puzzle).summary.level, Difficulty::Easy);
        }
    }
};

QTEST_APPLESS_MAIN(JobsTest)
#include "jobs_test.moc"
