// Under `puyo` the letter O is garbage too. A field keeps the letter as given, because saved progress is keyed by a
// hash of the stored rows and the rules can change after reading. Code that reads a field's blocks converts them here.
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
        std::ranges::transform(row, row.begin(), [rules](Block block) { return withPlainGarbage(block, rules); });
    }
    return rows;
}

} // namespace pw::cascade
