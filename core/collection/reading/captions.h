// Shares the lines between puzzles among them, as names and notes.
#pragma once

#include "core/collection/reading/items.h"

namespace pw {

/// A line that is part of no puzzle.
struct Aside {
    TextLine line;
    bool answer = false; ///< It belongs to the puzzle above, and is never a name.
};

/// Lines that were read together, as puzzles or as a mistake.
struct Entry {
    enum class Titles : std::uint8_t { None, Above, AboveOrBelow };
    /// Where the side to move comes from. Words that contradict the puzzle's own text are a mistake.
    enum class Turn : std::uint8_t { FromWords, Stated, FromRecord };

    std::size_t asidesAbove = 0; ///< How many there are in the whole text up to here.
    std::size_t firstPuzzle = 0;
    std::size_t endPuzzle = 0;
    int gap = 0; ///< Blank lines above it.
    Titles titles = Titles::Above;
    Turn turn = Turn::FromWords;
};

Error moverConflict(Place place);

/// Gives the collected puzzles the asides and comments of `text`, and heeds what those say of the side to move.
void addCaptions(std::string_view text, std::span<const Entry> entries, std::span<const Aside> asides,
                 const ItemFinder& finder, Collector& collector);

} // namespace pw
