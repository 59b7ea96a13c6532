#include "core/cascade/detail/walking/stripes.h"

#include <bit>

namespace pw::cascade::detail {

StripeChoices Stripes::choices(const Stacks& stacks, int column, std::optional<StripeChoices> before) const {
    const int height = stacks.height(column);
    unsigned free = (1U << colors_.size()) - 1;
    const auto touch = [&](Spot spot) {
        const std::size_t color = colors_.find(stacks.seen(spot));
        free &= color == std::string_view::npos ? ~0U : ~(1U << color);
    };
    touch({column, height - 1});
    for (const int beside : {column - 1, column + 1}) {
        for (Spot spot{beside, height}; stacks.seen(spot) != kEmpty; ++spot.level) {
            touch(spot);
        }
    }
    const unsigned joined = before ? free & (before->matched | before->waiting) : 0;
    const unsigned fresh = !before || before->matched != 0 ? free : 0;
    const bool tall = stacks.size().rows - height >= rules_.matchSize;
    return {static_cast<std::uint8_t>(tall ? joined | fresh : joined), static_cast<std::uint8_t>(fresh)};
}

bool Stripes::cover(Stacks& stacks) const {
    const Size size = stacks.size();
    std::vector<StripeChoices> all;
    all.reserve(size.columns);
    for (int column = 0; column < size.columns; ++column) {
        all.push_back(choices(stacks, column, column == 0 ? std::nullopt : std::optional(all.back())));
    }
    if (all.back().matched == 0) {
        return false;
    }
    unsigned color = 0;
    bool needsPartner = false; // The stripe on the right does, which has `color`.
    for (int column = size.columns - 1; column >= 0; --column) {
        const StripeChoices own = all[column];
        const bool tall = size.rows - stacks.height(column) >= rules_.matchSize;
        if (!needsPartner) {
            color = std::bit_floor(unsigned{own.matched});
        }
        // A stripe that may only have this colour by joining the one on its left has to go on with it.
        needsPartner = (!needsPartner && !tall) || (own.waiting & color) == 0;
        stacks.insert({column, stacks.height(column)}, size.rows - stacks.height(column),
                      colors_[std::countr_zero(color)]);
    }
    return true;
}

} // namespace pw::cascade::detail
