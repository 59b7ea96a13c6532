// The placements that might break a BandChain's newest match, with a heuristic cost for each.
#include "core/cascade/building/band_chain.h"

namespace pw::cascade {
namespace {

/// The terms of a placement's cost. The values minimised work over a mix of sizes, and none is critical.
struct Weights {
    int firstColumnDistance = 0; ///< From the first unfilled column to its first column.
    int blockDistance = 0;       ///< From the first unfilled column to each of its blocks.
    int excess = 0;              ///< Per block above the band's goal.
    int cramped = 0;             ///< For leaving little room in its last column, which the next match may need.
    int above = 0;               ///< Per level above the band's floor, from where low columns are hard to reach.
    int aboveSquared = 0;        ///< Per squared level above the floor.
    int below = 0;               ///< Per level below the floor, where it lifts many blocks.
    int noise = 0;
};

constexpr Weights kGroupWeights{.firstColumnDistance = 110,
                                .blockDistance = 120,
                                .excess = 1750,
                                .cramped = 580,
                                .above = 28,
                                .aboveSquared = 15,
                                .below = 180,
                                .noise = 48};
constexpr Weights kLineWeights{.firstColumnDistance = 60,
                               .blockDistance = 40,
                               .excess = 1100,
                               .cramped = 750,
                               .above = 20,
                               .aboveSquared = 3,
                               .below = 400,
                               .noise = 350};
constexpr int kSurplusCost = 3000;

/// How many levels are tried for a polyomino, down from the highest that could work.
constexpr int kLevels = 5;

class CostModel {
public:
    explicit CostModel(const BandChain& chain) : chain_(chain) {}

    int noise() const { return weights_.noise; }

    /// The part of the cost that does not depend on the level. Nothing if these columns are not allowed.
    std::optional<int> columnCost(Placement placement) const {
        const auto [from, to] = std::minmax({index(placement.firstColumn()), index(placement.lastColumn())});
        // A square further ahead would take room that the first unfilled column needs beside it.
        const bool early = rules_.shape == Shape::Square && from > progress_.first;
        if (early || to > progress_.last || from < earliestIndex_) {
            return std::nullopt;
        }
        const auto newHeight = [&](int column) { return stacks_.height(column) + placement.blocksIn(column); };
        int blockCost =
            weights_.cramped * (rules_.matchSize - std::clamp(goal_ - newHeight(index(to)), 0, rules_.matchSize));
        for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
            if (newHeight(column) > ceiling_) {
                return std::nullopt;
            }
            const int blocks = placement.blocksIn(column);
            blockCost += weights_.blockDistance * blocks * distanceCost(index(column));
            blockCost += weights_.excess * std::clamp(newHeight(column) - goal_, 0, blocks);
        }
        return weights_.firstColumnDistance * distanceCost(from) + blockCost / rules_.matchSize +
               kSurplusCost * placement.polyomino->surplus;
    }

    int levelCost(int level) const {
        const int rise = level - floor_;
        return rise > 0 ? rise * (weights_.above + weights_.aboveSquared * rise) : -rise * weights_.below;
    }

    /// The highest level at which the polyomino is visible, is supported, and breaks the newest match.
    int highestLevel(Placement placement) const {
        int highest = stacks_.visible() - placement.polyomino->height;
        for (int column = placement.firstColumn(); column <= placement.lastColumn(); ++column) {
            highest = std::min(highest, stacks_.height(column) - placement.segmentIn(column).bottom);
        }
        if (chain_.length() > 0) {
            highest = std::min(highest, highestLifting(placement, chain_.matches().back().placement));
        }
        const bool upright = rules_.shape == Shape::Line && placement.polyomino->width() == 1;
        return upright ? std::min(highest, highestBreakableLevel(placement.firstColumn())) : highest;
    }

private:
    int index(int column) const { return bands_.along(progress_, column); }

    /// In a lower band the chain may lag behind the first unfilled column. It may not move further back, which would
    /// lead to a dead end too much later for backtracking to undo.
    int earliestIndex() const {
        if (bands_.inLastBand(progress_) || chain_.length() == 0) {
            return progress_.first;
        }
        const Placement newest = chain_.matches().back().placement;
        return std::min({progress_.first - rules_.matchSize, index(newest.firstColumn()), index(newest.lastColumn())});
    }

    int distanceCost(int index) const {
        // Capped, because a band may begin far from where the last one ended.
        const int distance = std::min(std::abs(index - progress_.first), 40);
        return distance * (distance + 4);
    }

    static int highestLifting(Placement placement, Placement newest) {
        const int lastShared = std::min(placement.lastColumn(), newest.lastColumn());
        int highest = -1;
        for (int column = std::max(placement.firstColumn(), newest.firstColumn()); column <= lastShared; ++column) {
            highest = std::max(highest, newest.topIn(column).level - placement.segmentIn(column).bottom);
        }
        return highest;
    }

    /// A vertical line is broken by splitting it. Unless a horizontal line can do that, the chain cannot leave its
    /// column.
    int highestBreakableLevel(int column) const {
        const int length = rules_.matchSize;
        const Size size = stacks_.size();
        const int roomElsewhere = stacks_.room() - progress_.abandoned - (size.rows - stacks_.height(column));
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

    const BandChain& chain_;
    const Stacks& stacks_ = chain_.stacks();
    const BandOrder& bands_ = chain_.bands();
    Rules rules_ = chain_.rules();
    BandProgress progress_ = chain_.progress();
    Weights weights_ = rules_.shape == Shape::Line ? kLineWeights : kGroupWeights;
    int floor_ = bands_.floor(progress_);
    int goal_ = bands_.goal(progress_);
    int ceiling_ = bands_.ceiling(progress_);
    int earliestIndex_ = earliestIndex();
};

} // namespace

void BandChain::listCandidates(std::span<const Polyomino> polyominoes, int extraNoise, Random& random,
                               std::vector<Candidate>& candidates) const {
    candidates.clear();
    const CostModel costs(*this);
    const int noise = costs.noise() + extraNoise;
    const int from = matches_.empty() ? 0 : matches_.back().placement.firstColumn();
    const int to = matches_.empty() ? rules_.matchSize : matches_.back().placement.lastColumn();
    for (const Polyomino& polyomino : polyominoes) {
        const int lastCorner = std::min(to, stacks_.size().columns - polyomino.width());
        for (int corner = std::max(0, from - polyomino.width() + 1); corner <= lastCorner; ++corner) {
            const std::optional<int> cost = costs.columnCost({&polyomino, {corner, 0}});
            if (!cost) {
                continue;
            }
            const int highest = costs.highestLevel({&polyomino, {corner, 0}});
            std::uint64_t randomBits = random.next(); // A byte for each level.
            for (int level = std::max(0, highest - kLevels + 1); level <= highest; ++level, randomBits >>= 8) {
                const int jitter = static_cast<std::uint8_t>(randomBits) * noise / 256;
                candidates.push_back({{&polyomino, {corner, level}}, *cost + costs.levelCost(level) + jitter});
            }
        }
    }
}

} // namespace pw::cascade
