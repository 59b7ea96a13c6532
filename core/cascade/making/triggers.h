// The drops that set off a grid's chain.
#pragma once

#include "core/cascade/running/runner.h"
#include "core/common/control.h"

namespace pw::cascade::detail {

inline constexpr int kLargestDrop = 3;

/// Equal blocks on top of a column. It has no more than it needs, since the chain would not wait for the rest.
struct Trigger {
    Spot lowest;
    Block color = kEmpty;
    int blocks = 0;
    int steps = 0;

    /// A longer chain is better, and then a smaller drop.
    int merit() const { return steps * (kLargestDrop + 1) - blocks; }
};

/// The letters that a designer is working in: the grid's own, and the next of the alphabet until there are as many as
/// the field's colours, or four.
std::string colorsOf(const Field& field);

/// Stacks in which chains are tried, and then put back.
class Trials {
public:
    Trials(Rules rules, Stacks stacks);

    /// Blocks may be put on top and taken off again.
    Stacks& stacks() { return runner_.stacks(); }
    /// Whether the stacks had a match from the first.
    bool startsByItself() const { return !sparks_.empty(); }
    Work work() const { return runner_.work(); }

    bool inMatch(Spot spot);
    /// The length of the chain, when only the first matches and those of the `added` blocks can start it.
    int steps(std::span<const Spot> added);
    /// The fewest blocks that set off a chain here, above the `added` ones.
    std::optional<Trigger> trigger(int column, Block color, std::span<const Spot> added = {});

private:
    Runner runner_;
    std::vector<Spot> sparks_;
    std::vector<std::pair<Spot, Block>> vanished_;
};

/// Shows each trigger of the field's grid to `found`, from the left. Returns false if some were left untried.
bool findTriggers(const Field& field, Work budget, const Control& control,
                  const std::function<void(const Trigger&)>& found);

struct BestTrigger {
    std::optional<Trigger> trigger;
    bool exact = false; ///< Every drop was tried.
};

/// Quick enough to follow each edit.
BestTrigger bestTrigger(const Field& field, const Control& control);

/// "a red in column 1", "two A blocks in column 3"
std::string toText(const Trigger& trigger, Rules rules);
/// Where its blocks land, the lowest first.
std::vector<Cell> cellsOf(const Trigger& trigger, Size size);
/// The grid must have settled.
Field withTrigger(Field field, const Trigger& trigger);

} // namespace pw::cascade::detail
