#include "core/cascade/walking/striped_lid.h"

#include <bit>

namespace pw::cascade {

/// Whether a block of this colour could be in a horizontal line with blocks of the chain. The stripes that the line
/// would cross may have any colours, but no two neighbours the same.
bool StripedLid::mayLineUp(const Stacks& stacks, Spot spot, Block color) const {
    int length = 1;
    for (const Spot step : {kRight, Spot{} - kRight}) {
        Block last = kEmpty;
        for (Spot next = spot + step; next.column >= 0 && next.column < stacks.size().columns; next = next + step) {
            const Block block = stacks.at(next);
            if ((block == kEmpty ? last == kEmpty : block != color) || ++length >= rules_.matchSize) {
                break;
            }
            last = block;
        }
    }
    return length >= rules_.matchSize;
}

/// The colours in which a stripe matches no block of the chain.
unsigned StripedLid::freeColors(const Stacks& stacks, int column) const {
    const int height = stacks.height(column);
    unsigned free = (1U << colors_.size()) - 1;
    const auto forbid = [&](Block block) {
        const std::size_t color = colors_.find(block);
        free &= color == std::string_view::npos ? ~0U : ~(1U << color);
    };
    forbid(stacks.visibleAt({column, height - 1}));
    for (const int beside : {column - 1, column + 1}) {
        for (Spot spot{beside, height}; stacks.visibleAt(spot) != kEmpty; ++spot.level) {
            if (rules_.shape == Shape::Group || mayLineUp(stacks, {column, spot.level}, stacks.at(spot))) {
                forbid(stacks.at(spot));
            }
        }
    }
    return free;
}

StripeChoices StripedLid::choices(const Stacks& stacks, int column, std::optional<StripeChoices> before) const {
    const int height = stacks.height(column);
    const unsigned free = freeColors(stacks, column);
    if (rules_.shape == Shape::Line) {
        const unsigned others = before ? before->matched : ~0U;
        return {static_cast<std::uint8_t>(others == 0 ? 0 : std::has_single_bit(others) ? free & ~others : free)};
    }
    const unsigned joined = before ? free & (before->matched | before->waiting) : 0;
    const unsigned fresh = !before || before->matched != 0 ? free : 0;
    const bool tall = stacks.size().rows - height >= rules_.matchSize;
    return {static_cast<std::uint8_t>(tall ? joined | fresh : joined), static_cast<std::uint8_t>(fresh)};
}

std::vector<StripeChoices> StripedLid::allChoices(const Stacks& stacks) const {
    std::vector<StripeChoices> all(stacks.size().columns);
    for (int column = 0; column < stacks.size().columns; ++column) {
        all[column] = choices(stacks, column, column == 0 ? std::nullopt : std::optional(all[column - 1]));
    }
    return all;
}

void StripedLid::cover(Stacks& stacks) const {
    const Size size = stacks.size();
    const std::vector<StripeChoices> all = allChoices(stacks);
    unsigned color = 0;
    bool needsPartner = false; // The stripe on the right, in `color`, needs this one to complete its match.
    for (int column = size.columns - 1; column >= 0; --column) {
        const StripeChoices own = all[column];
        const bool tall = size.rows - stacks.height(column) >= rules_.matchSize;
        if (rules_.shape == Shape::Line) {
            color = std::bit_floor(own.matched & ~color);
        } else if (!needsPartner) {
            color = std::bit_floor(unsigned{own.matched});
        }
        // If the stripe can have this colour only by joining the one on its left, that one must have it too.
        needsPartner = (!needsPartner && !tall) || (own.waiting & color) == 0;
        stacks.insert({column, stacks.height(column)}, size.rows - stacks.height(column),
                      colors_[std::countr_zero(color)]);
    }
}

} // namespace pw::cascade
