// Runs a grid to rest, looking only at blocks that have new neighbours.
#include "core/cascade/chain.h"
#include "core/cascade/detail/running/matcher.h"
#include "core/common/error.h"

#include <bitset>
#include <utility>

namespace pw::cascade {
namespace detail {
namespace {

/// Adds up the groups of one step by the table of Puyo Puyo Tsu.
class Score {
public:
    void addGroup(Block color, int blocks) {
        constexpr std::array kGroupBonus{0, 2, 3, 4, 5, 6, 7, 10};
        groupBonus_ += kGroupBonus[std::min(blocks, 11) - 4];
        colors_.set(static_cast<unsigned char>(color));
    }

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

/// The levels of a column that a step takes blocks from.
struct Gap {
    int lowest = 0;
    int highest = 0;
    int blocks = 0;
};

class Replay {
public:
    explicit Replay(const Field& field)
        : rules_(field.rules),
          stacks_(field),
          matcher_(rules_, stacks_),
          startRows_(stacks_.indexCount()),
          vanishing_(stacks_.indexCount()),
          gaps_(field.size.columns),
          clearingSteps_(field.size.columns, std::vector(field.size.rows, kNever)) {
        for (int column = 0; column < field.size.columns; ++column) {
            settle(column, field.blocks->column(column + 1));
        }
    }

    Chain run(const Control& control) {
        constexpr int kStepsBetweenReports = 1024;
        Chain chain{.start = stacks_.blocks()};
        const double blockCount = stacks_.blockCount();
        for (int column = 0; column < stacks_.size().columns; ++column) {
            lookAt(column, 0, stacks_.height(column));
        }
        while (!matched_.empty()) {
            if (control.stopped()) {
                chain.status = Status::Stopped;
                break;
            }
            if (chain.length() % kStepsBetweenReports == 0) {
                control.report(1 - stacks_.blockCount() / blockCount);
            }
            chain.steps.push_back(takeStep(chain.length() + 1));
        }
        chain.clearingStep = Grid<int>(std::move(clearingSteps_));
        return chain;
    }

private:
    int rowOf(int level) const { return stacks_.size().rows - level; }

    void settle(int column, const Blocks::Column& blocks) {
        for (int row = stacks_.size().rows; row >= 1; --row) {
            if (const Block block = blocks[row - 1]; block != kEmpty) {
                const int level = stacks_.height(column);
                startRows_[stacks_.index({column, level})] = static_cast<std::int16_t>(rowOf(level));
                stacks_.push(column, rules_.puyo && block == kPuyoGarbage ? kGarbage : block);
            }
        }
    }

    /// Returns false when the block was marked already.
    bool mark(Spot spot) { return std::exchange(vanishing_[stacks_.index(spot)], 1) == 0; }

    void lookAt(Spot spot) {
        // A group is found whole, but a block of one line or square may still belong to another.
        if (rules_.shape == Shape::Group && vanishing_[stacks_.index(spot)] != 0) {
            return;
        }
        const std::span<const Spot> match = matcher_.matchAt(stacks_, spot);
        for (const Spot member : match) {
            if (mark(member)) {
                matched_.push_back(member);
            }
        }
        if (rules_.scored() && !match.empty()) {
            score_.addGroup(stacks_.at(spot), static_cast<int>(match.size()));
        }
    }

    void lookAt(int column, int fromLevel, int endLevel) {
        for (int level = fromLevel; level < std::min(endLevel, stacks_.visibleHeight(column)); ++level) {
            lookAt({column, level});
        }
    }

    /// A new match holds a block that landed on another, came out of hiding, or fell beside its equal.
    void lookAtFallen(int column, Gap gap) {
        const int lastLanding = gap.highest + 1 - gap.blocks;
        lookAt(column, gap.lowest, lastLanding + 1);
        const int firstRevealed = std::max(lastLanding + 1, stacks_.visible() - gap.blocks);
        const int end = std::min(firstRevealed, stacks_.visibleHeight(column));
        for (int level = lastLanding; (level = stacks_.nextPair({column, level + 1})) < end;) {
            lookAt({column, level});
        }
        lookAt(column, firstRevealed, stacks_.visible());
    }

    void widenGap(Spot spot) {
        Gap& gap = gaps_[spot.column];
        if (gap.blocks == 0) {
            struck_.push_back(spot.column);
            gap = {spot.level, spot.level};
        }
        gap = {std::min(gap.lowest, spot.level), std::max(gap.highest, spot.level), gap.blocks + 1};
    }

    void closeGap(int column, Gap gap, int step) {
        Spot landing{column, gap.lowest};
        for (Spot spot = landing; spot.level <= gap.highest; ++spot.level) {
            const std::int16_t startRow = startRows_[stacks_.index(spot)];
            if (std::exchange(vanishing_[stacks_.index(spot)], 0) != 0) {
                clearingSteps_[column][startRow - 1] = step;
            } else {
                stacks_.paint(landing, stacks_.at(spot));
                startRows_[stacks_.index(landing)] = startRow;
                ++landing.level;
            }
        }
        stacks_.erase(landing, gap.blocks);
        const auto rows = startRows_.begin() + stacks_.index(landing);
        std::copy_n(rows + gap.blocks, stacks_.height(column) - landing.level, rows);
    }

    /// Clears what is matched, and finds the next step's matches.
    Step takeStep(int number) {
        const int cleared = static_cast<int>(matched_.size());
        const Step step{.cleared = cleared,
                        .score = rules_.scored() ? std::exchange(score_, {}).total(number, cleared) : 0,
                        .where = {rowOf(matched_.front().level), matched_.front().column + 1}};
        for (const Spot spot : matched_) {
            widenGap(spot);
            for (const Spot side : kSides) {
                if (stacks_.seen(spot + side) == kGarbage && mark(spot + side)) {
                    widenGap(spot + side);
                }
            }
        }
        matched_.clear();
        for (const int column : struck_) {
            closeGap(column, gaps_[column], number);
        }
        for (const int column : struck_) {
            lookAtFallen(column, std::exchange(gaps_[column], {}));
        }
        struck_.clear();
        return step;
    }

    Rules rules_;
    Stacks stacks_;
    Matcher matcher_;
    std::vector<std::int16_t> startRows_; ///< Where each block of the stacks began; it falls with the block.
    std::vector<std::uint8_t> vanishing_;
    std::vector<Spot> matched_;
    Score score_;
    std::vector<Gap> gaps_;   ///< For each column.
    std::vector<int> struck_; ///< The columns that have a gap.
    std::vector<Grid<int>::Column> clearingSteps_;
};

} // namespace
} // namespace detail

Chain replay(const Field& field, const Control& control) {
    if (!field.blocks || field.blocks->size() != field.size) {
        throw Error(field.blocks ? "the blocks are not of the field's size"
                                 : "the field is only a size, with no blocks to replay");
    }
    return detail::Replay(field).run(control);
}

} // namespace pw::cascade
