// An arrow maze: at each intersection, signs say which turns each heading may take. Row 1 is the top row.
#pragma once

#include "core/common/grid.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pw::maze {

inline constexpr std::string_view kKind = "maze";
inline constexpr int kMaxSide = 1000;

enum class Heading : std::uint8_t { North, East, South, West };
inline constexpr std::array kHeadings{Heading::North, Heading::East, Heading::South, Heading::West};
inline constexpr std::string_view kHeadingLetters = "NESW";

enum class Turn : std::uint8_t { Left, Forward, Right };
inline constexpr std::array kTurns{Turn::Left, Turn::Forward, Turn::Right};
inline constexpr std::string_view kTurnLetters = "LFR";

/// The order in which turns are tried, which settles ties between routes.
using Ties = std::array<Turn, 3>;
inline constexpr Ties kDefaultTies{Turn::Left, Turn::Right, Turn::Forward};

/// Being at an intersection, travelling in a direction.
struct State {
    Cell cell;
    Heading heading = Heading::North;

    bool operator==(const State&) const = default;
};

/// One arrow of a sign: after this arrival, this turn is allowed.
struct Arrow {
    State arrival;
    Turn turn = Turn::Forward;

    bool operator==(const Arrow&) const = default;
};

/// An intersection's twelve arrows, a bit each.
using Signs = std::uint16_t;

constexpr Signs bitOf(Heading heading, Turn turn) {
    return static_cast<Signs>(1U << (3 * static_cast<int>(heading) + static_cast<int>(turn)));
}

constexpr Heading turned(Heading heading, Turn turn) {
    return static_cast<Heading>((static_cast<unsigned>(heading) + static_cast<unsigned>(turn) + 3) % 4);
}

constexpr Heading reversed(Heading heading) {
    return turned(turned(heading, Turn::Left), Turn::Left);
}

constexpr Cell ahead(Cell cell, Heading heading) {
    constexpr std::array kRowStep{-1, 0, 1, 0};
    constexpr std::array kColumnStep{0, 1, 0, -1};
    return {cell.row + kRowStep[static_cast<int>(heading)], cell.column + kColumnStep[static_cast<int>(heading)]};
}

/// Where an arrow leads.
constexpr State follow(Arrow arrow) {
    const Heading heading = turned(arrow.arrival.heading, arrow.turn);
    return {ahead(arrow.arrival.cell, heading), heading};
}

/// Nothing unless the cells are neighbours.
std::optional<Heading> headingBetween(Cell from, Cell to);
/// Nothing for a U-turn.
std::optional<Turn> turnBetween(Heading before, Heading after);

/// "north"
std::string_view nameOf(Heading heading);
/// "up": a heading as it looks on the board.
std::string directionOf(Heading heading);
/// "LRF"
std::string nameOf(Ties ties);
std::optional<Ties> tiesNamed(std::string_view name);

/// Intersections, from the entrance on.
using Route = std::vector<Cell>;

struct Maze {
    Grid<Signs> signs{{4, 4}, 0};
    std::optional<State> entrance; ///< The first move is forced, along its heading.
    std::optional<Cell> goal;
    Ties ties = kDefaultTies;

    Size size() const { return signs.size(); }
    bool has(Arrow arrow) const {
        return (signs.at(arrow.arrival.cell) & bitOf(arrow.arrival.heading, arrow.turn)) != 0;
    }
    void set(Arrow arrow, bool allowed);

    bool operator==(const Maze&) const = default;
};

/// What a draft needs before it can be solved.
std::optional<std::string> whyIncomplete(const Maze& maze);
/// Why a legal route, of one intersection or more, cannot go on to `next`; nothing if it can.
std::optional<std::string> whyIllegal(const Maze& maze, std::span<const Cell> route, Cell next);

} // namespace pw::maze
