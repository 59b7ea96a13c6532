#include "core/cascade/detail/running/matcher.h"

#include <utility>

namespace pw::cascade::detail {

std::span<const Spot> Matcher::matchAt(const Stacks& stacks, Spot spot) {
    match_.clear();
    const Block block = stacks.seen(spot);
    if (block == kEmpty || block == kGarbage) {
        return {};
    }
    switch (rules_.shape) {
    case Shape::Group:
        findGroup(stacks, spot);
        break;
    case Shape::Line:
        findLine(stacks, spot, kRight);
        findLine(stacks, spot, kUp);
        break;
    case Shape::Square:
        findSquares(stacks, spot);
        break;
    }
    return match_;
}

void Matcher::findGroup(const Stacks& stacks, Spot spot) {
    const Block block = stacks.at(spot);
    match_.push_back(spot);
    visits_[stacks.index(spot)] = 1;
    for (std::size_t done = 0; done < match_.size(); ++done) {
        for (const Spot side : kSides) {
            const Spot next = match_[done] + side;
            if (stacks.seen(next) == block && std::exchange(visits_[stacks.index(next)], 1) == 0) {
                match_.push_back(next);
            }
        }
    }
    for (const Spot member : match_) {
        visits_[stacks.index(member)] = 0;
    }
    if (std::ssize(match_) < rules_.matchSize) {
        match_.clear();
    }
}

void Matcher::findLine(const Stacks& stacks, Spot spot, Spot along) {
    const Block block = stacks.at(spot);
    // Looking no further than a match is long keeps a grid of one colour from costing its side for each block.
    Spot first = spot;
    int length = 1;
    for (; length < rules_.matchSize && stacks.seen(first - along) == block; ++length) {
        first = first - along;
    }
    Spot next = spot + along;
    for (int ahead = 1; ahead < rules_.matchSize && stacks.seen(next) == block; ++ahead, ++length) {
        next = next + along;
    }
    if (length >= rules_.matchSize) {
        for (; length > 0; --length, first = first + along) {
            match_.push_back(first);
        }
    }
}

void Matcher::findSquares(const Stacks& stacks, Spot spot) {
    const auto equal = [&](Spot other) { return stacks.seen(other) == stacks.at(spot); };
    for (const Spot beside : {spot - kRight, spot + kRight}) {
        for (const Spot step : {kUp, Spot{} - kUp}) {
            if (equal(beside) && equal(spot + step) && equal(beside + step)) {
                match_.insert(match_.end(), {spot, beside, spot + step, beside + step});
            }
        }
    }
}

} // namespace pw::cascade::detail
