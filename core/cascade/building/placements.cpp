#include "core/cascade/building/placements.h"

namespace pw::cascade::detail {
namespace {

/// What makes a placement costly. The values gave the least work over a mix of sizes, and none is critical.
struct Weights {
    int tail = 0;    ///< Its first column is far from the front.
    int spread = 0;  ///< Its blocks are.
    int excess = 0;  ///< It piles blocks above the band's goal.
    int cramped = 0; ///< It leaves little room in its last column, where the next match is likely to need some.
    int above = 0;   ///< It is above the band's floor, from where the chain may not reach the lower columns ahead,
    int steep = 0;   ///< and the same again, squared.
    int below = 0;   ///< It is under the floor, and lifts many blocks.
    int noise = 0;
};

constexpr Weights kGroupWeights{
    .tail = 110, .spread = 120, .excess = 1750, .cramped = 580, .above = 28, .steep = 15, .below = 180, .noise = 48};
constexpr Weights kLineWeights{
    .tail = 60, .spread = 40, .excess = 1100, .cramped = 750, .above = 20, .steep = 3, .below = 400, .noise = 350};
constexpr int kSurplusCost = 3000;

/// How many levels are tried for a figure, down from the highest that could work.
constexpr int kLevels = 5;

class Appraiser {
public:
    explicit Appraiser(const GrowingChain& chain)
        : chain_(chain),
          stacks_(chain.stacks()),
          route_(chain.route()),
          rules_(chain.rules()),
          front_(chain.front()),
          weights_(rules_.shape == Shape::Line ? kLineWeights : kGroupWeights),
          floor_(route_.floor(front_)),
          goal_(route_.goal(front_)),
          ceiling_(route_.ceiling(front_)),
          earliest_(earliestPlace()) {}

    int noise() const { return weights_.noise; }

    /// What a figure costs in its columns, at any level. Nothing when it may not go there.
    std::optional<int> columnCost(Placement placement) const {
        const auto [from, to] = std::minmax({place(placement.firstColumn()), place(placement.lastColumn())});
        // A square ahead of the front takes room that the front's column needs beside it.
        const bool early = rules_.shape == Shape::Square && from > front_.first;
        if (early || to > front_.last || from < earliest_) {
            return std::nullopt;
        }
        const auto newHeight = [&](int column) { return stacks_.height(column) + placement.blocksIn(column); };
        int blockCost =
            weights_.cramped * (rules_.matchSize - std::clamp(goal_ - newHeight(place(to)), 0, rules_.matchSize));
        for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
            if (newHeight(column) > ceiling_) {
                return std::nullopt;
            }
            const int blocks = placement.blocksIn(column);
            blockCost += weights_.spread * blocks * remoteness(place(column));
            blockCost += weights_.excess * std::clamp(newHeight(column) - goal_, 0, blocks);
        }
        return weights_.tail * remoteness(from) + blockCost / rules_.matchSize +
               kSurplusCost * placement.figure->surplus;
    }

    int levelCost(int level) const {
        const int rise = level - floor_;
        return rise > 0 ? rise * (weights_.above + weights_.steep * rise) : -rise * weights_.below;
    }

    /// The highest level at which the figure is visible, rests on blocks, and can be of use.
    int highestLevel(Placement placement) const {
        int highest = stacks_.visible() - placement.figure->height;
        for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
            highest = std::min(highest, stacks_.height(column) - placement.runIn(column).bottom);
        }
        if (chain_.length() > 0) {
            highest = std::min(highest, highestLifting(placement, chain_.matches().back().placement));
        }
        const bool upright = rules_.shape == Shape::Line && placement.figure->width() == 1;
        return upright ? std::min(highest, highestWithWayOut(placement.firstColumn())) : highest;
    }

private:
    int place(int column) const { return route_.along(front_, column); }

    /// In a lower band the chain may trail the front. It may not wander back, or it would die far from the cause.
    int earliestPlace() const {
        if (route_.inLastBand(front_) || chain_.length() == 0) {
            return front_.first;
        }
        const Placement newest = chain_.matches().back().placement;
        return std::min({front_.first - rules_.matchSize, place(newest.firstColumn()), place(newest.lastColumn())});
    }

    int remoteness(int place) const {
        // Capped, because a band may begin far from where the last one ended.
        const int distance = std::min(std::abs(place - front_.first), 40);
        return distance * (distance + 4);
    }

    static int highestLifting(Placement placement, Placement newest) {
        const int lastShared = std::min(placement.lastColumn(), newest.lastColumn());
        int highest = -1;
        for (int column = std::max(placement.firstColumn(), newest.firstColumn()); column <= lastShared; ++column) {
            highest = std::max(highest, newest.topIn(column).level - placement.runIn(column).bottom);
        }
        return highest;
    }

    /// An upright line is broken by splitting it. Unless a flat line can do that, the chain is caught in its column.
    int highestWithWayOut(int column) const {
        const int length = rules_.matchSize;
        const Size size = stacks_.size();
        const int roomElsewhere = stacks_.room() - front_.abandoned - (size.rows - stacks_.height(column));
        if (roomElsewhere <= length * length) {
            return size.rows; // The chain may as well end here.
        }
        int highest = -1;
        for (int start = std::max(0, column - length + 1); start <= std::min(column, size.columns - length); ++start) {
            int support = size.rows;
            for (int other = start; other < start + length; ++other) {
                const int height = stacks_.height(other) + (other == column ? length : 0);
                support = std::min(support, height < ceiling_ ? height : 0);
            }
            highest = std::max(highest, support - 1);
        }
        return highest;
    }

    const GrowingChain& chain_;
    const Stacks& stacks_;
    const Route& route_;
    Rules rules_;
    Front front_;
    Weights weights_;
    int floor_;
    int goal_;
    int ceiling_;
    int earliest_;
};

} // namespace

void listOptions(const GrowingChain& chain, std::span<const Figure> figures, int extraNoise, Random& random,
                 std::vector<Option>& options) {
    options.clear();
    const Appraiser appraiser(chain);
    const int noise = appraiser.noise() + extraNoise;
    const bool opening = chain.length() == 0;
    const int from = opening ? 0 : chain.matches().back().placement.firstColumn();
    const int to = opening ? chain.rules().matchSize : chain.matches().back().placement.lastColumn();
    for (const Figure& figure : figures) {
        const int lastCorner = std::min(to, chain.stacks().size().columns - figure.width());
        for (int corner = std::max(0, from - figure.width() + 1); corner <= lastCorner; ++corner) {
            const std::optional<int> cost = appraiser.columnCost({&figure, {corner, 0}});
            if (!cost) {
                continue;
            }
            const int highest = appraiser.highestLevel({&figure, {corner, 0}});
            std::uint64_t dice = random.next(); // A byte for each level.
            for (int level = std::max(0, highest - kLevels + 1); level <= highest; ++level, dice >>= 8) {
                const int luck = static_cast<std::uint8_t>(dice) * noise / 256;
                options.push_back({{&figure, {corner, level}}, *cost + appraiser.levelCost(level) + luck});
            }
        }
    }
}

} // namespace pw::cascade::detail
