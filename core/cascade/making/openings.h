// The first part of completing a grid: a few blocks on top that draw as many of the given ones as can be into a chain.
#pragma once

#include "core/cascade/making/triggers.h"
#include "core/common/random.h"

namespace pw::cascade::detail {

struct Drop {
    int column = 0;
    Block color = kEmpty;
};

struct Opening {
    std::vector<Drop> drops; ///< With them, the grid starts by itself.
    int steps = 0;
};

/// The best few of each number of blocks, from a beam search that adds one block at a time in the columns around
/// `centre`. Unless the grid starts by itself, only an opening's last one to three blocks make a match.
std::vector<Opening> findOpenings(Rules rules, const Stacks& given, std::string_view colors, int centre, Random& random,
                                  const Control& control);

} // namespace pw::cascade::detail
