// The first stage of generating: grows a field whose chain meets the goal, and then lifts the pairs off its top.
#pragma once

#include "core/common/control.h"
#include "core/common/random.h"
#include "core/nazo/rules.h"

namespace pw::nazo {

struct PuzzleSpec {
    Goal goal;
    int pairs = 0;
    std::string palette;
    Field given;                    ///< At rest. Blocks go only on top of it.
    std::vector<Pair> firstPairs;   ///< Also given.
    std::optional<Field> goalField; ///< If it is known, none is grown.
};

/// A field that meets the goal as it stands, and that one pair can set off.
std::optional<Field> growGoalField(const PuzzleSpec& spec, Random& random, const Control& control);
/// A puzzle at rest whose pairs can rebuild `goalField`, if no tall column is in the way.
std::optional<Nazo> liftPairs(const PuzzleSpec& spec, const Field& goalField, Random& random);

/// Pushes up the blocks from `cell` on, or puts it on top of a lower column. False if the column is full.
bool insertBlock(Field& field, Cell cell, Block block);

} // namespace pw::nazo
