// The form to write puzzles in when nobody has named one.
#pragma once

#include "core/collection/collection.h"

namespace pw {

/// The game's first form, if `write(puzzles, form, credits)` loses nothing in it, and otherwise the native one.
/// Names, notes and chapters count, so leave out those that need not be kept.
std::string defaultFormatFor(std::span<const Puzzle> puzzles, const Credits& credits = {});

} // namespace pw
