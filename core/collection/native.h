// The native .puzzle file: JSON that holds any mix of kinds, with names, notes, settings and drafts.
#pragma once

#include "core/game/format.h"

namespace pw {

bool isNative(std::string_view text);
void readNative(std::string_view text, Collector& collector, Credits& credits);
/// In the lowest version that holds the contents, so that older releases open it if they can.
std::string writeNative(std::span<const Puzzle> puzzles, const Credits& credits);

} // namespace pw
