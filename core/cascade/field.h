// A cascade puzzle: a grid of blocks, or a size to fill, and the rule that makes blocks vanish. Row 1 is the top row.
#pragma once

#include "core/common/grid.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pw::cascade {

inline constexpr std::string_view kKind = "cascade";
inline constexpr int kMaxSide = 1000;

/// 'A' to 'Z', '1' to '9', or one of the two below.
using Block = char;
inline constexpr Block kEmpty = '.';
inline constexpr Block kGarbage = '#';
using Blocks = Grid<Block>;

enum class Shape : std::uint8_t { Group, Line, Square };

struct Rules {
    Shape shape = Shape::Group;
    int matchSize = 4; ///< From 2 to 9.
    bool puyo = false; ///< Groups of four, with that game's hidden rows, garbage letter and colours.

    constexpr bool scored() const { return shape == Shape::Group && matchSize == 4; }
    bool operator==(const Rules&) const = default;
};

inline constexpr Rules kPuyoRules{Shape::Group, 4, true};
inline constexpr int kPuyoVisibleRows = 12;
inline constexpr Block kPuyoGarbage = 'O';

/// "group4", "line3", "square" or "puyo".
std::string nameOf(Rules rules);
std::optional<Rules> rulesNamed(std::string_view name);
std::vector<Rules> allRules();
/// Every letter that a built grid may use under these rules, in the order that they are taken up.
std::string_view alphabetOf(Rules rules);

struct Field {
    Size size{13, 6};
    Rules rules;
    std::optional<int> hiddenRows; ///< The rules' own number when unset.
    std::optional<int> colors;     ///< How many letters a build may use; the rules' own number when unset.
    std::optional<Blocks> blocks;  ///< When unset, the puzzle asks for a build.
    /// The blocks are our own answer for this size, so they are written and checked as one. No file stores this.
    bool built = false;

    /// Whether its answer is a full grid, and not the replay of a given one.
    bool answeredByBuild() const { return !blocks || built; }

    /// How many top rows never match; at most all of them.
    int hidden() const;
    /// The letters that a build may use.
    std::string_view palette() const;

    bool operator==(const Field&) const = default;
};

/// Top row first.
std::vector<std::string> rowsOf(const Blocks& blocks);
/// The rows must be equally long.
Blocks blocksFrom(const std::vector<std::string>& rows);

} // namespace pw::cascade
