#include "core/maze/maze.h"

#include "core/text/lines.h"

namespace pw::maze {

std::optional<Heading> headingBetween(Cell from, Cell to) {
    const auto* found = std::ranges::find(kHeadings, to, [from](Heading heading) { return ahead(from, heading); });
    return found == kHeadings.end() ? std::nullopt : std::optional(*found);
}

std::optional<Turn> turnBetween(Heading before, Heading after) {
    const auto* found = std::ranges::find(kTurns, after, [before](Turn turn) { return turned(before, turn); });
    return found == kTurns.end() ? std::nullopt : std::optional(*found);
}

std::string_view nameOf(Heading heading) {
    constexpr std::array<std::string_view, 4> kNames{translatable("north"), translatable("east"), translatable("south"),
                                                     translatable("west")};
    return kNames[static_cast<std::size_t>(heading)];
}

std::string directionOf(Heading heading) {
    return std::array{msg("up"), msg("right"), msg("down"), msg("left")}[static_cast<int>(heading)];
}

std::string nameOf(Ties ties) {
    std::string name;
    for (const Turn turn : ties) {
        name += kTurnLetters[static_cast<std::size_t>(turn)];
    }
    return name;
}

std::optional<Ties> tiesNamed(std::string_view name) {
    Ties ties = kTurns;
    do {
        if (sameWords(nameOf(ties), name)) {
            return ties;
        }
    } while (std::ranges::next_permutation(ties).found);
    return std::nullopt;
}

void Maze::set(Arrow arrow, bool allowed) {
    const Signs bit = bitOf(arrow.arrival.heading, arrow.turn);
    const Signs old = signs.at(arrow.arrival.cell);
    signs.set(arrow.arrival.cell, static_cast<Signs>(allowed ? old | bit : old & ~bit));
}

std::optional<std::string> whyIncomplete(const Maze& maze) {
    if (maze.entrance && maze.goal) {
        return std::nullopt;
    }
    return maze.goal       ? msg("the maze has no entrance")
           : maze.entrance ? msg("the maze has no goal")
                           : msg("the maze has no entrance and no goal");
}

std::optional<std::string> whyIllegal(const Maze& maze, std::span<const Cell> route, Cell next) {
    if (!maze.entrance) {
        return whyIncomplete(maze);
    }
    const Cell here = route.back();
    const std::optional<Heading> leaving = headingBetween(here, next);
    if (route.size() > 1 && here == maze.goal) {
        return msg("the route has already ended at the goal {}", toText(here));
    }
    if (!leaving) {
        return msg("{} is not next to {}", toText(next), toText(here));
    }
    if (!maze.size().contains(next)) {
        return msg("{} is off the grid", toText(next));
    }
    if (route.size() == 1) {
        if (leaving == maze.entrance->heading) {
            return std::nullopt;
        }
        return msg("the first move must go {} from the entrance", translated(nameOf(maze.entrance->heading)));
    }
    const State arrival{here, *headingBetween(route[route.size() - 2], here)};
    const std::optional<Turn> turn = turnBetween(arrival.heading, *leaving);
    if (!turn) {
        return msg("there is no turning back at {}", toText(here));
    }
    if (maze.has({arrival, *turn})) {
        return std::nullopt;
    }
    const std::array turnNames{msgIn("turn", "left"), msgIn("turn", "forward"), msgIn("turn", "right")};
    std::vector<std::string> allowed;
    for (const Turn other : kTurns) {
        if (maze.has({arrival, other})) {
            allowed.push_back(turnNames[static_cast<std::size_t>(other)]);
        }
    }
    const std::string heading = translated(nameOf(arrival.heading));
    return allowed.empty() ? msg("travelling {}, {} is a dead end", heading, toText(here))
                           : msg("travelling {}, {} allows only {}, not {}", heading, toText(here), joinWithOr(allowed),
                                 turnNames[static_cast<std::size_t>(*turn)]);
}

} // namespace pw::maze
