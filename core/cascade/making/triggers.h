// The drops that set off a grid's chain.
#pragma once

#include "core/cascade/running/simulator.h"
#include "core/common/control.h"

namespace pw::cascade {

inline constexpr int kMaxTriggerBlocks = 3;

/// The fewest equal blocks that start a chain when dropped on a column.
struct Trigger {
    Spot lowest;
    Block color = kEmpty;
    int blocks = 0;
    int steps = 0;

    /// A longer chain is better, and then a smaller drop.
    int merit() const { return steps * (kMaxTriggerBlocks + 1) - blocks; }
};

/// The colours to try: the grid's own, and then the next of the alphabet up to the field's number of colours, or four.
std::string colorsOf(const Field& field);

/// Runs chains in its own stacks, and undoes each one afterwards.
class TriggerFinder {
public:
    TriggerFinder(Rules rules, Stacks stacks);

    /// Blocks may be put on top and taken off again.
    Stacks& stacks() { return simulator_.stacks(); }
    /// Whether the stacks had a match before any block was added.
    bool hasInitialMatch() const { return !initialMatches_.empty(); }
    Work work() const { return simulator_.work(); }

    bool inMatch(Spot spot);
    /// The length of the chain that starts from the initial matches and those of the `added` blocks.
    int steps(std::span<const Spot> added);
    /// The fewest blocks that set off a chain here, above the `added` ones.
    std::optional<Trigger> trigger(int column, Block color, std::span<const Spot> added = {});

private:
    Simulator simulator_;
    std::vector<Spot> initialMatches_;
    std::vector<std::pair<Spot, Block>> vanished_;
};

struct BestTrigger {
    std::optional<Trigger> trigger;
    bool exact = false; ///< Every drop was tried.
};

/// Has a budget small enough to run after every edit.
BestTrigger bestTrigger(const Field& field, const Control& control);

/// "a red in column 1", "two A blocks in column 3"
std::string toText(const Trigger& trigger, Rules rules);
/// Where its blocks land, the lowest first.
std::vector<Cell> cellsOf(const Trigger& trigger, Size size);
/// The grid must have settled.
Field withTrigger(Field field, const Trigger& trigger);

} // namespace pw::cascade
