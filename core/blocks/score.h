// The score of one step of a chain, by the table of Puyo Puyo Tsu.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <limits>

namespace pw::blocks {

/// The points that send one block of garbage to an opponent.
inline constexpr int kPointsPerGarbage = 70;

class Score {
public:
    void addGroup(char color, int size) {
        constexpr std::array kGroupBonus{0, 2, 3, 4, 5, 6, 7, 10};
        groupBonus_ += kGroupBonus[std::min(size, 11) - 4];
        colors_.set(static_cast<unsigned char>(color));
    }

    /// `step` counts from 1, and `cleared` leaves garbage out.
    int total(int step, int cleared) const {
        constexpr std::array kColorBonus{0, 3, 6, 12, 24};
        const int chainBonus = step <= 3 ? 8 * (step - 1) : 32 * (step - 3);
        const int colorBonus = kColorBonus[std::min(colors_.count(), kColorBonus.size()) - 1];
        const auto score = std::int64_t{10} * cleared * std::clamp(chainBonus + colorBonus + groupBonus_, 1, 999);
        return static_cast<int>(std::min<std::int64_t>(score, std::numeric_limits<int>::max()));
    }

private:
    int groupBonus_ = 0;
    std::bitset<256> colors_;
};

} // namespace pw::blocks
