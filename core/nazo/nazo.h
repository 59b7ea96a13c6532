// A Nazo Puyo puzzle: a field, a fixed list of falling pairs and garbage drops, and a goal.
#pragma once

#include "core/nazo/goal.h"

#include <variant>

namespace pw::nazo {

inline constexpr std::string_view kKind = "nazo";
inline constexpr int kMaxSteps = 64;

/// Two blocks that fall together. The child rotates around the axis.
struct Pair {
    Block axis = 'R';
    Block child = 'R';

    bool operator==(const Pair&) const = default;
};

struct GarbageDrop {
    std::array<int, kColumns> counts{}; ///< For each column, from 0 to kRows.

    bool operator==(const GarbageDrop&) const = default;
};

using Step = std::variant<Pair, GarbageDrop>;

/// Where the child is, seen from the axis. Each is a quarter turn clockwise from the one before.
enum class Turn : std::uint8_t { Up, Right, Down, Left };

/// Placements compare in canonical order.
struct Placement {
    int column = kEntryColumn; ///< The column of the axis.
    Turn turn = Turn::Up;

    constexpr int childColumn() const { return column + (turn == Turn::Right ? 1 : turn == Turn::Left ? -1 : 0); }
    /// Whether both halves are between the walls.
    constexpr bool fits() const { return kFieldSize.contains({1, column}) && kFieldSize.contains({1, childColumn()}); }
    auto operator<=>(const Placement&) const = default;
};

/// A placement for each pair in turn. Garbage drops need none.
using Line = std::vector<Placement>;

struct Nazo {
    Field field;
    std::vector<Step> steps;
    Goal goal;
    Line attempt; ///< The placements in the URL that it was read from. Solving ignores them.

    /// The steps that are pairs.
    std::vector<Pair> pairs() const;
    bool operator==(const Nazo&) const = default;
};

/// Why the puzzle is a draft that cannot be solved yet, if it is one.
std::optional<std::string> whyIncomplete(const Nazo& nazo);

/// For a pair of one colour, Down and Left are converted to the equivalent Up and Right.
Placement canonical(Placement placement, Pair pair);

/// "RB"
std::string toText(Pair pair);
/// "3N", "3S", "34" or "32"
std::string toText(Placement placement);
/// "43 12"
std::string toText(const Line& line);
/// Reads what toText writes, in either case.
std::optional<Pair> pairFrom(std::string_view text);
std::optional<Placement> placementFrom(std::string_view text);

} // namespace pw::nazo
