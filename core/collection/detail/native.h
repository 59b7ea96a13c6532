// The native .puzzle file: JSON that holds any mix of kinds, with names, notes, settings and drafts.
#pragma once

#include "core/common/detail/form.h"

namespace pw {

bool fitsNative(const Lines& lines);
void readNative(std::string_view text, Collector& collector);
std::string writeNative(std::span<const Puzzle> puzzles);

} // namespace pw
