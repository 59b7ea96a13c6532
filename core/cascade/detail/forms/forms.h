// The text forms of a cascade: grids, the contest's sizes, and the links of Puyo simulators.
#pragma once

#include "core/cascade/field.h"
#include "core/common/detail/form.h"
#include "core/common/detail/rows.h"

namespace pw::cascade {

extern const Form kGridForm;
extern const Form kSizesForm;
extern const Form kPuyoNexusForm;
extern const Form kPuyopForm;
extern const Form kIshikawaForm;

/// Throws Error for what is no grid.
Blocks readBlocks(const Rows& rows);
/// A row a line.
std::string textOf(const Blocks& blocks);
/// Throws Error for a puzzle that has only a size.
const Blocks& blocksOf(const Field& field);

} // namespace pw::cascade
