#include "core/cascade/running/matcher.h"

#include <utility>

namespace pw::cascade {

std::span<const Spot> Matcher::matchAt(const Stacks& stacks, Spot spot) {
    match_.clear();
    const Block block = stacks.visibleAt(spot);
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
            if (stacks.visibleAt(next) == block && std::exchange(visits_[stacks.index(next)], 1) == 0) {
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
    // Looking only one match length each way keeps a grid of one colour linear in its cells. The loop has no early
    // exit, because with few colours that branch would be mispredicted.
    int behind = 1;
    int ahead = 1;
    for (int looked = 1; looked < rules_.matchSize; ++looked) {
        behind += stacks.visibleAt(spot - along * behind) == block ? 1 : 0;
        ahead += stacks.visibleAt(spot + along * ahead) == block ? 1 : 0;
    }
    if (behind + ahead > rules_.matchSize) {
        for (int offset = 1 - behind; offset < ahead; ++offset) {
            match_.push_back(spot + along * offset);
        }
    }
}

void Matcher::findSquares(const Stacks& stacks, Spot spot) {
    const auto equal = [&](Spot other) { return stacks.visibleAt(other) == stacks.at(spot); };
    for (const Spot beside : {spot - kRight, spot + kRight}) {
        for (const Spot step : {kUp, Spot{} - kUp}) {
            if (equal(beside) && equal(spot + step) && equal(beside + step)) {
                match_.insert(match_.end(), {spot, beside, spot + step, beside + step});
            }
        }
    }
}

} // namespace pw::cascade
