// Spells a table's cells in a game's letters, with short cuts for the plain rows that most files have.
#pragma once

#include "core/text/grid/table.h"

namespace pw {

/// Fills in the letters of the rows, and the fault if there is none yet.
void spell(Table& table, const Alphabet& alphabet);
/// Takes and spells even rows of letters and dots up to a blank line, if that is what the rest starts with.
bool takePlainRows(Table& table, const Alphabet& alphabet);
/// Whether the packed rows at `lines` are plainly of other letters, which spares making a table of them.
bool isForeignTo(const Alphabet& alphabet, Lines lines);

} // namespace pw
