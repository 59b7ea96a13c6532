// What a Nazo Puyo puzzle asks for, as a value, as a sentence and as the text of an option.
#pragma once

#include "core/nazo/field.h"

#include <cstdint>
#include <optional>

namespace pw::nazo {

/// The blocks that a goal counts or clears. Garbage includes hard garbage.
enum class BlockClass : std::uint8_t { All, Colors, Garbage, Red, Green, Blue, Yellow, Purple };
inline constexpr std::array<std::string_view, 8> kClassNames{"all", "colors", "garbage", "R", "G", "B", "Y", "P"};

constexpr bool includes(BlockClass blockClass, Block block) {
    switch (blockClass) {
    case BlockClass::All:
        return block != kEmpty;
    case BlockClass::Colors:
        return isColor(block);
    case BlockClass::Garbage:
        return block == kGarbage || block == kHard;
    default:
        return block == kClassNames[static_cast<int>(blockClass)].front();
    }
}

enum class GoalKind : std::uint8_t {
    Chain,       ///< The links of one step's chain.
    Colors,      ///< The different colours that vanish in one link.
    Count,       ///< The blocks of a class that vanish in one link.
    Places,      ///< The groups of a class that vanish in one link.
    Connection,  ///< The size of one vanishing group of a class.
    TotalColors, ///< The different colours that have vanished since the start.
    TotalCount,  ///< The blocks of a class that have vanished since the start.
};
inline constexpr std::array<std::string_view, 7> kGoalKindNames{"chain",      "colors",       "count",      "places",
                                                                "connection", "total_colors", "total_count"};
inline constexpr int kMaxGoalNumber = 999;

/// Whether a goal of this kind looks at its `color`.
constexpr bool usesColor(GoalKind kind) {
    return kind != GoalKind::Chain && kind != GoalKind::Colors && kind != GoalKind::TotalColors;
}

/// Whether a goal of this kind counts from the start of the game.
constexpr bool isCumulative(GoalKind kind) {
    return kind == GoalKind::TotalColors || kind == GoalKind::TotalCount;
}

/// A kind, a class to clear, or both. With neither, the puzzle is a draft.
struct Goal {
    std::optional<GoalKind> kind;
    int number = 0;
    bool orMore = false;
    BlockClass color = BlockClass::All;
    std::optional<BlockClass> clear;

    bool empty() const { return !kind && !clear; }
    bool accepts(int value) const { return orMore ? value >= number : value == number; }
    /// Whether its `color` or `clear` is just this colour.
    bool names(Block block) const;
    /// With the fields that its kind does not use at their defaults, so that equal goals compare equal.
    Goal normalized() const;

    bool operator==(const Goal&) const = default;
};

/// "Make a 4-chain and clear all red blocks"; no full stop.
std::string sentenceOf(const Goal& goal);
/// "red blocks", "coloured blocks", or for all of them "blocks".
std::string labelOf(BlockClass blockClass);
/// "chain=4,clear=R"; empty for an empty goal.
std::string toText(const Goal& goal);
/// Reads what toText writes. Throws Error, with the choices, for anything else.
Goal goalFrom(std::string_view text);

} // namespace pw::nazo
