// Reads a line of signs as programs write it, a word at a time. Such lines are nearly all of a large file.
#pragma once

#include "core/maze/maze.h"

#include <bit>
#include <cstring>
#include <utility>

namespace pw::maze {

/// How far `takePlainLine` may look, whatever the line holds.
inline constexpr std::size_t kPlainLineReach = 48;

struct PlainLine {
    Cell cell;
    Signs signs = 0;
};

namespace plain {

struct Sign {
    std::uint32_t letters = 1; ///< No word is this.
    Signs arrows = 0;
};

/// Finds any of the sixty signs by its letters, with one multiplication.
struct SignTable {
    std::uint32_t factor = 0x9E3779B1;
    std::array<Sign, 1024> entries{};

    constexpr std::size_t placeOf(std::uint32_t letters) const { return letters * factor >> 22; }

    /// Adds the sign and every longer one that starts with it. False if two would share a place.
    constexpr bool add(Heading heading, Sign sign, int length) {
        bool apart = length == 1 || std::exchange(entries[placeOf(sign.letters)], sign).arrows == 0;
        for (const Turn turn : kTurns) {
            const std::uint32_t letter = static_cast<unsigned char>(kTurnLetters[static_cast<std::size_t>(turn)]);
            if (const Signs arrow = bitOf(heading, turn); (sign.arrows & arrow) == 0) {
                apart = add(heading, {sign.letters | letter << 8 * length, static_cast<Signs>(sign.arrows | arrow)},
                            length + 1) &&
                        apart;
            }
        }
        return apart;
    }
};

inline constexpr SignTable kSigns = [] {
    for (SignTable table;; table = {table.factor * 3 + 2}) {
        if (std::ranges::all_of(kHeadings, [&](Heading heading) {
                return table.add(heading,
                                 {static_cast<unsigned char>(kHeadingLetters[static_cast<std::size_t>(heading)])}, 1);
            })) {
            return table;
        }
    }
}();

/// Up to four digits and a space; 0 for anything else.
inline int takeNumber(const char*& at) {
    int number = 0;
    for (int digits = 0; digits < 4 && *at >= '0' && *at <= '9'; ++digits) {
        number = number * 10 + (*at++ - '0');
    }
    return *at++ == ' ' ? number : 0;
}

} // namespace plain

/// Takes a line such as "1 2 WLF NR *", with its end. For a line in any other layout, gives nothing and takes nothing.
inline std::optional<PlainLine> takePlainLine(const char*& text) {
    const char* at = text;
    PlainLine line;
    line.cell.row = plain::takeNumber(at);
    line.cell.column = plain::takeNumber(at);
    for (int count = 0; count < 4 && *at != '*' && std::endian::native == std::endian::little; ++count) {
        std::uint64_t word = 0;
        std::memcpy(&word, at, sizeof word);
        // Every letter has the bit 0x40, and a space does not.
        const int length = std::countr_zero((~word & 0x40404040) | std::uint64_t{0x40} << 32) / 8;
        const auto letters = static_cast<std::uint32_t>(word & ((std::uint64_t{1} << 8 * length) - 1));
        const plain::Sign sign = plain::kSigns.entries[plain::kSigns.placeOf(letters)];
        if (sign.letters != letters || at[length] != ' ') {
            return std::nullopt;
        }
        line.signs |= sign.arrows;
        at += length + 1;
    }
    if (at[0] != '*' || at[1] != '\n') {
        return std::nullopt;
    }
    text = at + 2;
    return line;
}

} // namespace pw::maze
