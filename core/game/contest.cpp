#include "core/game/contest.h"

#include <algorithm>
#include <cmath>

namespace pw::contest {

int Draw::upTo(int lowest, int highest) {
    const int top = lowest + static_cast<int>(std::lround(scale * std::max(0, highest - lowest)));
    const int first = random.between(lowest, top);
    return std::max(first, random.between(lowest, top));
}

void arrange(std::vector<std::string>& items, std::uint64_t order) {
    if (order == 1) {
        std::ranges::reverse(items);
    } else if (order > 1) {
        std::ranges::stable_sort(items, {}, [order](const std::string& item) {
            std::uint64_t hash = order;
            for (const char byte : item) {
                hash = (hash ^ (hash >> 29) ^ static_cast<unsigned char>(byte)) * 0x9E3779B97F4A7C15;
            }
            return hash;
        });
    }
}

std::vector<std::pair<int, int>> bisectionRanges(int count) {
    std::vector<std::pair<int, int>> ranges;
    for (int length = count; length > 1;) {
        length = (length + 1) / 2;
        for (int first = 0; first < count; first += length) {
            ranges.emplace_back(first, std::min(first + length, count));
        }
    }
    return ranges;
}

} // namespace pw::contest
