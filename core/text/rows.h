// Plain rows of cells, as in an answer or a native file, and where rows begin and end in any text.
#pragma once

#include "core/common/geometry.h"
#include "core/text/lines.h"

#include <functional>

namespace pw {

/// No grid of any game has more rows or columns.
inline constexpr int kMaxGridSide = 1000;

using Rows = std::vector<TextLine>;

/// The lines that belong together at `lines`: those that touch or, if double-spaced, those that each stand alone.
/// Ends before a line that `endsBefore` accepts, and after `most` + 1 lines.
Rows rowsAt(Lines lines, const std::function<bool(const Lines&)>& endsBefore = {}, int most = kMaxGridSide);

/// A row's cells, one character each, up to kMaxGridSide + 1; nothing unless wholly packed or wholly separated.
std::optional<std::vector<std::string_view>> cellsOf(const TextLine& line);

/// Turns each cell into one character with `convert`, which gives nothing for a cell that is not `what` was expected.
/// Throws Error for such a cell, for ragged rows and for more than `maxSide` rows or columns.
std::vector<std::string> readRows(const Rows& rows, int maxSide, std::string_view what,
                                  std::optional<char> (*convert)(std::string_view));

Error raggedRow(const TextLine& line, std::size_t cells, std::size_t wanted);

/// Whether something stands on top of an `empty` cell. The rows are top first.
bool hasMidAirCell(const std::vector<std::string>& rows, char empty);

} // namespace pw
