// Candidates for a smaller maze. Removing arrows cannot shorten a route, so routes are also cut and rows removed.
#include "core/maze/contest/contest.h"
#include "core/maze/solver.h"

#include <algorithm>

namespace pw::maze {
namespace {

/// With more arrows than this, only large changes are tried: each candidate costs a run of the program.
constexpr std::size_t kMaxArrowsForSmallEdits = 48;

/// Removes a row or a column, and its arrows.
std::optional<Puzzle> withoutLine(ArrowList list, int Cell::* axis, int line) {
    std::erase_if(list.arrows, [&](const Arrow& arrow) { return arrow.arrival.cell.*axis == line; });
    list.move([&](Cell cell) {
        cell.*axis -= cell.*axis > line ? 1 : 0;
        return cell;
    });
    return puzzleOf(list);
}

class Candidates {
public:
    explicit Candidates(const Puzzle& puzzle)
        : list_(arrowListOf(puzzle)), route_(solve(puzzle.position.as<Maze>(), {}).route) {}

    std::vector<Puzzle> all() {
        addLargeReductions();
        addRangeRemovals(&ArrowList::arrows);
        if (list_.arrows.size() <= kMaxArrowsForSmallEdits) {
            addMovedEndpoints();
            for (const Arrow& arrow : list_.arrows) {
                addShortcutsFrom(arrow);
            }
        }
        addWith([](ArrowList& changed) { changed.name = "A"; });
        addWith([](ArrowList& changed) { changed.name = "B"; });
        addRangeRemovals(&ArrowList::name);
        return std::move(puzzles_);
    }

private:
    template <typename Change>
    void addWith(Change change) {
        ArrowList changed = list_;
        change(changed);
        if (std::optional<Puzzle> puzzle = puzzleOf(changed)) {
            puzzles_.push_back(std::move(*puzzle));
        }
    }

    /// Also drops the arrows that the change has cut off.
    template <typename Change>
    void addPruned(Change change) {
        addWith([&](ArrowList& changed) {
            change(changed);
            changed.arrows = changed.reachable();
        });
    }

    /// The arrival at the end of a move of the route.
    State arrivalAt(int step) const { return {route_[step], *headingBetween(route_[step - 1], route_[step])}; }

    /// Keeps the route's moves from `first` to `last` and, unless `routeOnly`, whatever branches off them.
    void addPartOfRoute(int first, int last, bool routeOnly) {
        addPruned([&](ArrowList& changed) {
            changed.enterAt(arrivalAt(first));
            changed.goal = route_[last];
            if (routeOnly) {
                changed.arrows.clear();
                for (int step = first; step < last; ++step) {
                    const State arrival = arrivalAt(step);
                    changed.arrows.push_back({arrival, *turnBetween(arrival.heading, arrivalAt(step + 1).heading)});
                }
            }
        });
    }

    void addLargeReductions() {
        addWith([](ArrowList& changed) { changed.arrows.clear(); });
        const int moves = static_cast<int>(route_.size()) - 1;
        if (moves > 0) {
            addPartOfRoute(1, moves, true);
        }
        addPruned([](ArrowList&) {});
        for (int cut = moves / 2; cut > 0; cut /= 2) {
            addPartOfRoute(1 + cut, moves, false);
            addPartOfRoute(1, moves - cut, false);
        }
    }

    /// Removes halves of the arrows or of the name, then quarters, and so on.
    template <typename Items>
    void addRangeRemovals(Items ArrowList::* items) {
        for (const auto& range : contest::bisectionRanges(static_cast<int>((list_.*items).size()))) {
            addWith([&](ArrowList& changed) {
                Items& left = changed.*items;
                left.erase(left.begin() + range.first, left.begin() + range.second);
            });
        }
    }

    /// Tries each reachable state as the entrance, and each reachable intersection as the goal.
    void addMovedEndpoints() {
        const std::vector<Arrow> reachable = list_.reachable();
        for (const Arrow& arrow : reachable) {
            const auto enter = [&](ArrowList& changed) {
                changed.enterAt(follow(arrow));
                std::erase(changed.arrows, arrow);
            };
            addPruned(enter);
            addWith([&](ArrowList& changed) { changed.enterAt(follow(arrow)); });
            addPruned([&](ArrowList& changed) {
                enter(changed);
                changed.goal = changed.entrance.cell;
            });
            addPruned([&](ArrowList& changed) {
                changed.goal = arrow.arrival.cell;
                std::erase(changed.arrows, arrow);
            });
            // Two ways to the goal can only be cut short together, where they meet.
            addPruned([&](ArrowList& changed) {
                changed.goal = arrow.arrival.cell;
                std::erase_if(changed.arrows, [&](const Arrow& other) { return other.arrival.cell == changed.goal; });
            });
        }
        for (const Cell goal :
             {Cell{1, 1}, list_.entrance.cell, list_.first().cell, Cell{list_.goal.row - 1, list_.goal.column},
              Cell{list_.goal.row, list_.goal.column - 1}}) {
            addWith([&](ArrowList& changed) { changed.goal = goal; });
        }
        for (const Heading heading : kHeadings) {
            for (const Cell cell : {Cell{1, 1}, list_.entrance.cell}) {
                addWith([&](ArrowList& changed) { changed.entrance = {cell, heading}; });
            }
        }
    }

    /// Replaces the start of the corridor that begins with `start` by a shorter way to the same arrival, or the goal.
    void addShortcutsFrom(const Arrow& start) {
        std::vector<Arrow> corridor{start};
        while (corridor.size() < list_.arrows.size()) {
            const auto onward = [&](const Arrow& arrow) { return arrow.arrival == follow(corridor.back()); };
            const auto next = std::ranges::find_if(list_.arrows, onward);
            if (std::ranges::count_if(list_.arrows, onward) != 1 || std::ranges::count(corridor, *next) > 0) {
                break;
            }
            corridor.push_back(*next);
        }
        constexpr std::size_t kMaxShortcutLength = 4;
        std::vector<std::vector<Arrow>> paths{{}};
        for (std::size_t index = 0; paths[index].size() < kMaxShortcutLength; ++index) {
            for (const Turn turn : kTurns) {
                std::vector<Arrow> way = paths[index];
                way.push_back({way.empty() ? start.arrival : follow(way.back()), turn});
                paths.push_back(std::move(way));
            }
        }
        for (std::size_t length = corridor.size(); length > 1; --length) {
            const State end = follow(corridor[length - 1]);
            // The shortest way may be there already, beside the one that the program takes, so each is tried.
            for (const std::vector<Arrow>& way : paths) {
                if (!way.empty() && way.size() < length &&
                    (follow(way.back()) == end || (follow(way.back()).cell == end.cell && end.cell == list_.goal))) {
                    addPruned([&](ArrowList& changed) {
                        std::erase(changed.arrows, start);
                        changed.arrows.insert(changed.arrows.end(), way.begin(), way.end());
                    });
                }
            }
        }
    }

    ArrowList list_;
    Route route_;
    std::vector<Puzzle> puzzles_;
};

} // namespace

std::vector<Puzzle> MazeContest::smaller(const Puzzle& puzzle) const {
    std::vector<Puzzle> puzzles = Candidates(puzzle).all();
    for (std::vector<Puzzle>& reduced : shrinkCandidatesForAll({&puzzle, 1})) {
        puzzles.push_back(std::move(reduced.front()));
    }
    return puzzles;
}

std::vector<std::vector<Puzzle>> MazeContest::shrinkCandidatesForAll(std::span<const Puzzle> puzzles) const {
    std::vector<std::vector<Puzzle>> inputs;
    for (int Cell::* const axis : {&Cell::row, &Cell::column}) {
        for (int line = 1; line <= kContestSize.rows; ++line) {
            std::vector<Puzzle>& reduced = inputs.emplace_back(puzzles.begin(), puzzles.end());
            for (Puzzle& puzzle : reduced) {
                puzzle = withoutLine(arrowListOf(puzzle), axis, line).value_or(puzzle);
            }
        }
    }
    return inputs;
}

contest::ShrinkSize MazeContest::shrinkSizeOf(const Puzzle& puzzle) const {
    const ArrowList list = arrowListOf(puzzle);
    const auto distance = [](Cell cell) { return cell.row + cell.column; };
    int coordinates = distance(list.entrance.cell) + distance(list.first().cell) + distance(list.goal);
    for (const Arrow& arrow : list.arrows) {
        coordinates += distance(arrow.arrival.cell);
    }
    const int nameRank = list.name == "A" ? 0 : list.name == "B" ? 1 : 2;
    return {static_cast<int>(list.arrows.size()), coordinates, static_cast<int>(list.name.size()), nameRank};
}

} // namespace pw::maze
