// A grid whose blocks rest on the floor, laid out so that they are quick to lift, drop and compare.
#pragma once

#include "core/cascade/field.h"

#include <array>

namespace pw::cascade {

/// Effort, counted in placements and blocks checked instead of time, so that a seed always gives the same grid.
using Work = std::int64_t;

/// A position in the stacks. Both count from 0, and level 0 is the floor.
struct Spot {
    int column = 0;
    int level = 0;

    constexpr Spot operator+(Spot step) const { return {column + step.column, level + step.level}; }
    constexpr Spot operator-(Spot step) const { return {column - step.column, level - step.level}; }
    constexpr Spot operator*(int times) const { return {column * times, level * times}; }
};

inline constexpr Spot kRight{1, 0};
inline constexpr Spot kUp{0, 1};
inline constexpr std::array<Spot, 4> kSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

class Stacks {
public:
    /// Empty stacks with the field's size and hidden rows.
    explicit Stacks(const Field& field);

    Size size() const { return size_; }
    /// How many levels are not hidden.
    int visible() const { return visible_; }
    int height(int column) const { return heights_[column]; }
    const std::vector<int>& heights() const { return heights_; }
    int blockCount() const { return blockCount_; }
    /// How many cells are empty.
    int room() const { return size_.cells() - blockCount_; }
    Blocks blocks() const;
    Cell cellOf(Spot spot) const { return {size_.rows - spot.level, spot.column + 1}; }

    /// A number for each spot, below `indexCount()`, for tables kept beside the stacks.
    int index(Spot spot) const { return (spot.column + 1) * stride_ + spot.level; }
    int indexCount() const { return static_cast<int>(cells_.size()); }

    Block at(Spot spot) const { return cells_[index(spot)]; }
    /// As `at`, but kEmpty in the hidden rows and one step outside the grid.
    Block visibleAt(Spot spot) const { return spot.level >= 0 && spot.level < visible_ ? at(spot) : kEmpty; }

    void set(Spot spot, Block block) { cells_[index(spot)] = block; }
    /// Lifts the blocks from `spot` upward, and puts `count` new ones under them.
    void insert(Spot spot, int count, Block block);
    /// Takes out `count` blocks from `spot` upward, and drops those above.
    void erase(Spot spot, int count);
    void push(int column, Block block) { insert({column, height(column)}, 1, block); }

    /// The first level, from `spot` upward, whose visible block equals a horizontal neighbour (for squares, a vertical
    /// one), and so may be in a new match. `visibleHeight` if there is none.
    int nextPair(Spot spot) const;
    int visibleHeight(int column) const { return std::min(height(column), visible_); }

private:
    Size size_;
    int visible_;
    int stride_;
    int pairStep_; ///< The offset that `nextPair` compares at. For squares it is vertical, as such pairs are rarer.
    int blockCount_ = 0;
    std::vector<int> heights_;
    std::vector<Block> cells_; ///< Column by column, between two empty columns.
};

/// The field's blocks when those in mid-air have fallen, with all garbage as kGarbage. Throws Error if it has none.
Stacks settled(const Field& field);
/// Likewise for other blocks of the field's size.
Stacks settled(const Field& field, const Blocks& blocks);

} // namespace pw::cascade
