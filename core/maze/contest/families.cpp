// Mazes aimed at what programs get wrong. Well-made ones expose little, so most of these are odd on purpose.
#include "core/maze/contest/contest.h"

#include <algorithm>

namespace pw::maze {
namespace {

using contest::Draw;

/// A maze that is being drawn, on a grid of its own.
class Plot {
public:
    Plot(Draw& draw, Size size) : draw_(draw), size_(size.cells() > 1 ? size : Size{1, 2}) {
        sketch.name = "Maze" + std::to_string(draw.random.between(1, 99));
        sketch.goal = anyCell();
        do {
            sketch.entrance = {anyCell(), draw.random.pick(kHeadings)};
        } while (!size_.contains(sketch.first().cell));
    }

    explicit Plot(Draw& draw, int least = 1)
        : Plot(draw, {draw.upTo(least, kContestSize.rows), draw.upTo(std::max(least, 2), kContestSize.columns)}) {}

    Cell anyCell() { return {draw_.random.between(1, size_.rows), draw_.random.between(1, size_.columns)}; }

    /// Adds each arrow that stays on the grid, by chance.
    void scatter(double density) {
        for (int row = 1; row <= size_.rows; ++row) {
            for (int column = 1; column <= size_.columns; ++column) {
                for (const Heading heading : kHeadings) {
                    for (const Turn turn : kTurns) {
                        const Arrow arrow{{{row, column}, heading}, turn};
                        if (size_.contains(follow(arrow).cell) && draw_.chance(density)) {
                            sketch.arrows.push_back(arrow);
                        }
                    }
                }
            }
        }
    }

    /// Adds a winding way to the goal, with as near to that many intersections as a random search comes.
    void carve(int intersections) {
        std::vector<Arrow> best;
        const auto miss = [&](const std::vector<Arrow>& way) { return std::abs(std::ssize(way) + 2 - intersections); };
        for (int tries = 0; tries < 12 && (best.empty() || miss(best) > 0); ++tries) {
            sketch.goal = tries > 0 && best.empty() ? anyCell() : sketch.goal;
            std::vector<State> seen{sketch.first()};
            std::vector<Arrow> way;
            wander(way, seen, [&] { best = best.empty() || miss(way) < miss(best) ? way : best; });
        }
        sketch.arrows.insert(sketch.arrows.end(), best.begin(), best.end());
    }

    /// Moves the goal to the intersection that takes longest to reach.
    void pushGoalAway() {
        std::vector<Cell> cells{sketch.first().cell};
        for (const Arrow& arrow : sketch.reachable()) {
            if (std::ranges::find(cells, follow(arrow).cell) == cells.end()) {
                cells.push_back(follow(arrow).cell);
            }
        }
        sketch.goal = cells.back();
    }

    /// Sometimes lies against the far edges of the contest's grid, so that small mazes try them too.
    std::vector<Puzzle> done() {
        const Cell shift{draw_.chance(0.25) ? kContestSize.rows - size_.rows : 0,
                         draw_.chance(0.25) ? kContestSize.columns - size_.columns : 0};
        sketch.move([&](Cell cell) { return Cell{cell.row + shift.row, cell.column + shift.column}; });
        return {*puzzleOf(sketch)};
    }

    Sketch sketch;

private:
    void wander(std::vector<Arrow>& way, std::vector<State>& seen, const std::function<void()>& arrived) {
        const State here = way.empty() ? sketch.first() : follow(way.back());
        if (here.cell == sketch.goal) {
            arrived();
            return;
        }
        std::array turns = kTurns;
        draw_.random.shuffle(turns);
        for (const Turn turn : turns) {
            const State next = follow({here, turn});
            if (size_.contains(next.cell) && (next.cell == sketch.goal || std::ranges::count(seen, next) == 0)) {
                seen.push_back(next);
                way.push_back({here, turn});
                wander(way, seen, arrived);
                way.pop_back();
            }
        }
    }

    Draw& draw_;
    Size size_;
};

double someDensity(Draw& draw) {
    return 0.3 + 0.4 * draw.random.share();
}

std::vector<Puzzle> oneRoute(Draw& draw) {
    Plot plot(draw, 2);
    plot.carve(draw.upTo(3, 40));
    plot.scatter(draw.chance(0.5) ? 0.1 : 0);
    return plot.done();
}

std::vector<Puzzle> sparse(Draw& draw) {
    Plot plot(draw);
    plot.scatter(0.35 * draw.random.share());
    return plot.done();
}

std::vector<Puzzle> dense(Draw& draw) {
    Plot plot(draw, 2);
    plot.scatter(draw.chance(0.2) ? 1 : 0.5 + 0.5 * draw.random.share());
    return plot.done();
}

std::vector<Puzzle> noSolution(Draw& draw) {
    Plot plot(draw, 2);
    while (plot.sketch.goal == plot.sketch.first().cell) {
        plot.sketch.goal = plot.anyCell();
    }
    plot.scatter(draw.chance(0.2) ? 1 : someDensity(draw));
    std::erase_if(plot.sketch.arrows, [&](const Arrow& arrow) { return follow(arrow).cell == plot.sketch.goal; });
    return plot.done();
}

std::vector<Puzzle> goalOnEntrance(Draw& draw) {
    Plot plot(draw, 2);
    plot.sketch.goal = plot.sketch.entrance.cell;
    plot.scatter(draw.random.share());
    return plot.done();
}

std::vector<Puzzle> goalAhead(Draw& draw) {
    Plot plot(draw);
    plot.sketch.goal = plot.sketch.first().cell;
    plot.scatter(draw.chance(0.3) ? 0 : draw.random.share());
    return plot.done();
}

std::vector<Puzzle> farGoal(Draw& draw) {
    Plot plot(draw, 3);
    plot.scatter(someDensity(draw));
    plot.pushGoalAway();
    return plot.done();
}

std::vector<Puzzle> lineEnds(Draw& draw) {
    Plot plot(draw, 4);
    const int fullLines = 10 * draw.upTo(1, 3);
    plot.carve(fullLines + draw.random.pick(std::array{0, 0, 1, -1}));
    return plot.done();
}

std::vector<Puzzle> longestRoute(Draw& draw) {
    Plot plot = draw.chance(draw.scale) ? Plot(draw, kContestSize) : Plot(draw, 3);
    plot.carve(kContestSize.cells() * static_cast<int>(kHeadings.size()));
    return plot.done();
}

std::vector<Puzzle> wholeGrid(Draw& draw) {
    Plot plot = draw.scale < 0.1 ? Plot(draw, 4) : Plot(draw, kContestSize);
    plot.scatter(draw.chance(0.2) ? 1 : someDensity(draw));
    plot.pushGoalAway();
    return plot.done();
}

std::vector<Puzzle> several(Draw& draw) {
    constexpr std::array kParts{oneRoute, sparse, dense, noSolution, goalOnEntrance, goalAhead, farGoal};
    std::vector<Puzzle> puzzles(draw.upTo(2, draw.chance(0.15) ? 40 : 5));
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        puzzles[index] = draw.random.pick(kParts)(draw).front();
        puzzles[index].name = "Maze" + std::to_string(index + 1);
    }
    return puzzles;
}

/// What a program has left over from the first maze would solve the second, or cut it short.
std::vector<Puzzle> variations(Draw& draw) {
    std::vector<Puzzle> puzzles = draw.chance(0.5) ? oneRoute(draw) : farGoal(draw);
    Sketch sketch = sketchOf(puzzles.front());
    const double lost = draw.random.pick(std::array{0.0, 0.1, 0.5, 1.0});
    std::erase_if(sketch.arrows, [&](const Arrow&) { return draw.chance(lost); });
    sketch.name += "b";
    puzzles.insert(draw.chance(0.75) ? puzzles.end() : puzzles.begin(), *puzzleOf(sketch));
    return puzzles;
}

std::vector<Puzzle> awkwardNames(Draw& draw) {
    std::array names{"0",
                     "7",
                     "42",
                     "007",
                     "END1",
                     "ENDLESS",
                     "end",
                     "EN",
                     "E",
                     "BEND",
                     "NLF",
                     "N",
                     "x",
                     "3rd",
                     "12345678901234567890",
                     "TwentyLettersAnd0123"};
    draw.random.shuffle(names);
    std::vector<Puzzle> puzzles(draw.random.between(1, 4));
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        puzzles[index] = oneRoute(draw).front();
        puzzles[index].name = names[index];
    }
    return puzzles;
}

constexpr std::array<contest::Family, 13> kFamilies{{{"one winding route", oneRoute},
                                                     {"sparse signs", sparse},
                                                     {"dense signs", dense},
                                                     {"no solution", noSolution},
                                                     {"the goal on the entrance", goalOnEntrance},
                                                     {"the goal a step away", goalAhead},
                                                     {"a far goal", farGoal},
                                                     {"routes that just fill their lines", lineEnds},
                                                     {"the longest routes", longestRoute},
                                                     {"the whole grid", wholeGrid},
                                                     {"several mazes", several},
                                                     {"one maze and a variation", variations},
                                                     {"awkward names", awkwardNames}}};

} // namespace

std::span<const contest::Family> MazeContest::families() const {
    return kFamilies;
}

} // namespace pw::maze
