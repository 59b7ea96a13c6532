// Builds mazes around a winding tree of routes to the goal. Every other arrow leads further from the goal than the
// tree's own, so the shortest route stays unique, and nothing can be entered that does not lead home.
#include "core/common/detail/text.h"
#include "core/common/random.h"
#include "core/maze/detail/lattice.h"
#include "core/maze/solver.h"

#include <map>

namespace pw::maze {
namespace {

constexpr int kOutside = -1;

struct Style {
    double shortest = 0; ///< The route's length, in moves for each intersection.
    double longest = 0;
    double temptation = 0; ///< The share of possible wrong turns that get an arrow.
};

constexpr std::array<Style, 4> kStyles{{{0.5, 0.8, 0.45}, {0.7, 1.05, 0.6}, {0.9, 1.25, 0.65}, {1.25, 1.9, 0.9}}};

std::vector<State> entrancesOf(Size size) {
    std::vector<State> entrances;
    for (int column = 1; column <= size.columns && size.rows > 1; ++column) {
        entrances.insert(entrances.end(), {{{1, column}, Heading::South}, {{size.rows, column}, Heading::North}});
    }
    for (int row = 1; row <= size.rows && size.columns > 1; ++row) {
        entrances.insert(entrances.end(), {{{row, 1}, Heading::East}, {{row, size.columns}, Heading::West}});
    }
    return entrances;
}

class GrowingMaze {
public:
    GrowingMaze(Size size, Random& random, const Control& control)
        : size_(size),
          random_(random),
          control_(control),
          toGoal_(size.cells() * 4, kOutside),
          treeTurn_(toGoal_.size()) {}

    std::optional<Maze> draw(const Style& style) {
        std::vector<State> entrances = entrancesOf(size_);
        random_.shuffle(entrances);
        goal_ = entrances.back().cell;
        const double share = style.shortest + random_.share() * (style.longest - style.shortest);
        const int wanted = std::max(2, static_cast<int>(share * size_.cells()));
        growTree(wanted + wanted / 4 + 2);

        const auto misfit = [&](State entrance) {
            const int distance = toGoal_[idOf(follow({entrance, Turn::Forward}), size_)];
            return distance <= 0 || entrance.cell == goal_ ? size_.cells() * 8 : std::abs(distance + 1 - wanted);
        };
        const State entrance = std::ranges::min(entrances, {}, misfit);
        if (misfit(entrance) == size_.cells() * 8 || control_.stopped()) {
            return std::nullopt;
        }
        return Maze{signsFrom(follow({entrance, Turn::Forward}), style.temptation), entrance, goal_};
    }

private:
    /// Depth first and backwards from the goal, which makes for long branches that cross each other often.
    void growTree(int deepest) {
        std::vector<State> path;
        for (const Heading heading : kHeadings) {
            path.push_back({goal_, heading});
            toGoal_[idOf(path.back(), size_)] = 0;
        }
        random_.shuffle(path);
        for (std::size_t visits = 1; !path.empty() && (visits % kPollInterval != 0 || !control_.stopped()); ++visits) {
            const int distance = toGoal_[idOf(path.back(), size_)];
            const std::optional<Arrow> arrow = distance < deepest ? unusedWayInto(path.back()) : std::nullopt;
            if (arrow) {
                toGoal_[idOf(arrow->arrival, size_)] = distance + 1;
                treeTurn_[idOf(arrow->arrival, size_)] = arrow->turn;
                path.push_back(arrow->arrival);
            } else {
                path.pop_back();
            }
        }
    }

    std::optional<Arrow> unusedWayInto(State state) {
        const Cell behind = ahead(state.cell, reversed(state.heading));
        if (!size_.contains(behind)) {
            return std::nullopt;
        }
        std::array headings = kHeadings;
        random_.shuffle(headings);
        for (const Heading heading : headings) {
            const std::optional<Turn> turn = turnBetween(heading, state.heading);
            if (turn && toGoal_[idOf({behind, heading}, size_)] == kOutside) {
                return Arrow{{behind, heading}, *turn};
            }
        }
        return std::nullopt;
    }

    /// Signs go only where a driver can get to, so there are no white holes.
    Grid<Signs> signsFrom(State first, double temptation) {
        std::vector<Grid<Signs>::Column> columns(size_.columns, Grid<Signs>::Column(size_.rows));
        std::vector<bool> seen(toGoal_.size());
        seen[idOf(first, size_)] = true;
        for (std::vector<State> waiting{first}; !waiting.empty();) {
            const State state = waiting.back();
            const StateId id = idOf(state, size_);
            waiting.pop_back();
            for (const Turn turn : kTurns) {
                const State next = follow({state, turn});
                if (state.cell == goal_ || !size_.contains(next.cell)) {
                    continue;
                }
                const StateId nextId = idOf(next, size_);
                if (turn == treeTurn_[id] || (toGoal_[nextId] >= toGoal_[id] && random_.share() < temptation)) {
                    columns[state.cell.column - 1][state.cell.row - 1] |= bitOf(state.heading, turn);
                    if (!seen[nextId]) {
                        seen[nextId] = true;
                        waiting.push_back(next);
                    }
                }
            }
        }
        return Grid<Signs>(std::move(columns));
    }

    Size size_;
    Random& random_;
    const Control& control_;
    Cell goal_;
    std::vector<int> toGoal_;
    std::vector<Turn> treeTurn_;
};

struct Candidate {
    Maze maze;
    double difficulty = 0;
    double merit = 0;
};

using Collection = std::multimap<double, Maze>;

bool isNew(const Maze& maze, double difficulty, const Collection& made) {
    const auto [first, last] = made.equal_range(difficulty);
    return std::none_of(first, last, [&](const auto& other) { return other.second == maze; });
}

bool hasEmptyMargin(const Maze& maze) {
    const Size size = maze.size();
    bool lastRowUsed = false;
    for (int column = 1; column <= size.columns; ++column) {
        lastRowUsed = lastRowUsed || maze.signs.at({size.rows, column}) != 0;
    }
    return !lastRowUsed || std::ranges::none_of(maze.signs.column(size.columns), std::identity());
}

/// A good maze asks for decisions in both directions, and leaves no corner unused.
double meritOf(const Study& found) {
    const auto used = std::ranges::count_if(found.marks, [](Marks marks) { return marks.reachable; });
    return (found.forwardDecisions + found.backwardDecisions) / static_cast<double>(found.route.size() - 1) +
           static_cast<double>(used) / found.size.cells();
}

/// The best of as many drafts as a fixed amount of work allows.
std::optional<Candidate> bestDraft(Size size, Difficulty level, const Collection& made, Random& random,
                                   const Control& control) {
    const int enough = std::clamp(20'000 / size.cells(), 1, 60);
    const int attempts = std::max(400'000 / size.cells(), 40);
    const Style usual = kStyles[static_cast<std::size_t>(level)];
    // Wrong turns cost more in a larger maze, so the same level needs a shorter route there.
    double length = 1;
    std::optional<Candidate> best;
    for (int attempt = 0, fitting = 0; attempt < attempts && fitting < enough && !control.stopped(); ++attempt) {
        const Style style{usual.shortest * length, usual.longest * length, usual.temptation};
        const std::optional<Maze> maze = GrowingMaze(size, random, control).draw(style);
        // The contest form would drop an empty margin, and with it change the size and so the level.
        const Study found = maze && !hasEmptyMargin(*maze) ? study(*maze, control) : Study();
        if (found.status != Status::Solved || found.forwardDecisions == 0) {
            continue;
        }
        if (const Difficulty reached = levelOf(size, *found.difficulty); reached != level) {
            length = std::min(1.0, length * (reached > level ? 0.85 : 1.2));
        } else if (static_cast<double>(found.route.size() - 1) >= style.shortest * size.cells() &&
                   isNew(*maze, *found.difficulty, made)) {
            ++fitting;
            if (const double merit = meritOf(found); !best || merit > best->merit) {
                best = {*maze, *found.difficulty, merit};
            }
        }
    }
    return best;
}

} // namespace

std::vector<Maze> generate(const Recipe& recipe, const Control& control) {
    const Size size = recipe.size;
    if (std::min(size.rows, size.columns) < 2 || std::max(size.rows, size.columns) > kMaxSide) {
        throw Error("a maze with decisions to make needs from 2 to 1000 rows and columns, not " + toText(size));
    }
    Random random(recipe.seed);
    Collection made;
    for (int index = 0; index < recipe.count && !control.stopped(); ++index) {
        control.report(static_cast<double>(index) / recipe.count);
        // With no level asked for, a collection runs through all four, and falls back on those that the size allows.
        std::optional<Candidate> best;
        const int firstLevel = recipe.count == 1 ? 2 : index * 4 / recipe.count;
        for (int fallback = 0; !best && fallback < (recipe.level ? 1 : 4); ++fallback) {
            const auto level = recipe.level.value_or(static_cast<Difficulty>((firstLevel + 4 - fallback) % 4));
            best = bestDraft(size, level, made, random, control.quiet());
        }
        if (control.stopped()) {
            break;
        }
        if (!best) {
            const std::string level =
                recipe.level ? std::string(kDifficultyNames[static_cast<std::size_t>(*recipe.level)]) + ' ' : "";
            throw Error("found " + (made.empty() ? "no" : "only " + std::to_string(made.size())) + ' ' + level +
                        "mazes of size " + toText(size) + "; try a larger size or another difficulty");
        }
        made.emplace(best->difficulty, std::move(best->maze));
    }
    std::vector<Maze> mazes;
    for (auto& [difficulty, maze] : made) {
        mazes.push_back(std::move(maze));
    }
    return mazes;
}

} // namespace pw::maze
