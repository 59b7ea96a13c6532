// Strips a table's borders and coordinates, and decides which of its blanks are empty cells.
#pragma once

#include "core/text/grid/table.h"

namespace pw {

/// The coordinates that a row consists of, such as "a b c", if it does.
std::optional<Axis> parseAxis(const Row& row);
/// Whether a row is a ruled line, beside a row of cells.
bool isBorderNextTo(const Row& row, const Row& cells);
/// Whether the rows use a symbol for empty cells.
bool marksEmptyCells(const std::vector<Row>& rows, const Alphabet& alphabet);

/// Strips the frame, and splits each well-formed row into cells.
void stripFrame(Table& table, const Alphabet& alphabet, bool hasCoordinates);

} // namespace pw
