// Ways to make a maze smaller. Removing arrows alone sticks at a long route, so routes are also cut and closed up.
#include "core/maze/contest/contest.h"
#include "core/maze/solver.h"

#include <algorithm>

namespace pw::maze {
namespace {

/// With more arrows than this, the many fine changes are not worth their runs yet.
constexpr std::size_t kFewArrows = 48;

/// Takes out a row or a column, and its signs with it.
std::optional<Puzzle> closedUp(Sketch sketch, int Cell::* axis, int line) {
    std::erase_if(sketch.arrows, [&](const Arrow& arrow) { return arrow.arrival.cell.*axis == line; });
    sketch.move([&](Cell cell) {
        cell.*axis -= cell.*axis > line ? 1 : 0;
        return cell;
    });
    return puzzleOf(sketch);
}

class Candidates {
public:
    explicit Candidates(const Puzzle& puzzle)
        : sketch_(sketchOf(puzzle)), route_(solve(puzzle.position.as<Maze>(), {}).route) {}

    std::vector<Puzzle> all() {
        keepEssentials();
        removeArrows();
        if (sketch_.arrows.size() <= kFewArrows) {
            moveEnds();
            for (const Arrow& arrow : sketch_.arrows) {
                shortenFrom(arrow);
            }
        }
        rename();
        return std::move(puzzles_);
    }

private:
    void add(const Sketch& changed) {
        if (std::optional<Puzzle> puzzle = puzzleOf(changed)) {
            puzzles_.push_back(std::move(*puzzle));
        }
    }

    template <typename Change>
    void addWith(Change change) {
        Sketch changed = sketch_;
        change(changed);
        add(changed);
    }

    /// Also drops the arrows that the change has cut off.
    template <typename Change>
    void addPruned(Change change) {
        addWith([&](Sketch& changed) {
            change(changed);
            changed.arrows = changed.reachable();
        });
    }

    /// The arrival at the end of a move of the route.
    State arrivalAt(int step) const { return {route_[step], *headingBetween(route_[step - 1], route_[step])}; }

    /// Only the moves of the route from `first` to `last`, or those with whatever branches off.
    void addPartOfRoute(int first, int last, bool bare) {
        addPruned([&](Sketch& changed) {
            changed.enterAt(arrivalAt(first));
            changed.goal = route_[last];
            if (bare) {
                changed.arrows.clear();
                for (int step = first; step < last; ++step) {
                    const State arrival = arrivalAt(step);
                    changed.arrows.push_back({arrival, *turnBetween(arrival.heading, arrivalAt(step + 1).heading)});
                }
            }
        });
    }

    void keepEssentials() {
        addWith([](Sketch& changed) { changed.arrows.clear(); });
        const int moves = static_cast<int>(route_.size()) - 1;
        if (moves > 0) {
            addPartOfRoute(1, moves, true);
        }
        addPruned([](Sketch&) {});
        for (int cut = moves / 2; cut > 0; cut /= 2) {
            addPartOfRoute(1 + cut, moves, false);
            addPartOfRoute(1, moves - cut, false);
        }
    }

    void removeArrows() {
        for (const auto& range : contest::halvings(static_cast<int>(sketch_.arrows.size()))) {
            addWith([&](Sketch& changed) {
                changed.arrows.erase(changed.arrows.begin() + range.first, changed.arrows.begin() + range.second);
            });
        }
    }

    /// The entrance moves on to any arrival and the goal back to any intersection, on our route or off it.
    void moveEnds() {
        const std::vector<Arrow> reachable = sketch_.reachable();
        for (const Arrow& arrow : reachable) {
            const auto enter = [&](Sketch& changed) {
                changed.enterAt(follow(arrow));
                std::erase(changed.arrows, arrow);
            };
            addPruned(enter);
            addWith([&](Sketch& changed) { changed.enterAt(follow(arrow)); });
            addPruned([&](Sketch& changed) {
                enter(changed);
                changed.goal = changed.entrance.cell;
            });
            addPruned([&](Sketch& changed) {
                changed.goal = arrow.arrival.cell;
                std::erase(changed.arrows, arrow);
            });
            // Two ways to the goal can only be cut short together, where they meet.
            addPruned([&](Sketch& changed) {
                changed.goal = arrow.arrival.cell;
                std::erase_if(changed.arrows, [&](const Arrow& other) { return other.arrival.cell == changed.goal; });
            });
        }
        for (const Cell goal :
             {Cell{1, 1}, sketch_.entrance.cell, sketch_.first().cell, Cell{sketch_.goal.row - 1, sketch_.goal.column},
              Cell{sketch_.goal.row, sketch_.goal.column - 1}}) {
            addWith([&](Sketch& changed) { changed.goal = goal; });
        }
        for (const Heading heading : kHeadings) {
            for (const Cell cell : {Cell{1, 1}, sketch_.entrance.cell}) {
                addWith([&](Sketch& changed) { changed.entrance = {cell, heading}; });
            }
        }
    }

    /// Replaces the start of the corridor that begins with `start` by a shorter way to the same arrival, or the goal.
    void shortenFrom(const Arrow& start) {
        std::vector<Arrow> corridor{start};
        while (corridor.size() < sketch_.arrows.size()) {
            const auto onward = [&](const Arrow& arrow) { return arrow.arrival == follow(corridor.back()); };
            const auto next = std::ranges::find_if(sketch_.arrows, onward);
            if (std::ranges::count_if(sketch_.arrows, onward) != 1 || std::ranges::count(corridor, *next) > 0) {
                break;
            }
            corridor.push_back(*next);
        }
        constexpr std::size_t kLongestShortcut = 4;
        std::vector<std::vector<Arrow>> ways{{}};
        for (std::size_t index = 0; ways[index].size() < kLongestShortcut; ++index) {
            for (const Turn turn : kTurns) {
                std::vector<Arrow> way = ways[index];
                way.push_back({way.empty() ? start.arrival : follow(way.back()), turn});
                ways.push_back(std::move(way));
            }
        }
        for (std::size_t length = corridor.size(); length > 1; --length) {
            const State end = follow(corridor[length - 1]);
            // The shortest way may be there already, beside the one that the program takes, so each is tried.
            for (const std::vector<Arrow>& way : ways) {
                if (!way.empty() && way.size() < length &&
                    (follow(way.back()) == end || (follow(way.back()).cell == end.cell && end.cell == sketch_.goal))) {
                    addPruned([&](Sketch& changed) {
                        std::erase(changed.arrows, start);
                        changed.arrows.insert(changed.arrows.end(), way.begin(), way.end());
                    });
                }
            }
        }
    }

    void rename() {
        const std::string& name = sketch_.name;
        for (const char* plain : {"A", "B"}) {
            addWith([&](Sketch& changed) { changed.name = plain; });
        }
        for (const auto& range : contest::halvings(static_cast<int>(name.size()))) {
            addWith([&](Sketch& changed) { changed.name.erase(range.first, range.second - range.first); });
        }
    }

    Sketch sketch_;
    Route route_;
    std::vector<Puzzle> puzzles_;
};

} // namespace

std::vector<Puzzle> MazeContest::smaller(const Puzzle& puzzle) const {
    std::vector<Puzzle> puzzles = Candidates(puzzle).all();
    for (std::vector<Puzzle>& closed : smallerTogether({&puzzle, 1})) {
        puzzles.push_back(std::move(closed.front()));
    }
    return puzzles;
}

std::vector<std::vector<Puzzle>> MazeContest::smallerTogether(std::span<const Puzzle> puzzles) const {
    std::vector<std::vector<Puzzle>> inputs;
    for (int Cell::* const axis : {&Cell::row, &Cell::column}) {
        for (int line = 1; line <= kContestSize.rows; ++line) {
            std::vector<Puzzle>& closed = inputs.emplace_back(puzzles.begin(), puzzles.end());
            for (Puzzle& puzzle : closed) {
                puzzle = closedUp(sketchOf(puzzle), axis, line).value_or(puzzle);
            }
        }
    }
    return inputs;
}

contest::Weight MazeContest::weightOf(const Puzzle& puzzle) const {
    const Sketch sketch = sketchOf(puzzle);
    const auto distance = [](Cell cell) { return cell.row + cell.column; };
    int coordinates = distance(sketch.entrance.cell) + distance(sketch.first().cell) + distance(sketch.goal);
    for (const Arrow& arrow : sketch.arrows) {
        coordinates += distance(arrow.arrival.cell);
    }
    const int oddness = sketch.name == "A" ? 0 : sketch.name == "B" ? 1 : 2;
    return {static_cast<int>(sketch.arrows.size()), coordinates, static_cast<int>(sketch.name.size()), oddness};
}

} // namespace pw::maze
