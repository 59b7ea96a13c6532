// Finds rows of cells, and tells which game's they are.
#pragma once

#include "core/collection/reading/context.h"

namespace pw {

struct FoundGrid {
    Table table;
    const GameFormat<GridFormat>* owner = nullptr; ///< Null if no game is sure of it.
    Confidence confidence = Confidence::None;
};

/// Whether a line is plainly words, and so no row of any game.
bool isWords(const TextLine& line, const ReadContext& context);

/// Whether a line is made of the pieces of some game, with digits and at most one other character.
bool isMostlyPieces(std::string_view line, const ReadContext& context);

/// The best table that starts at `lines`, or under a title there.
std::optional<FoundGrid> gridAt(const Lines& lines, const ReadContext& context, const Boundary& endsAt);

/// Adds the puzzle, or else its mistake or the question of which game it is.
void readGrid(FoundGrid& grid, const ReadContext& context, Collector& collector);

} // namespace pw
