// The text forms of a cascade: grids, the contest's sizes, and the links of Puyo simulators.
#pragma once

#include "core/cascade/field.h"
#include "core/game/format.h"
#include "core/text/grid/rows.h"

namespace pw::cascade {

extern const Format kGridFormat;
extern const Format kSizesFormat;
extern const Format kPuyoNexusFormat;
extern const Format kPuyopFormat;
extern const Format kIshikawaFormat;

/// Throws Error for what is no grid.
Blocks readBlocks(const Rows& rows);
/// A row a line.
std::string textOf(const Blocks& blocks);
/// Throws Error for a puzzle that has only a size.
const Blocks& blocksOf(const Field& field);

} // namespace pw::cascade
