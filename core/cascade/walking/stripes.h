// A lid of upright stripes, one colour to a column, that vanishes in the first step and takes no other block along.
#pragma once

#include "core/cascade/running/stacks.h"

namespace pw::cascade::detail {

/// The colours that a column's stripe can have, given all the columns before it. Each is a bit, by its place in the
/// palette.
struct StripeChoices {
    std::uint8_t matched = 0; ///< With these it is in a match already,
    std::uint8_t waiting = 0; ///< and with these it will be if the next stripe is the same.

    bool any() const { return (matched | waiting) != 0; }
};

class Stripes {
public:
    static constexpr std::size_t kMostColors = 8;

    /// The rules must be groups or lines.
    Stripes(Rules rules, std::string_view colors) : rules_(rules), colors_(colors.substr(0, kMostColors)) {}

    /// The fewest that a stripe needs: a group can take in the next stripe, but a line cannot.
    int rows() const { return rules_.shape == Shape::Group ? (rules_.matchSize + 1) / 2 : rules_.matchSize; }

    /// How many columns on each side bear on a stripe's colour.
    int reach() const { return rules_.shape == Shape::Group ? 1 : rules_.matchSize - 1; }

    /// `before` is for the neighbour that was judged last. The columns within reach must have their final blocks.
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

} // namespace pw::cascade::detail
