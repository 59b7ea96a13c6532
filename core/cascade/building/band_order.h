// The order in which a search fills the grid: in horizontal bands from the floor up, in alternating directions.
#pragma once

#include "core/cascade/building/polyomino.h"

namespace pw::cascade {

/// How far a search has filled the grid. An index is a column, counted in the direction of the band.
struct BandProgress {
    int band = 0;
    int first = 0;     ///< The first index that still needs blocks.
    int last = 0;      ///< The last index that the chain can still reach.
    int abandoned = 0; ///< Cells that will stay empty. Only the last band has any.
    int surplus = 0;   ///< The extra blocks of oversize matches.

    /// The cells that add nothing to the chain's length.
    int waste() const { return abandoned + surplus; }
};

/// Matches go in near the top of the stacks, so each lifts few blocks however tall the grid is. Only the last band must
/// be filled exactly, because the next band makes up for what a lower one skips or overfills.
class BandOrder {
public:
    explicit BandOrder(const Field& field);

    /// The progress once `placement` has been inserted.
    BandProgress after(BandProgress progress, const Stacks& stacks, Placement placement) const;

    /// Lets a lower band end short of the side when no horizontal line fits there. That leaves a hollow for later bands
    /// to fill, so it is a last resort.
    void allowEarlyTurns(bool allowed) { earlyTurns_ = allowed; }

    bool inLastBand(BandProgress progress) const { return progress.band == lowerBands_; }
    /// The lowest level of the current band.
    int floor(BandProgress progress) const { return progress.band == 0 ? 0 : lowerRows_ * progress.band / lowerBands_; }
    /// The height that the band should bring each column to.
    int goal(BandProgress progress) const {
        return inLastBand(progress) ? size_.rows : floor({.band = progress.band + 1});
    }
    /// The height that no column may exceed.
    int ceiling(BandProgress progress) const { return inLastBand(progress) ? size_.rows : goal(progress) + overshoot_; }
    /// Converts a column to an index, or an index to a column.
    int along(BandProgress progress, int column) const {
        return progress.band % 2 == 0 ? column : size_.columns - 1 - column;
    }

    /// The cells that a step left for the next band to fill. Nothing if it left a column below the band's floor: a
    /// chain that entered such a pit could not get out again.
    std::optional<int> skipped(BandProgress before, BandProgress after, const Stacks& stacks) const;
    /// Whether the step left behind it a column that is lower than both of its neighbours.
    bool leftWell(BandProgress before, BandProgress after, const Stacks& stacks) const;
    /// Under line rules, an estimate of the cells just ahead that the last band will have to waste.
    int expectedWaste(BandProgress progress, const Stacks& stacks) const;

private:
    int room(BandProgress progress, const Stacks& stacks, int index) const;
    int roomBefore(BandProgress progress, const Stacks& stacks, int index) const;
    bool blockedAtSide(BandProgress progress, const Stacks& stacks) const;
    BandProgress besideFullColumn(BandProgress progress, const Stacks& stacks, int wall, bool endsAtWall) const;

    Size size_;
    Rules rules_;
    int lowerRows_ = 0; ///< Under the last band.
    int lowerBands_ = 0;
    int overshoot_ = 0;
    bool earlyTurns_ = false;
};

} // namespace pw::cascade
