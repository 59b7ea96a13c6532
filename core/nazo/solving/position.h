// A game between two steps as bitboards: three planes of bits, and what the goal has counted.
#pragma once

#include "core/nazo/rules.h"

#include <bit>

namespace pw::nazo {

/// A bit for each cell, in a lane for each column. Row 13 is bit 0 and the floor is bit 12, so that falling is
/// doubling, and whatever lands too high is shifted out.
using Lanes [[gnu::vector_size(16)]] = std::uint16_t;
inline constexpr std::uint16_t kVisibleBits = 0x1ffe;
inline constexpr std::uint16_t kUnderFloor = 0x2000;
inline constexpr Lanes kFieldLanes{0xffff, 0xffff, 0xffff, 0xffff, 0xffff, 0xffff, 0, 0};

/// A cell's bits in the three planes: 0 is empty, and the colours follow these two.
using Code = unsigned;
inline constexpr Code kGarbageCode = 1;
inline constexpr Code kHardCode = 2;
inline constexpr int kColorCount = static_cast<int>(kColors.size());

constexpr Code codeOfColor(int color) {
    return kHardCode + 1 + color;
}

inline std::array<std::uint64_t, 2> wordsOf(Lanes lanes) {
    return std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
}

inline bool any(Lanes lanes) {
    const auto words = wordsOf(lanes);
    return (words[0] | words[1]) != 0;
}

/// A byte for each column, with column 1 lowest.
using Bytes = std::uint64_t;
inline constexpr Bytes kEachColumn = 0x0101'0101'0101;

/// The low byte of each lane.
inline Bytes bytesOf(Lanes lanes) {
    using Narrow [[gnu::vector_size(8)]] = std::uint8_t;
    const auto bytes = std::bit_cast<Bytes>(__builtin_convertvector(lanes, Narrow));
    return std::endian::native == std::endian::little ? bytes : __builtin_bswap64(bytes);
}

inline Bytes columnCounts(Lanes lanes) {
    lanes -= (lanes >> 1) & 0x5555;
    lanes = (lanes & 0x3333) + ((lanes >> 2) & 0x3333);
    lanes = (lanes + (lanes >> 4)) & 0x0f0f;
    return bytesOf(lanes + (lanes >> 8));
}

constexpr int sumOf(Bytes counts) {
    return static_cast<int>((counts * 0x0101'0101'0101'0101) >> 56);
}

/// A set of placements: the low four bits of a column's byte are its turns, so that the bits are in canonical order.
using Moves = Bytes;

constexpr Placement placementOf(int move) {
    return {move / 8 + 1, static_cast<Turn>(move % 8)};
}

template <typename Visit>
void forEachMove(Moves moves, Visit visit) {
    for (; moves != 0; moves &= moves - 1) {
        visit(std::countr_zero(moves));
    }
}

struct Planes {
    std::array<Lanes, 3> bits{};

    Lanes occupied() const { return bits[0] | bits[1] | bits[2]; }
    Lanes colored() const { return bits[2] | (bits[1] & bits[0]); }
    Lanes of(Code code) const {
        return ((code & 1) != 0 ? bits[0] : ~bits[0]) & ((code & 2) != 0 ? bits[1] : ~bits[1]) &
               ((code & 4) != 0 ? bits[2] : ~bits[2]);
    }
    /// The cell on top of each column; none for a full one.
    Lanes tops() const { return ~occupied() & ((occupied() | kUnderFloor) >> 1) & kFieldLanes; }
};

inline Lanes blocksOf(BlockClass blockClass, const Planes& field) {
    switch (blockClass) {
    case BlockClass::All:
        return field.occupied();
    case BlockClass::Colors:
        return field.colored();
    case BlockClass::Garbage:
        return field.occupied() & ~field.colored();
    default:
        return field.of(codeOfColor(static_cast<int>(blockClass) - static_cast<int>(BlockClass::Red)));
    }
}

/// What a cumulative goal has counted; 0 under other goals.
struct Totals {
    std::uint8_t colors = 0;
    std::uint16_t count = 0;
};

struct Position {
    Planes planes;                         ///< At rest.
    std::array<Bytes, kColorCount> counts; ///< Each colour's blocks in each column.
    Totals totals;
    std::int16_t slack = 0; ///< The sum of the colours' bounds minus the goal; negative if it is unreachable.
    std::uint8_t step = 0;  ///< The next step.
    std::uint8_t move = 0;  ///< The move that led here.
};

} // namespace pw::nazo
