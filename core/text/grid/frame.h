// Takes the rules and coordinates off a table, and settles which of its blanks are cells.
#pragma once

#include "core/text/grid/table.h"

namespace pw {

/// The coordinates that a row consists of, such as "a b c", if it does.
std::optional<Axis> axisIn(const Row& row);
/// Whether a row is a ruled line, beside a row of cells.
bool isRuleBeside(const Row& row, const Row& cells);
/// Whether the rows say that a cell is empty in some way other than by leaving it out.
bool marksEmptyCells(const std::vector<Row>& rows, const Alphabet& alphabet);

/// Leaves nothing in the table's rows but single cells, as far as they are written properly.
void stripFrame(Table& table, const Alphabet& alphabet, bool hasCoordinates);

} // namespace pw
