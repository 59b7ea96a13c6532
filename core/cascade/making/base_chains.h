// The first stage of completing a grid: a few blocks on top that turn the given ones into a short chain.
#pragma once

#include "core/cascade/making/triggers.h"
#include "core/common/random.h"

namespace pw::cascade {

struct Drop {
    int column = 0;
    Block color = kEmpty;
};

struct BaseChain {
    std::vector<Drop> drops; ///< With these added, the grid has a match.
    int steps = 0;
};

/// The best few for each number of added blocks, from a beam search that adds one block at a time in the columns around
/// `centre`. Unless the grid already has a match, only the last one to three drops make one.
std::vector<BaseChain> findBaseChains(Rules rules, const Stacks& given, std::string_view colors, int centre,
                                      Random& random, const Control& control);

} // namespace pw::cascade
