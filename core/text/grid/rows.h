// Where the rows of a grid begin and end, and plain rows of cells, as in an answer or a native file.
#pragma once

#include "core/common/geometry.h"
#include "core/text/grid/table.h"

namespace pw {

/// No grid of any game has more rows or columns.
inline constexpr int kMaxGridSide = 1000;

using Rows = std::vector<TextLine>;

/// The lines that belong together at `lines`: those that touch or, if double-spaced, those that each stand alone.
/// Ends before a line that `endsBefore` accepts, and after `most` + 1 lines.
Rows rowsAt(Lines lines, const std::function<bool(const Lines&)>& endsBefore = {}, int most = kMaxGridSide);

/// A table of rows that have no frame, title or quotes. Throws Error where it would have a fault.
Table plainTable(const Rows& rows, const Alphabet& alphabet);

/// Whether something stands on top of an `empty` cell. The rows are top first.
bool hasMidAirCell(const std::vector<std::string>& rows, char empty);

} // namespace pw
