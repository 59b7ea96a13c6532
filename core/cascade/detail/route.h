// The order in which a draft fills the grid: in bands from the floor up, along one band and back along the next.
#pragma once

#include "core/cascade/detail/figure.h"

namespace pw::cascade::detail {

/// How far a draft has come. Its columns are counted in the direction of its band.
struct Front {
    int band = 0;
    int first = 0; ///< The first column that still wants blocks.
    int last = 0;  ///< The last column that the chain can still reach.
    int waste = 0; ///< The cells of this band that were left empty for good.
};

/// Matches go in near the top of the stacks, so each lifts few blocks however tall the grid is. Only the last band
/// has to come out even.
class Route {
public:
    /// Fills the lower left `area` of the stacks, in bands of `bandRows` or more visible rows.
    Route(Size area, int visible, int bandRows, int matchSize);

    Front start() const { return {.last = area_.columns - 1}; }
    /// The front once `placement` has been put into the stacks.
    Front after(Front front, const Stacks& stacks, Placement placement) const;

    bool inLastBand(Front front) const { return front.band == bands_ - 1; }
    /// The level that the front's band stands on.
    int floor(Front front) const { return visible_ * front.band / bands_; }
    /// How many columns the front may trail behind the newest match.
    int lag() const { return lag_; }

    /// What it costs to put the figure in these columns, at any level: less for filling the front's first columns.
    /// Nothing when it does not fit.
    std::optional<int> cost(Front front, const Stacks& stacks, Placement placement) const;

private:
    int goal(Front front) const;
    /// Turns a column of the stacks into one of the band, and back.
    int along(Front front, int column) const { return front.band % 2 == 0 ? column : area_.columns - 1 - column; }

    Size area_;
    int visible_;
    int bands_;
    int matchSize_;
    int lag_;
};

} // namespace pw::cascade::detail
