// Mazes aimed at what programs get wrong. Well-made ones expose little, so most of these are odd on purpose.
#include "core/maze/contest/contest.h"

#include <algorithm>

namespace pw::maze {
namespace {

using contest::Draw;

/// A random maze under construction.
class MazeBuilder {
public:
    MazeBuilder(Draw& draw, Size size) : draw_(draw), size_(size.cells() > 1 ? size : Size{1, 2}) {
        list.name = "Maze" + std::to_string(draw.random.between(1, 99));
        list.goal = anyCell();
        do {
            list.entrance = {anyCell(), draw.random.pick(kHeadings)};
        } while (!size_.contains(list.first().cell));
    }

    explicit MazeBuilder(Draw& draw, int least = 1)
        : MazeBuilder(draw,
                      {draw.upTo(least, kContestSize.rows), draw.upTo(std::max(least, 2), kContestSize.columns)}) {}

    Cell anyCell() { return {draw_.random.between(1, size_.rows), draw_.random.between(1, size_.columns)}; }

    /// Adds each arrow that stays on the grid, with probability `density`.
    void scatter(double density) {
        forEachArrow(size_, [&](Arrow arrow) {
            if (size_.contains(follow(arrow).cell) && draw_.chance(density)) {
                list.arrows.push_back(arrow);
            }
        });
    }

    /// Adds a random route to the goal, of about that many intersections.
    void addRoute(int intersections) {
        std::vector<Arrow> best;
        const auto miss = [&](const std::vector<Arrow>& way) { return std::abs(std::ssize(way) + 2 - intersections); };
        for (int tries = 0; tries < 12 && (best.empty() || miss(best) > 0); ++tries) {
            list.goal = tries > 0 && best.empty() ? anyCell() : list.goal;
            std::vector<State> seen{list.first()};
            std::vector<Arrow> way;
            extendRoute(way, seen, [&] { best = best.empty() || miss(way) < miss(best) ? way : best; });
        }
        list.arrows.insert(list.arrows.end(), best.begin(), best.end());
    }

    /// Moves the goal to the intersection that takes longest to reach.
    void moveGoalFarthest() {
        std::vector<Cell> cells{list.first().cell};
        for (const Arrow& arrow : list.reachable()) {
            if (std::ranges::find(cells, follow(arrow).cell) == cells.end()) {
                cells.push_back(follow(arrow).cell);
            }
        }
        list.goal = cells.back();
    }

    /// Sometimes moves the maze to the last rows or columns of the contest's grid, so that small mazes test them too.
    std::vector<Puzzle> done() {
        const Cell shift{draw_.chance(0.25) ? kContestSize.rows - size_.rows : 0,
                         draw_.chance(0.25) ? kContestSize.columns - size_.columns : 0};
        list.move([&](Cell cell) { return Cell{cell.row + shift.row, cell.column + shift.column}; });
        return {*puzzleOf(list)};
    }

    ArrowList list;

private:
    void extendRoute(std::vector<Arrow>& way, std::vector<State>& seen, const std::function<void()>& arrived) {
        const State here = way.empty() ? list.first() : follow(way.back());
        if (here.cell == list.goal) {
            arrived();
            return;
        }
        std::array turns = kTurns;
        draw_.random.shuffle(turns);
        for (const Turn turn : turns) {
            const State next = follow({here, turn});
            if (size_.contains(next.cell) && (next.cell == list.goal || std::ranges::count(seen, next) == 0)) {
                seen.push_back(next);
                way.push_back({here, turn});
                extendRoute(way, seen, arrived);
                way.pop_back();
            }
        }
    }

    Draw& draw_;
    Size size_;
};

double someDensity(Draw& draw) {
    return 0.3 + 0.4 * draw.random.fraction();
}

std::vector<Puzzle> oneRoute(Draw& draw) {
    MazeBuilder builder(draw, 2);
    builder.addRoute(draw.upTo(3, 40));
    builder.scatter(draw.chance(0.5) ? 0.1 : 0);
    return builder.done();
}

std::vector<Puzzle> sparse(Draw& draw) {
    MazeBuilder builder(draw);
    builder.scatter(0.35 * draw.random.fraction());
    return builder.done();
}

std::vector<Puzzle> dense(Draw& draw) {
    MazeBuilder builder(draw, 2);
    builder.scatter(draw.chance(0.2) ? 1 : 0.5 + 0.5 * draw.random.fraction());
    return builder.done();
}

std::vector<Puzzle> noSolution(Draw& draw) {
    MazeBuilder builder(draw, 2);
    while (builder.list.goal == builder.list.first().cell) {
        builder.list.goal = builder.anyCell();
    }
    builder.scatter(draw.chance(0.2) ? 1 : someDensity(draw));
    std::erase_if(builder.list.arrows, [&](const Arrow& arrow) { return follow(arrow).cell == builder.list.goal; });
    return builder.done();
}

std::vector<Puzzle> goalOnEntrance(Draw& draw) {
    MazeBuilder builder(draw, 2);
    builder.list.goal = builder.list.entrance.cell;
    builder.scatter(draw.random.fraction());
    return builder.done();
}

std::vector<Puzzle> goalAhead(Draw& draw) {
    MazeBuilder builder(draw);
    builder.list.goal = builder.list.first().cell;
    builder.scatter(draw.chance(0.3) ? 0 : draw.random.fraction());
    return builder.done();
}

std::vector<Puzzle> farGoal(Draw& draw) {
    MazeBuilder builder(draw, 3);
    builder.scatter(someDensity(draw));
    builder.moveGoalFarthest();
    return builder.done();
}

std::vector<Puzzle> lineEnds(Draw& draw) {
    MazeBuilder builder(draw, 4);
    const int fullLines = 10 * draw.upTo(1, 3);
    builder.addRoute(fullLines + draw.random.pick(std::array{0, 0, 1, -1}));
    return builder.done();
}

std::vector<Puzzle> longestRoute(Draw& draw) {
    MazeBuilder builder = draw.chance(draw.scale) ? MazeBuilder(draw, kContestSize) : MazeBuilder(draw, 3);
    builder.addRoute(kContestSize.cells() * static_cast<int>(kHeadings.size()));
    return builder.done();
}

std::vector<Puzzle> wholeGrid(Draw& draw) {
    MazeBuilder builder = draw.scale < 0.1 ? MazeBuilder(draw, 4) : MazeBuilder(draw, kContestSize);
    builder.scatter(draw.chance(0.2) ? 1 : someDensity(draw));
    builder.moveGoalFarthest();
    return builder.done();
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

/// Two similar mazes, which expose a program that does not reset its state between them.
std::vector<Puzzle> variations(Draw& draw) {
    std::vector<Puzzle> puzzles = draw.chance(0.5) ? oneRoute(draw) : farGoal(draw);
    ArrowList list = arrowListOf(puzzles.front());
    const double lost = draw.random.pick(std::array{0.0, 0.1, 0.5, 1.0});
    std::erase_if(list.arrows, [&](const Arrow&) { return draw.chance(lost); });
    list.name += "b";
    puzzles.insert(draw.chance(0.75) ? puzzles.end() : puzzles.begin(), *puzzleOf(list));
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

constexpr std::array<contest::Family, 13> kFamilies{{{translatable("one winding route"), oneRoute},
                                                     {translatable("sparse signs"), sparse},
                                                     {translatable("dense signs"), dense},
                                                     {translatable("no solution"), noSolution},
                                                     {translatable("the goal on the entrance"), goalOnEntrance},
                                                     {translatable("the goal a step away"), goalAhead},
                                                     {translatable("a far goal"), farGoal},
                                                     {translatable("routes that just fill their lines"), lineEnds},
                                                     {translatable("the longest routes"), longestRoute},
                                                     {translatable("the whole grid"), wholeGrid},
                                                     {translatable("several mazes"), several},
                                                     {translatable("one maze and a variation"), variations},
                                                     {translatable("awkward names"), awkwardNames}}};

} // namespace

std::span<const contest::Family> MazeContest::families() const {
    return kFamilies;
}

} // namespace pw::maze
