#include "core/cascade/walking/trail.h"

#include "core/cascade/building/colors.h"

namespace pw::cascade::detail {
namespace {

/// Groups that are wider seldom find a colour, and there are many of them.
constexpr int kWidestGroup = 3;
/// For each block that is lifted, and each level under the highest. A match that lies deep is hard to break in turn.
constexpr int kLiftCost = 60;
constexpr int kDepthCost = 280;

std::uint64_t bitOf(Block block) {
    return std::uint64_t{1} << (block & 63);
}

} // namespace

Trail::Trail(Stacks ground, const WalkPlan& plan, Random& random)
    : plan_(plan),
      random_(random),
      stacks_(std::move(ground)),
      matcher_(plan.rules, stacks_),
      course_(stacks_, plan),
      start_(course_.start(plan.from, plan.leftward)),
      figures_(figuresOf(plan.rules, {stacks_.visible(), stacks_.size().columns}, random)),
      tops_(stacks_.size().columns, -1) {
    if (plan.rules.shape == Shape::Group && stacks_.visible() >= plan.rules.matchSize) {
        std::erase_if(figures_, [](const Figure& figure) { return figure.width() > kWidestGroup; });
    }
    for (const Block color : plan.colors) {
        palette_ |= bitOf(color);
    }
}

void Trail::list(int levels, std::int64_t limit, std::vector<Opportunity>& opportunities) {
    for (const Spot spot : newest_) {
        tops_[spot.column] = -1;
    }
    if (strides_.empty()) {
        newest_ = plan_.match.empty() ? std::vector{plan_.from} : plan_.match;
    } else {
        newest_.clear();
        strides_.back().placement.forEachSpot([this](Spot spot) { newest_.push_back(spot); });
    }
    for (const Spot spot : newest_) {
        tops_[spot.column] = std::max(tops_[spot.column], spot.level);
    }
    opportunities.clear();
    const auto [left, right] = std::ranges::minmax(newest_, {}, &Spot::column);
    const auto [first, last] = course_.columns(pass());
    for (const Figure& figure : figures_) {
        const int lastCorner = std::min(right.column, last - figure.width() + 1);
        for (int corner = std::max(first, left.column - figure.width() + 1); corner <= lastCorner; ++corner) {
            offer({&figure, {corner, 0}}, levels, limit, opportunities);
        }
    }
}

void Trail::offer(Placement placement, int levels, std::int64_t limit, std::vector<Opportunity>& opportunities) {
    ++work_;
    const int ceiling = course_.ceiling(pass());
    int supported = stacks_.visible() - placement.figure->height;
    int lifting = -1;
    int lowest = 0;
    int heights = 0;
    for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
        const Run& run = placement.runIn(column);
        if (stacks_.height(column) + run.blocks > ceiling) {
            return;
        }
        supported = std::min(supported, stacks_.height(column) - run.bottom);
        heights += stacks_.height(column) - run.bottom;
        lifting = std::max(lifting, tops_[column] - run.bottom);
        lowest = std::max(lowest, plan_.floors[column] - run.bottom);
    }
    placement.corner.level = std::min(supported, lifting);
    if (placement.corner.level < lowest) {
        return;
    }
    const int lifted = heights - placement.corner.level * placement.figure->width();
    const int cost = course_.cost(pass(), stacks_, placement) + kLiftCost * lifted;
    for (int left = levels; cost < limit && left > 0 && placement.corner.level >= lowest; --left) {
        const int levelCost = kDepthCost * (levels - left);
        if (cost + levelCost < limit && mayHaveColor(placement)) {
            opportunities.push_back({placement, cost + levelCost});
        }
        --placement.corner.level;
    }
}

/// The blocks that would be beside the placement's, a bit for each kind.
std::uint64_t Trail::touched(Placement placement) const {
    std::uint64_t kinds = 0;
    for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
        const Spot bottom = placement.bottomIn(column);
        const int end = bottom.level + placement.blocksIn(column);
        kinds |= bitOf(stacks_.seen(bottom - kUp)) | bitOf(end < stacks_.visible() ? stacks_.at(bottom) : kEmpty);
        for (const int beside : {column - 1, column + 1}) {
            const bool lifted = beside >= placement.firstColumn() && beside <= placement.lastColumn();
            const int gap = lifted ? placement.bottomIn(beside).level : end;
            const int lift = lifted ? placement.blocksIn(beside) : 0;
            for (int level = bottom.level; level < std::min(end, gap); ++level) {
                kinds |= bitOf(stacks_.at({beside, level}));
            }
            for (int level = gap; level < end - lift; ++level) {
                kinds |= bitOf(stacks_.at({beside, level}));
            }
        }
    }
    return kinds;
}

/// Most placements of a group fail here, before any block has been moved.
bool Trail::mayHaveColor(Placement placement) {
    ++work_;
    return plan_.rules.shape != Shape::Group || (palette_ & ~touched(placement)) != 0;
}

std::optional<Stride> Trail::attempt(Placement placement) {
    const std::uint64_t neighbours = touched(placement);
    if ((neighbours & bitOf(kGarbage)) != 0) {
        return std::nullopt; // It would vanish too, and leave other stacks than those that the chain goes on in.
    }
    insert(placement, kEmpty); // It matches nothing, so the other blocks can be judged once for all colours.
    std::optional<Stride> stride;
    if (const auto color = othersMatch(placement) ? std::nullopt : paintAlone(placement, neighbours)) {
        if (const std::optional<Pass> next = course_.after(pass(), stacks_, placement)) {
            stride = {placement, *color, *next};
        }
    }
    erase(placement);
    return stride;
}

void Trail::add(const Stride& stride) {
    insert(stride.placement, stride.color);
    strides_.push_back(stride);
}

void Trail::rewind(int length) {
    for (; std::ssize(strides_) > length; strides_.pop_back()) {
        erase(strides_.back().placement);
    }
}

void Trail::insert(Placement placement, Block block) {
    for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
        work_ += 2;
        stacks_.insert(placement.bottomIn(column), placement.blocksIn(column), block);
    }
}

void Trail::erase(Placement placement) {
    for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
        stacks_.erase(placement.bottomIn(column), placement.blocksIn(column));
    }
}

bool Trail::inMatch(Spot spot) {
    ++work_;
    return !matcher_.matchAt(stacks_, spot).empty();
}

/// Whether a lifted block is in a match, or what was not lifted of the newest one still is.
bool Trail::othersMatch(Placement placement) {
    for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
        for (Spot spot = placement.topIn(column) + kUp; spot.level < stacks_.visibleHeight(column); ++spot.level) {
            if (inMatch(spot)) {
                return true;
            }
        }
    }
    // A smallest match cannot spare the block that was lifted.
    return strides_.empty() && std::ranges::any_of(plan_.match, [this](Spot spot) { return inMatch(spot); });
}

/// Paints the placed blocks so that they take no others with them, if any colour does that.
std::optional<Block> Trail::paintAlone(Placement placement, std::uint64_t neighbours) {
    return anyColor(plan_.colors, random_, [&](Block color) {
        const bool touches = (neighbours & bitOf(color)) != 0;
        if (touches && plan_.rules.shape == Shape::Group) {
            return false;
        }
        placement.forEachSpot([&](Spot spot) { stacks_.paint(spot, color); });
        bool alone = true;
        if (touches) { // A line or a square may touch its own colour.
            work_ += plan_.rules.matchSize;
            placement.forEachSpot([&](Spot spot) {
                alone = alone && std::ssize(matcher_.matchAt(stacks_, spot)) == plan_.rules.matchSize;
            });
        }
        return alone;
    });
}

} // namespace pw::cascade::detail
