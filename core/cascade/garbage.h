// Under `puyo` the letter O is garbage too. A field keeps the letter as it was given, because a player's progress is
// filed under a hash of the stored rows, so whatever looks at its blocks does so through these.
#pragma once

#include "core/cascade/field.h"

namespace pw::cascade {

constexpr Block withPlainGarbage(Block block, Rules rules) {
    return rules.puyo && block == kPuyoGarbage ? kGarbage : block;
}

/// Top row first.
inline std::vector<std::string> rowsWithPlainGarbage(const Blocks& blocks, Rules rules) {
    std::vector<std::string> rows = rowsOf(blocks);
    for (std::string& row : rows) {
        for (Block& block : row) {
            block = withPlainGarbage(block, rules);
        }
    }
    return rows;
}

} // namespace pw::cascade
