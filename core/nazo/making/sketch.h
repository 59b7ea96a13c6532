// The first half of making a puzzle: a field whose chain meets the goal, with the pairs then lifted off its top.
#pragma once

#include "core/common/control.h"
#include "core/common/random.h"
#include "core/nazo/rules.h"

namespace pw::nazo::detail {

struct Brief {
    Goal goal;
    int pairs = 0;
    std::string palette;
};

/// A field that meets the goal as it stands, and that one pair can set off.
std::optional<Field> sketchChain(const Brief& brief, Random& random, const Control& control);
/// A puzzle at rest whose pairs can build `fired`, if no tall column is in the way.
std::optional<Nazo> liftPairs(const Brief& brief, const Field& fired, Random& random);

/// Pushes up the blocks from `cell` on, or puts it on top of a lower column. False if the column is full.
bool insertBlock(Field& field, Cell cell, Block block);

} // namespace pw::nazo::detail
