// The order in which a growing chain fills the grid: in bands from the floor up, along one band and back along the
// next.
#pragma once

#include "core/cascade/building/figure.h"

namespace pw::cascade::detail {

/// How far a growing chain has come. A place is a column, counted in the direction of the band.
struct Front {
    int band = 0;
    int first = 0;     ///< The first place that still wants blocks.
    int last = 0;      ///< The last place that the chain can still reach.
    int abandoned = 0; ///< The cells that are left empty for good, which only the last band has.
    int surplus = 0;   ///< The blocks that matches have beyond the smallest.

    /// The cells that add nothing to the chain's length.
    int waste() const { return abandoned + surplus; }
};

/// Matches go in near the top of the stacks, so each lifts few blocks however tall the grid is. Only the last band
/// has to come out even: what another leaves out or piles too high is the next one's ground.
class Route {
public:
    explicit Route(const Field& field);

    Front start() const { return {.last = size_.columns - 1}; }
    /// The front once `placement` has been put into the stacks.
    Front after(Front front, const Stacks& stacks, Placement placement) const;

    /// Lets a lower band turn short of the side when flat lines can get no further. It leaves a hollow that later
    /// bands must fill, so it is a last resort.
    void allowEarlyTurns(bool allowed) { earlyTurns_ = allowed; }

    bool inLastBand(Front front) const { return front.band == lowerBands_; }
    /// The level that the front's band stands on.
    int floor(Front front) const { return front.band == 0 ? 0 : lowerRows_ * front.band / lowerBands_; }
    /// The height that the band should bring each column to.
    int goal(Front front) const { return inLastBand(front) ? size_.rows : floor({.band = front.band + 1}); }
    /// The height that it must not pass.
    int ceiling(Front front) const { return inLastBand(front) ? size_.rows : goal(front) + overshoot_; }
    /// Turns a column into a place, and a place into a column.
    int along(Front front, int column) const { return front.band % 2 == 0 ? column : size_.columns - 1 - column; }

    /// The cells that a step from `before` to `after` left for the next band to fill. Nothing when it left a column
    /// below the band's floor: a chain that went down into such a pit could not climb out, so it would only deepen.
    std::optional<int> skipped(Front before, Front after, const Stacks& stacks) const;
    /// Whether the step left behind it a column that is lower than both of its neighbours.
    bool leftWell(Front before, Front after, const Stacks& stacks) const;
    /// Under line rules, the cells near the front that the last band will have to waste, as far as counting can tell.
    int debt(Front front, const Stacks& stacks) const;

private:
    int room(Front front, const Stacks& stacks, int place) const;
    int roomBefore(Front front, const Stacks& stacks, int place) const;
    bool jammedAtSide(Front front, const Stacks& stacks) const;
    Front besideWall(Front front, const Stacks& stacks, int wall, bool endsAtWall) const;

    Size size_;
    Rules rules_;
    int lowerRows_ = 0; ///< Under the last band.
    int lowerBands_ = 0;
    int overshoot_ = 0;
    bool earlyTurns_ = false;
};

} // namespace pw::cascade::detail
