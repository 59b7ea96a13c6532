// A lid (see building/lid.h) of vertical stripes, one colour to a column. Whether it fits is decided a column at a
// time, so a walk can keep its surface fit for it.
#pragma once

#include "core/cascade/running/stacks.h"

namespace pw::cascade {

/// The colours that a column's stripe can have, given the columns before it. Bit n is the palette's colour n.
struct StripeChoices {
    std::uint8_t matched = 0; ///< Colours with which it is already in a match.
    std::uint8_t waiting = 0; ///< Colours with which it is in a match only if the next stripe has the same.

    bool any() const { return (matched | waiting) != 0; }
};

class StripedLid {
public:
    static constexpr std::size_t kMaxColors = 8;

    /// The rules must be groups or lines.
    StripedLid(Rules rules, std::string_view colors) : rules_(rules), colors_(colors.substr(0, kMaxColors)) {}

    /// The least height of a stripe: a group can include the next stripe, but a line cannot.
    int rows() const { return rules_.shape == Shape::Group ? (rules_.matchSize + 1) / 2 : rules_.matchSize; }

    /// How many columns on each side affect a stripe's colour.
    int reach() const { return rules_.shape == Shape::Group ? 1 : rules_.matchSize - 1; }

    /// `before` is the result for the previous column. The columns within reach must have their final blocks.
    StripeChoices choices(const Stacks& stacks, int column, std::optional<StripeChoices> before) const;
    bool fits(const Stacks& stacks) const { return allChoices(stacks).back().matched != 0; }
    /// Fills the stacks to the top. The lid must fit.
    void cover(Stacks& stacks) const;

private:
    bool mayLineUp(const Stacks& stacks, Spot spot, Block color) const;
    unsigned freeColors(const Stacks& stacks, int column) const;
    std::vector<StripeChoices> allChoices(const Stacks& stacks) const;

    Rules rules_;
    std::string_view colors_;
};

} // namespace pw::cascade
