// What a cascade's timeline shows: the blocks that a player dropped, if any, and then the chain.
#pragma once

#include "core/cascade/chain.h"
#include "core/game/puzzle.h"

namespace pw::cascade {

/// A game to play: the top blocks of a grid are lifted off, and must be dropped so that the chain runs as long.
struct Setup {
    Field field;                    ///< Without the lifted blocks.
    std::string hand;               ///< In the order that they are dropped.
    std::vector<int> sourceColumns; ///< For each block of the hand, the column that it was lifted from.
    int target = 0;
};

struct Run {
    AnyValue setup;             ///< A Setup, when a player is dropping blocks.
    std::vector<Cell> drops;    ///< Where each landed; a step each, before those of the chain.
    std::optional<Chain> chain; ///< Unset until the last block has landed.
    int bound = 0;              ///< For any full grid of this size under these rules.
    bool built = false;         ///< The grid was built for a size, not given by the user.
    bool scored = false;
};

} // namespace pw::cascade
