#include "core/common/error.h"
#include "core/maze/solver.h"
#include "tests/support/property.h"

#include <QTest>

#include <rapidcheck.h>

#include <map>

using namespace pw;
using namespace pw::maze;

namespace {

std::vector<Arrow> allArrows(Size size) {
    std::vector<Arrow> arrows;
    arrows.reserve(std::size_t{12} * size.cells());
    for (int index = 0; index < size.cells() * 12; ++index) {
        const int cell = index / 12;
        arrows.push_back(
            {{{cell / size.columns + 1, cell % size.columns + 1}, kHeadings[index / 3 % 4]}, kTurns[index % 3]});
    }
    return arrows;
}

Maze anyMaze(Random& random) {
    const Size size{random.between(1, 4), random.between(1, 4)};
    const auto anyCell = [&] { return Cell{random.between(1, size.rows), random.between(1, size.columns)}; };
    Maze maze{{size, 0}, State{anyCell(), random.pick(kHeadings)}, anyCell()};
    random.shuffle(maze.ties);
    const double density = 0.3 + 0.6 * random.share();
    for (const Arrow arrow : allArrows(size)) {
        maze.set(arrow, random.share() < density);
    }
    return maze;
}

/// Every shortest route, in the order of the ties, by growing all routes a move at a time.
std::vector<Route> plainShortestRoutes(const Maze& maze) {
    std::map<std::pair<Cell, Heading>, std::size_t> firstReached;
    std::vector<std::pair<Route, State>> routes;
    const auto add = [&](Route route, State state) {
        route.push_back(state.cell);
        if (maze.size().contains(state.cell) &&
            firstReached.try_emplace({state.cell, state.heading}, route.size()).first->second == route.size()) {
            routes.emplace_back(route, state);
        }
    };
    add({maze.entrance->cell}, follow({*maze.entrance, Turn::Forward}));
    std::vector<Route> finished;
    while (!routes.empty() && finished.empty()) {
        for (const auto& [route, state] : std::exchange(routes, {})) {
            if (state.cell == maze.goal) {
                finished.push_back(route);
            }
            for (const Turn turn : maze.ties) {
                if (maze.has({state, turn})) {
                    add(route, follow({state, turn}));
                }
            }
        }
    }
    return finished;
}

} // namespace

class MazeSolverTest : public QObject {
    Q_OBJECT

private slots:
    void routesAndCountsAgreeWithBruteForce() {
        QVERIFY(test::holds(1500, [](Random& random) {
            const Maze maze = anyMaze(random);
            const std::vector<Route> routes = plainShortestRoutes(maze);
            const Study found = study(maze, {});
            RC_ASSERT(found.shortestRoutes == routes.size());
            const bool sameRoute = solve(maze, {}).route == (routes.empty() ? Route() : routes.front());
            RC_ASSERT(sameRoute);
            for (const Arrow arrow : allArrows(maze.size())) {
                const bool leads = solveFrom(maze, arrow.arrival, {}).status == Status::Solved;
                RC_ASSERT((found.at(arrow.arrival).leadsToGoal == leads || arrow.arrival.cell == maze.goal));
            }
        }));
    }

    void repairsAreExactlyTheArrowsThatMend() {
        QVERIFY(test::holds(300, [](Random& random) {
            const Maze maze = anyMaze(random);
            const Study found = study(maze, {});
            for (const Arrow arrow : allArrows(found.status == Status::Solved ? Size() : maze.size())) {
                Maze mended = maze;
                mended.set(arrow, true);
                const auto listed = std::ranges::find(found.repairs, arrow, &Repair::arrow);
                RC_ASSERT(std::ssize(solve(mended, {}).route) ==
                          (listed == found.repairs.end() ? 0 : listed->moves + 1));
            }
        }));
    }

    void countsSaturate() {
        const Study found = study({{{60, 60}, 0xFFF}, State{{1, 1}, Heading::East}, Cell{60, 60}}, {});
        QCOMPARE(found.shortestRoutes, kMaxCount);
        QVERIFY(!found.exact());
    }

    void stoppedIsNotUnsolvable() {
        const Maze maze{{{3, 3}, 0}, State{{1, 1}, Heading::East}, Cell{3, 3}};
        const Control expired = Control().within(Control::Seconds(0));
        QCOMPARE(solve(maze, expired).status, Status::Stopped);
        QCOMPARE(study(maze, expired).status, Status::Stopped);
    }

    void generatedMazesAreUniqueAndWhole() {
        for (const Size size : {Size{4, 4}, Size{3, 7}, Size{9, 9}, Size{40, 25}}) {
            for (const Difficulty level :
                 {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert}) {
                const std::vector<Maze> mazes = generate({size, level, 2, 7}, {});
                QCOMPARE(mazes.size(), 2U);
                QVERIFY(mazes[0] != mazes[1]);
                for (const Maze& maze : mazes) {
                    const Study found = study(maze, {});
                    QCOMPARE(found.shortestRoutes, 1U);
                    QCOMPARE(found.blackHoles + found.whiteHoles, 0);
                    QCOMPARE(levelOf(size, *found.difficulty), level);
                    for (const Cell end : {maze.entrance->cell, *maze.goal}) {
                        QVERIFY(end.row == 1 || end.row == size.rows || end.column == 1 || end.column == size.columns);
                    }
                }
            }
        }
    }

    void generatingRepeatsBySeedAndRefusesTheImpossible() {
        QVERIFY(generate({.seed = 1}, {}) == generate({.seed = 1}, {}));
        QVERIFY(generate({.seed = 1}, {}) != generate({.seed = 2}, {}));
        QVERIFY_THROWS_EXCEPTION(Error, generate({.size = {1, 9}}, {}));
    }
};

QTEST_APPLESS_MAIN(MazeSolverTest)
#include "solver_test.moc"
