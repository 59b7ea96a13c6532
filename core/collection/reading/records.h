// The one rule that turns a record into a puzzle: one field holds it, one its name, one perhaps the side to move, and
// the others are notes.
#pragma once

#include "core/collection/reading/context.h"
#include "core/text/packs/pack.h"

namespace pw {

/// Reads each record in the tree of a JSON or TOML file.
void readPack(const PackField& root, const ReadContext& context, Collector& collector);

/// Takes a sheet, a PGN game or an EPD line, and returns whether one starts at `lines`.
bool readRecordsAt(Lines& lines, const ReadContext& context, Collector& collector);

} // namespace pw
