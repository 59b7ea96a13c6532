// Reads the items of one line, and shares its other words among them as names and notes.
#pragma once

#include "core/collection/reading/items.h"

namespace pw {

/// Takes the next line, whose first item is `first`, and any lines that go on with it. `above` is as in Item. Returns
/// whether an item says whose move it is.
bool readItemLine(Lines& lines, FoundItem first, std::optional<TextLine>& above, const ItemFinder& finder,
                  Collector& collector);

} // namespace pw
