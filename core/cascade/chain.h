// Running a grid to rest, and building the grid that runs longest.
#pragma once

#include "core/cascade/field.h"
#include "core/common/control.h"
#include "core/common/outcome.h"

#include <limits>

namespace pw::cascade {

struct Step {
    int cleared = 0; ///< Garbage is not counted.
    int score = 0;   ///< 0 under rules that keep no score.
    Cell where;      ///< One of the blocks that vanish, as it stands just then.

    bool operator==(const Step&) const = default;
};

/// The clearing step of an empty cell, and of a block that stays.
inline constexpr int kNever = std::numeric_limits<int>::max();

/// Any moment of a chain is a filter over `start`: the blocks whose clearing step is still to come.
struct Chain {
    Status status = Status::Solved; ///< When stopped, `steps` are those found so far.
    Blocks start;                   ///< After blocks in mid-air have fallen; all garbage is kGarbage.
    Grid<int> clearingStep;         ///< For each cell of `start`, counted from 1.
    std::vector<Step> steps;

    int length() const { return static_cast<int>(steps.size()); }
    /// The grid when `step` steps have run.
    Blocks after(int step) const;
};

/// Throws Error for a field without blocks.
Chain replay(const Field& field, const Control& control);

/// The best proven limit on the steps of any full grid with the field's size, rules, hidden rows and palette.
/// Throws Error for a field with no cells or no colours, here and below.
int bound(const Field& field);

/// The replay of a full grid with as long a chain as can be found; the field's own blocks are ignored.
/// A stopped build has the status Stopped, and still a full grid with its true and whole replay.
Chain build(const Field& field, std::uint64_t seed, const Control& control);

/// The replays of `count` different grids, each as long as `build` gives with seed 0; fewer only when stopped.
/// Throws Error, with the reason, when there are not so many to be found.
std::vector<Chain> generate(const Field& field, int count, std::uint64_t seed, const Control& control);

} // namespace pw::cascade
