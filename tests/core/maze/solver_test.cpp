#include "core/collection/designing.h"
#include "core/collection/jobs.h"
#include "core/common/error.h"
#include "core/maze/making/making.h"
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

rc::Gen<Maze> mazes() {
    const auto within = [](int lowest, int highest) {
        return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(lowest, highest + 1));
    };
    return rc::gen::exec([within] {
        const Size size{within(1, 4), within(1, 4)};
        const auto anyCell = [&] { return Cell{within(1, size.rows), within(1, size.columns)}; };
        Maze maze{{size, 0}, State{anyCell(), kHeadings[within(0, 3)]}, anyCell()};
        for (int order = within(0, 5); order > 0; --order) {
            std::ranges::next_permutation(maze.ties);
        }
        const int barred = within(1, 7);
        for (const Arrow arrow : allArrows(size)) {
            maze.set(arrow, within(0, 9) >= barred);
        }
        return maze;
    });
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
        QVERIFY(test::holdsForAll(1000, [] {
            const Maze maze = *mazes();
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
        QVERIFY(test::holdsForAll(300, [] {
            const Maze maze = *mazes();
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

    void suggestionsAreExactlyTheArrowsThatLeaveOneRoute() {
        QVERIFY(test::holdsForAll(120, [] {
            const Maze maze = *mazes();
            std::vector<std::pair<Maze, int>> wanted;
            const Study before = study(maze, {});
            for (const Arrow arrow : allArrows(maze.size())) {
                Maze edited = maze;
                edited.set(arrow, !maze.has(arrow));
                const std::vector<Route> routes = plainShortestRoutes(edited);
                if (routes.size() == 1) {
                    wanted.emplace_back(edited, std::ssize(routes.front()) - 1);
                }
                const bool rivals = before.shortestRoutes > 0 &&
                                    (routes.size() != before.shortestRoutes || routes.front() != before.route);
                RC_ASSERT((maze.has(arrow) || rivals == ((before.shortcutsAt(arrow.arrival.cell) &
                                                          bitOf(arrow.arrival.heading, arrow.turn)) != 0)));
            }
            const Suggestions found = suggest({"maze", AnyValue::of(maze)}, {.count = 1000});
            if (found.several) {
                RC_ASSERT(wanted.empty());
                for (const Suggestion& way : found.best) {
                    RC_ASSERT(plainShortestRoutes(way.position.as<Maze>()).size() == 1U);
                }
                return;
            }
            RC_ASSERT(found.exact);
            RC_ASSERT(found.best.size() == wanted.size());
            RC_ASSERT(std::ranges::is_sorted(found.best, std::greater(), &Suggestion::merit));
            for (const Suggestion& one : found.best) {
                const std::pair edited(one.position.as<Maze>(), static_cast<int>(one.merit));
                RC_ASSERT(std::ranges::count(wanted, edited) == 1);
            }
        }));
    }

    void decoysKeepTheRouteAndEveryArrow() {
        QVERIFY(test::holdsForAll(400, [] {
            const Maze maze =
                *rc::gen::suchThat(mazes(), [](const Maze& any) { return study(any, {}).shortestRoutes == 1; });
            Random random(*rc::gen::arbitrary<std::uint64_t>());
            const Maze decoyed = withDecoys(maze, {.holes = true}, random, {});
            const bool sameRoute = plainShortestRoutes(decoyed) == plainShortestRoutes(maze);
            RC_ASSERT(sameRoute);
            RC_ASSERT(std::ranges::all_of(allArrows(maze.size()),
                                          [&](Arrow arrow) { return !maze.has(arrow) || decoyed.has(arrow); }));
        }));
    }

    void completingNeedsOneRouteAndDiffersBySeed() {
        Maze maze{{{5, 5}, 0}, State{{5, 1}, Heading::North}, Cell{1, 1}};
        QVERIFY_THROWS_EXCEPTION(Error, complete({"maze", AnyValue::of(maze)}));
        for (const int row : {4, 3, 2}) {
            maze.set({{{row, 1}, Heading::North}, Turn::Forward}, true);
        }
        const Maze first = complete({"maze", AnyValue::of(maze)}, {}, 1).position.as<Maze>();
        QVERIFY(first != complete({"maze", AnyValue::of(maze)}, {}, 2).position.as<Maze>());
        QCOMPARE(study(first, {}).forwardDecisions, 3);
        QCOMPARE(study(first, {}).backwardDecisions, 3);
    }

    void completingLeavesNoIntersectionBlank() {
        Maze maze{{{6, 6}, 0}, State{{6, 1}, Heading::North}, Cell{1, 1}};
        for (const int row : {5, 4, 3, 2}) {
            maze.set({{{row, 1}, Heading::North}, Turn::Forward}, true);
        }
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            const Maze made = complete({"maze", AnyValue::of(maze)}, {}, seed).position.as<Maze>();
            for (const Arrow arrow : allArrows(made.size())) {
                const Cell cell = arrow.arrival.cell;
                QVERIFY(made.signs.at(cell) != 0 || cell == made.goal || cell == made.entrance->cell);
            }
        }
    }

    void anExpertMazeIsNotForcedFromTheGoal() {
        for (const Maze& maze : generate({{5, 5}, Difficulty::Expert, 6, 3}, {})) {
            const Study found = study(maze, {});
            QVERIFY(found.forcedFromGoal <= 3);
            QVERIFY(2 * found.backwardDecisions >= std::ssize(found.route));
        }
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
        for (const Size size : {Size{4, 4}, Size{3, 7}, Size{9, 9}, Size{40, 25}, Size{101, 100}}) {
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
        QVERIFY(maze::generate({.seed = 1}, {}) == maze::generate({.seed = 1}, {}));
        QVERIFY(maze::generate({.seed = 1}, {}) != maze::generate({.seed = 2}, {}));
        QVERIFY_THROWS_EXCEPTION(Error, generate({.size = {1, 9}}, {}));
    }

    void reasonsHoldOfEveryShortestRouteAndTheSearchFindsOurs() {
        QVERIFY(test::holdsForAll(1500, [] {
            const Maze maze = *mazes();
            const std::vector<Route> routes = plainShortestRoutes(maze);
            const Explanation found = explain({"maze", AnyValue::of(maze)});
            RC_ASSERT((found.status == Status::Solved) == !routes.empty());
            RC_ASSERT(std::ranges::all_of(found.reasons,
                                          [](const Reason& reason) { return reason.text.size() <= kMaxReasonLength; }));
            for (const MarkedMove& move : joined(found.reasons).marks.moves) {
                const auto makesIt = [&](const Route& route) {
                    return !std::ranges::search(route, std::array{move.from, move.to}).empty();
                };
                RC_ASSERT(move.kind != MarkedMove::Kind::Always || std::ranges::all_of(routes, makesIt));
                RC_ASSERT(move.kind != MarkedMove::Kind::Never || std::ranges::none_of(routes, makesIt));
            }
            if (routes.empty()) {
                RC_ASSERT(found.reasons.size() == 1U ||
                          std::ranges::count(found.reasons.front().marks.cells, *maze.goal) == 0);
            }

            const Explanation trace = traceSearch({"maze", AnyValue::of(maze)});
            Route walkedBack;
            for (const MarkedMove& move : joined(trace.reasons).marks.moves) {
                if (move.kind == MarkedMove::Kind::Chosen) {
                    walkedBack.insert(walkedBack.begin(), move.to);
                }
            }
            RC_ASSERT(trace.status == found.status);
            if (!routes.empty()) {
                RC_ASSERT(walkedBack == Route(routes.front().begin() + 1, routes.front().end()));
            }
        }));
    }
};

QTEST_APPLESS_MAIN(MazeSolverTest)
#include "solver_test.moc"
