// Playing a puzzle of any game by hand.
#pragma once

#include "core/common/control.h"
#include "core/game/moves.h"

namespace pw {

/// The text that saved progress knows a puzzle by, whatever its name and notes. Its fields are frozen, and do not
/// follow those of `toJsonLine`.
std::string identityOf(const Puzzle& puzzle);

/// Whether it is a draft that can be played all the same, with nothing to win and so no advice.
bool playsFreely(const Puzzle& puzzle);

/// A game in progress. The puzzle itself never changes.
struct PlayState {
    Puzzle puzzle;
    AnyValue setup;             ///< What the game set up before the first move.
    std::vector<AnyMove> moves; ///< Each must have been among the legal ones of its turn.

    /// Throws Error for a puzzle that cannot be played.
    static PlayState begin(const Puzzle& puzzle, const Control& control = {});

    PlayStatusOf<AnyMove> status() const;
    AdviceOf<AnyMove> advice(const Control& control = {}) const;
    /// Adds the reasons to what `advice` gave. If it is stopped, it gives the advice with fewer reasons or none.
    HintOf<AnyMove> hint(const AdviceOf<AnyMove>& advice, const Control& control = {}) const;
    /// How many of the moves can be kept with a win still possible; nothing if that is unknown.
    std::optional<std::size_t> lastWinningPoint(const Control& control = {}) const;
};

} // namespace pw
