// Builds a maze from a random route and as many decoys as its level allows. It has no holes: every reachable state
// leads to the goal, and every state that leads to the goal is reachable.
#include "core/common/memory.h"
#include "core/common/parallel.h"
#include "core/maze/making/making.h"
#include "core/maze/solving/state_graph.h"
#include "core/text/lines.h"

#include <cmath>
#include <map>

namespace pw::maze {
namespace {

/// The parameters of a level. All but `clutter` are multiplied by the number of intersections.
struct Style {
    double shortest = 0; ///< The route's length.
    double longest = 0;
    double effort = 0; ///< Well inside the level's range.
    double clutter = 0;
};

constexpr std::array<Style, 4> kStyles{
    {{0.5, 0.8, 1.4, 0.5}, {0.7, 1.05, 2.5, 0.6}, {0.9, 1.25, 3.7, 0.7}, {1.25, 1.9, 100, 0.8}}};

std::vector<State> entrancesOf(Size size) {
    std::vector<State> entrances;
    for (int column = 1; column <= size.columns; ++column) {
        entrances.insert(entrances.end(), {{{1, column}, Heading::South}, {{size.rows, column}, Heading::North}});
    }
    for (int row = 1; row <= size.rows; ++row) {
        entrances.insert(entrances.end(), {{{row, 1}, Heading::East}, {{row, size.columns}, Heading::West}});
    }
    return entrances;
}

/// A maze with the signs of one route only, from border to border, of about `wanted` moves. The route is a branch of a
/// tree that grows depth first and backwards from the goal, which makes it cross itself often.
std::optional<Maze> bareRoute(Size size, int wanted, Random& random, const Control& control) {
    std::vector<State> entrances = entrancesOf(size);
    random.shuffle(entrances);
    Maze maze{{size, 0}, entrances.front(), entrances.back().cell};
    const StateGraph fullGraph = StateGraph::withEveryArrow(maze);
    std::vector<int> toGoal = largeTable(fullGraph.states(), -1);
    std::vector<Turn> turnToGoal = largeTable<Turn>(toGoal.size());
    std::array ends = fullGraph.goalStates();
    random.shuffle(ends);
    std::vector<StateId> path(ends.begin(), ends.end());
    for (const StateId end : ends) {
        toGoal[end] = 0;
    }
    const int deepest = wanted + wanted / 4 + 2;
    for (std::size_t visits = 1; !path.empty(); ++visits) {
        if (visits % kPollInterval == 0 && control.stopped()) {
            return std::nullopt;
        }
        const StateId id = path.back();
        std::array<StateId, kTurns.size()> unused{};
        int count = 0;
        fullGraph.forEachPredecessor(id, [&](StateId before) {
            unused[count] = before;
            count += toGoal[before] < 0 ? 1 : 0;
        });
        if (count == 0 || toGoal[id] == deepest) {
            path.pop_back();
            continue;
        }
        const StateId before = path.emplace_back(unused[count == 1 ? 0 : random.below(count)]);
        toGoal[before] = toGoal[id] + 1;
        turnToGoal[before] = StateGraph::turnInto(before, id);
    }

    const auto firstOf = [size](State entrance) { return idOf(follow({entrance, Turn::Forward}), size); };
    const auto lengthError = [&](State entrance) {
        const int distance = toGoal[firstOf(entrance)];
        return distance <= 0 || entrance.cell == maze.goal ? fullGraph.states() * 2 : std::abs(distance + 1 - wanted);
    };
    maze.entrance = std::ranges::min(entrances, {}, lengthError);
    if (lengthError(*maze.entrance) == fullGraph.states() * 2) {
        return std::nullopt;
    }
    StateGraph signs(maze);
    for (StateId id = firstOf(*maze.entrance); !signs.atGoal(id); id = signs.next(id, turnToGoal[id])) {
        signs.set(id, turnToGoal[id], true);
    }
    return signs.addedTo(maze);
}

/// The contest format would drop an empty margin, and with it change the size and so the level.
bool hasEmptyMargin(const Maze& maze) {
    const Size size = maze.size();
    bool lastRowUsed = false;
    for (int column = 1; column <= size.columns; ++column) {
        lastRowUsed = lastRowUsed || maze.signs.at({size.rows, column}) != 0;
    }
    return !lastRowUsed || std::ranges::none_of(maze.signs.column(size.columns), std::identity());
}

struct Candidate {
    Maze maze;
    double difficulty = 0;
    double deception = 0;
};

using MazesByDifficulty = std::multimap<double, Maze>;

bool isNew(const Maze& maze, double difficulty, const MazesByDifficulty& made) {
    const auto [first, last] = made.equal_range(difficulty);
    return std::none_of(first, last, [&](const auto& other) { return other.second == maze; });
}

/// The best of as many mazes as a fixed amount of work allows.
std::optional<Candidate> bestOfMany(Size size, Difficulty level, const MazesByDifficulty& made, Random& random,
                                    const Control& control) {
    const int cells = size.cells();
    const int enough = std::clamp(20'000 / cells, 1, 100);
    const int attempts = std::max(400'000 / cells, 40);
    const Style style = kStyles[static_cast<std::size_t>(level)];
    // Wrong turns cost more in a larger maze, so the same level needs a shorter route there. Where only one maze is
    // made, a longer route is safer: the decoys stop at the level's effort anyway.
    const double scale = level == Difficulty::Expert ? 1 : std::min(1.0, (enough > 1 ? 6 : 8.5) / std::log2(cells));
    std::optional<Candidate> best;
    for (int attempt = 0, fitting = 0; attempt < attempts && fitting < enough && !control.stopped(); ++attempt) {
        const double share = scale * (style.shortest + random.fraction() * (style.longest - style.shortest));
        const int wanted = std::max(2, static_cast<int>(share * cells));
        const std::optional<Maze> route = bareRoute(size, wanted, random, control);
        if (!route) {
            continue;
        }
        // A short route in a large maze needs its decoys to spread.
        const DecoyStyle decoys{style.effort * cells - wanted, 1 - (1 - style.clutter) * scale * scale};
        const Maze maze = withDecoys(*route, decoys, random, control);
        const Study found = hasEmptyMargin(maze) ? Study() : study(maze, control);
        if (found.status == Status::Solved && found.forwardDecisions > 0 && levelOf(size, *found.difficulty) == level &&
            static_cast<double>(found.route.size() - 1) >= scale * style.shortest * cells * (enough > 1 ? 1 : 0.5) &&
            isNew(maze, *found.difficulty, made)) {
            ++fitting;
            if (const double deception = deceptionOf(found); !best || deception > best->deception) {
                best = {maze, *found.difficulty, deception};
            }
        }
    }
    return best;
}

std::string describeShortfall(const Recipe& recipe, std::size_t found) {
    const std::string size = toText(recipe.size);
    if (!recipe.level) {
        return found == 0 ? msg("found no mazes of size {}; try a larger size or another difficulty", size)
                          : msg("found only {} mazes of size {}; try a larger size or another difficulty", found, size);
    }
    const std::string level = pw::wordFor(*recipe.level);
    return found == 0
               ? msg("found no {} mazes of size {}; try a larger size or another difficulty", level, size)
               : msg("found only {} {} mazes of size {}; try a larger size or another difficulty", found, level, size);
}

/// Without a level, the mazes are spread over all four, and fall back on a level that the size allows.
std::optional<Candidate> candidateFor(const Recipe& recipe, int index, std::uint64_t seed,
                                      const MazesByDifficulty& made, const Control& control) {
    Random random(seed);
    std::optional<Candidate> best;
    const int firstLevel = recipe.count == 1 ? 2 : index * 4 / recipe.count;
    for (int fallback = 0; !best && fallback < (recipe.level ? 1 : 4); ++fallback) {
        const auto level = recipe.level.value_or(static_cast<Difficulty>((firstLevel + 4 - fallback) % 4));
        best = bestOfMany(recipe.size, level, made, random, control.quiet());
    }
    return control.stopped() ? std::nullopt : best;
}

} // namespace

std::vector<Maze> generate(const Recipe& recipe, const Control& control) {
    const Size size = recipe.size;
    if (std::min(size.rows, size.columns) < 2 || std::max(size.rows, size.columns) > kMaxSide) {
        throw Error(msg("a maze with decisions to make needs from 2 to 1000 rows and columns, not {}", toText(size)));
    }
    Random random(recipe.seed);
    std::vector<std::uint64_t> seeds(std::max(recipe.count, 0));
    std::ranges::generate(seeds, [&] { return random.next(); });
    MazesByDifficulty made;
    const auto make = [&](std::size_t index, const Control& part) {
        return candidateFor(recipe, static_cast<int>(index), seeds[index], {}, part);
    };
    forEachInOrder(seeds.size(), control, make, [&](std::size_t index, std::optional<Candidate> best) {
        if (best && !isNew(best->maze, best->difficulty, made)) {
            best = candidateFor(recipe, static_cast<int>(index), seeds[index], made, control);
        }
        if (best) {
            made.emplace(best->difficulty, std::move(best->maze));
        } else if (!control.stopped()) {
            throw Error(describeShortfall(recipe, made.size()));
        }
        return best.has_value();
    });
    std::vector<Maze> mazes;
    for (auto& [difficulty, maze] : made) {
        mazes.push_back(std::move(maze));
    }
    return mazes;
}

} // namespace pw::maze
