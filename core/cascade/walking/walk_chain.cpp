#include "core/cascade/walking/walk_chain.h"

#include "core/cascade/building/colors.h"

namespace pw::cascade {
namespace {

/// Groups that are wider seldom find a colour, and there are many of them.
constexpr int kWidestGroup = 3;
/// Per lifted block, and per level below the highest. A deep match is hard for the next one to break.
constexpr int kLiftCost = 60;
constexpr int kDepthCost = 280;

std::uint64_t bitOf(Block block) {
    return std::uint64_t{1} << (block & 63);
}

} // namespace

WalkChain::WalkChain(Stacks ground, const WalkPlan& plan, Random& random)
    : GrowingChain(plan.rules, std::move(ground)),
      plan_(plan),
      random_(random),
      planner_(stacks_, plan),
      polyominoes_(polyominoesOf(plan.rules, {stacks_.visible(), stacks_.size().columns}, random)),
      tops_(stacks_.size().columns, -1) {
    start_ = planner_.start(plan.from, plan.leftward);
    if (plan.rules.shape == Shape::Group && stacks_.visible() >= plan.rules.matchSize) {
        std::erase_if(polyominoes_, [](const Polyomino& polyomino) { return polyomino.width() > kWidestGroup; });
    }
    for (const Block color : plan.colors) {
        palette_ |= bitOf(color);
    }
}

void WalkChain::listCandidates(int levels, std::int64_t limit, std::vector<Candidate>& candidates) {
    for (const Spot spot : newest_) {
        tops_[spot.column] = -1;
    }
    if (matches_.empty()) {
        newest_ = plan_.match.empty() ? std::vector{plan_.from} : plan_.match;
    } else {
        newest_.clear();
        matches_.back().placement.forEachSpot([this](Spot spot) { newest_.push_back(spot); });
    }
    for (const Spot spot : newest_) {
        tops_[spot.column] = std::max(tops_[spot.column], spot.level);
    }
    candidates.clear();
    const auto [left, right] = std::ranges::minmax(newest_, {}, &Spot::column);
    const auto [first, last] = planner_.columns(progress());
    for (const Polyomino& polyomino : polyominoes_) {
        const int lastCorner = std::min(right.column, last - polyomino.width() + 1);
        for (int corner = std::max(first, left.column - polyomino.width() + 1); corner <= lastCorner; ++corner) {
            addCandidates({&polyomino, {corner, 0}}, levels, limit, candidates);
        }
    }
}

void WalkChain::addCandidates(Placement placement, int levels, std::int64_t limit, std::vector<Candidate>& candidates) {
    addWork(1);
    const int ceiling = planner_.ceiling(progress());
    int supported = stacks_.visible() - placement.polyomino->height;
    int lifting = -1;
    int lowest = 0;
    int heights = 0;
    for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
        const Segment& segment = placement.segmentIn(column);
        if (stacks_.height(column) + segment.blocks > ceiling) {
            return;
        }
        supported = std::min(supported, stacks_.height(column) - segment.bottom);
        heights += stacks_.height(column) - segment.bottom;
        lifting = std::max(lifting, tops_[column] - segment.bottom);
        lowest = std::max(lowest, plan_.floors[column] - segment.bottom);
    }
    placement.corner.level = std::min(supported, lifting);
    if (placement.corner.level < lowest) {
        return;
    }
    const int lifted = heights - placement.corner.level * placement.polyomino->width();
    const int cost = planner_.cost(progress(), stacks_, placement) + kLiftCost * lifted;
    for (int left = levels; cost < limit && left > 0 && placement.corner.level >= lowest; --left) {
        const int levelCost = kDepthCost * (levels - left);
        if (cost + levelCost < limit) {
            addWork(1);
            // Most placements of a group have no free colour, which shows before any block is moved.
            if (rules_.shape != Shape::Group || (palette_ & ~neighbourColors(placement)) != 0) {
                candidates.push_back({placement, cost + levelCost});
            }
        }
        --placement.corner.level;
    }
}

/// A bit for each kind of block that would be adjacent to the placement.
std::uint64_t WalkChain::neighbourColors(Placement placement) const {
    std::uint64_t colors = 0;
    for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
        const Spot bottom = placement.bottomIn(column);
        const int end = bottom.level + placement.blocksIn(column);
        colors |= bitOf(stacks_.visibleAt(bottom - kUp)) | bitOf(end < stacks_.visible() ? stacks_.at(bottom) : kEmpty);
        for (const int beside : {column - 1, column + 1}) {
            const bool lifted = beside >= placement.firstColumn() && beside <= placement.lastColumn();
            const int gap = lifted ? placement.bottomIn(beside).level : end;
            const int lift = lifted ? placement.blocksIn(beside) : 0;
            for (int level = bottom.level; level < std::min(end, gap); ++level) {
                colors |= bitOf(stacks_.at({beside, level}));
            }
            for (int level = gap; level < end - lift; ++level) {
                colors |= bitOf(stacks_.at({beside, level}));
            }
        }
    }
    return colors;
}

std::optional<WalkChain::Match> WalkChain::matchFor(Placement placement) {
    const std::uint64_t neighbours = neighbourColors(placement);
    if ((neighbours & bitOf(kGarbage)) != 0) {
        return std::nullopt; // The garbage would vanish too, which the rest of the chain does not allow for.
    }
    insert(placement, kEmpty); // Empty cells never match, so the other blocks are checked once for all colours.
    std::optional<Match> match;
    if (const auto color = leavesOtherMatch(placement) ? std::nullopt : tryColor(placement, neighbours)) {
        if (const std::optional<Pass> next = planner_.after(progress(), stacks_, placement)) {
            match = {placement, *color, *next};
        }
    }
    erase(placement);
    return match;
}

/// Whether a lifted block is in a match, or the rest of the plan's match still is.
bool WalkChain::leavesOtherMatch(Placement placement) {
    const auto matched = [this](Spot spot) {
        addWork(1);
        return inMatch(spot);
    };
    for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
        for (Spot spot = placement.topIn(column) + kUp; spot.level < stacks_.visibleHeight(column); ++spot.level) {
            if (matched(spot)) {
                return true;
            }
        }
    }
    // The walk's own matches are of the smallest size, so lifting any block breaks them.
    return matches_.empty() && std::ranges::any_of(plan_.match, matched);
}

/// Gives the placed blocks a colour in which they match no others, if there is one.
std::optional<Block> WalkChain::tryColor(Placement placement, std::uint64_t neighbours) {
    return anyColor(plan_.colors, random_, [&](Block color) {
        if ((neighbours & bitOf(color)) == 0) {
            recolor(placement, color);
            return true;
        }
        if (rules_.shape == Shape::Group) {
            return false;
        }
        addWork(rules_.matchSize);
        return matchesAloneIn(color, placement); // A line or a square may touch its own colour.
    });
}

} // namespace pw::cascade
