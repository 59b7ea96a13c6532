#include "core/nazo/solving/move_generator.h"

#include <algorithm>

namespace pw::nazo {
namespace {

constexpr Moves kAllTurns = kEachColumn * 0xf;
constexpr int kOverflowShift = 4;

/// The placements that the tall columns allow and, shifted by kOverflowShift, those whose child lands above row 13.
Moves allowedBy(TriggerMap triggers) {
    static constexpr int kShapes = 1 << 2 * kColumns;
    static const std::vector<Moves> kAllowed = [] {
        std::vector<Moves> all(kShapes);
        for (int shape = 0; shape < kShapes; ++shape) {
            Heights heights{};
            for (int column = 0; column < kColumns; ++column) {
                heights[column] = kRows - 3 + (shape >> 2 * column & 3);
            }
            for (int move = 0; move < 8 * kColumns && heights[kEntryColumn - 1] < kVisibleRows; ++move) {
                if (const Placement placement = placementOf(move); move % 8 < 4 && allows(heights, placement)) {
                    const bool overflows = placement.turn == Turn::Up && heights[move / 8] == kVisibleRows;
                    all[shape] |= Moves{overflows ? 1U | 1U << kOverflowShift : 1U} << move;
                }
            }
        }
        return all;
    }();
    Bytes tall = triggers >> kTallShift & kEachColumn * 3;
    tall = (tall | tall >> 6) & 0x000f'000f'000f;
    return kAllowed[(tall | tall >> 12 | tall >> 24) & (kShapes - 1)];
}

/// For each move, masks of the lane where the axis lands lower, the axis upper, the child lower and the child upper.
constexpr auto kLandings = [] {
    std::array<std::array<std::array<std::uint16_t, 8>, 4>, 8 * kColumns> lanes{};
    for (int move = 0; move < 8 * kColumns; ++move) {
        if (const Placement placement = placementOf(move); move % 8 < 4 && placement.fits()) {
            lanes[move][placement.turn == Turn::Down ? 1 : 0][placement.column - 1] = 0xffff;
            lanes[move][placement.turn == Turn::Up ? 3 : 2][placement.childColumn() - 1] = 0xffff;
        }
    }
    return lanes;
}();

constexpr auto kChildShift = [] {
    std::array<std::uint8_t, 8 * kColumns> shifts{};
    for (int move = 0; move < 8 * kColumns; ++move) {
        shifts[move] = static_cast<std::uint8_t>(8 * (placementOf(move).childColumn() - 1));
    }
    return shifts;
}();

/// Puts one pair on fields.
class Dropper {
public:
    Dropper(int axis, int child) : axis_(planeMasksOf(axis)), child_(planeMasksOf(child)) {}

    Planes operator()(const Planes& field, Lanes tops, int move) const {
        const auto keep = [&](int part) { return std::bit_cast<Lanes>(kLandings[move][part]); };
        const Lanes axis = (tops & keep(0)) | ((tops >> 1) & keep(1));
        const Lanes child = (tops & keep(2)) | ((tops >> 1) & keep(3));
        const auto plane = [&](int index) {
            return field.bits[index] | (axis & axis_[index]) | (child & child_[index]);
        };
        return {{plane(0), plane(1), plane(2)}};
    }

private:
    static std::array<Lanes, 3> planeMasksOf(int color) {
        const auto plane = [&](int index) {
            return Lanes{} - static_cast<std::uint16_t>(codeOfColor(color) >> index & 1);
        };
        return {plane(0), plane(1), plane(2)};
    }

    std::array<Lanes, 3> axis_;
    std::array<Lanes, 3> child_;
};

/// Bit 0 of each column whose loss is at most `slack`.
Moves affordable(Bytes losses, int slack) {
    const Bytes limit = kEachColumn * (0x80 + std::min(slack, 2 * Losses::kMaxLoss));
    return (limit - losses) >> 7 & kEachColumn;
}

int colorOf(Block block) {
    return static_cast<int>(kColors.find(block));
}

} // namespace

MoveGenerator::MoveGenerator(const Goal& goal, const Kernels& kernels) : goal_(goal.normalized()), kernels_(kernels) {
    for (int color = 0; color < kColorCount; ++color) {
        counted_ |= goal_.kind && includes(goal_.color, kColors[color]) ? 1U << color : 0;
        mustClear_ |= goal_.clear && includes(*goal_.clear, kColors[color]) ? 1U << color : 0;
    }
}

void MoveGenerator::setPuzzle(const Nazo& nazo) {
    const std::vector<Step>& steps = nazo.steps;
    evaluator_.expectHardGarbage(std::ranges::any_of(kCells, [&](Cell cell) { return nazo.field.at(cell) == kHard; }));
    steps_.assign(steps.size() + 1, {});
    lastStep_ = winsWithoutChain_ ? static_cast<int>(steps.size()) - 1 : 0;
    for (int step = static_cast<int>(steps.size()) - 1; step >= 0; --step) {
        StepInfo& info = steps_[step];
        info = {.toCome = steps_[step + 1].toCome, .garbageToCome = steps_[step + 1].garbageToCome};
        if (const auto* pair = std::get_if<Pair>(&steps[step])) {
            info.isPair = true;
            ++info.toCome[info.axis = colorOf(pair->axis)];
            ++info.toCome[info.child = colorOf(pair->child)];
            lastStep_ = std::max(lastStep_, step);
        } else {
            info.garbage = std::get<GarbageDrop>(steps[step]).counts;
            std::ranges::for_each(info.garbage, [&](int blocks) { info.garbageToCome += blocks; });
        }
    }
}

std::optional<Position> MoveGenerator::positionOf(const State& state) {
    Position position{.step = static_cast<std::uint8_t>(state.step)};
    for (const Cell cell : kCells) {
        const Block block = state.field.at(cell);
        if (block == kEmpty) {
            continue;
        }
        const Code code = isColor(block) ? codeOfColor(colorOf(block)) : block == kHard ? kHardCode : kGarbageCode;
        for (int plane = 0; plane < 3; ++plane) {
            position.planes.bits[plane][cell.column - 1] |=
                static_cast<std::uint16_t>((code >> plane & 1) << (kRows - cell.row));
        }
    }
    position.totals.colors = goal_.kind == GoalKind::TotalColors ? state.clearedColors : 0;
    position.totals.count = static_cast<std::uint16_t>(goal_.kind == GoalKind::TotalCount ? state.totalCount : 0);
    return updateSlack(position) ? std::optional(position) : std::nullopt;
}

inline ColorSupply MoveGenerator::supplyOf(const Position& position, int color) const {
    return {position.counts[color], steps_[position.step].toCome[color],
            ((counted_ & ~position.totals.colors) >> color & 1) != 0, (mustClear_ >> color & 1) != 0};
}

bool MoveGenerator::updateSlack(Position& position) {
    const Planes& field = position.planes;
    const int soFar = std::popcount(position.totals.colors) + position.totals.count;
    const bool buried = (field.occupied()[kEntryColumn - 1] & 1 << (kRows - kVisibleRows)) != 0;
    if (position.step > lastStep_ || buried || (soFar > goal_.number && !goal_.orMore)) {
        return false;
    }
    int slack = soFar - (goal_.kind == GoalKind::Connection ? 1 : goal_.number);
    if ((goal_.kind == GoalKind::Count || goal_.kind == GoalKind::TotalCount) && includes(goal_.color, kGarbage)) {
        slack += sumOf(columnCounts(field.occupied() & ~field.colored())) + steps_[position.step].garbageToCome;
    }
#pragma GCC unroll 5
    for (int color = 0; color < kColorCount; ++color) {
        position.counts[color] = columnCounts(field.of(codeOfColor(color)));
        slack += bounds_.bound(supplyOf(position, color));
    }
    position.slack = static_cast<std::int16_t>(std::max(slack, -1));
    return slack >= 0;
}

[[gnu::always_inline]] inline MoveGenerator::Choices MoveGenerator::choicesOf(const Position& position,
                                                                              TriggerMap triggers) {
    const StepInfo& info = steps_[position.step];
    Choices choices;
    Moves viable = 0;
    if (info.axis == info.child) {
        const Losses& both = bounds_.losses(supplyOf(position, info.axis), 2);
        choices.losses = {both.upright, both.flat};
        viable = affordable(both.upright, position.slack) | affordable(both.flat, position.slack) << 1;
    } else {
        const Bytes axis = bounds_.losses(supplyOf(position, info.axis), 1).upright;
        const Bytes child = bounds_.losses(supplyOf(position, info.child), 1).upright;
        choices.losses = {axis + child, axis + (child >> 8), axis + child, axis + (child << 8)};
        viable = affordable(choices.losses[0], position.slack) * 0b101 |
                 affordable(choices.losses[1], position.slack) << 1 |
                 affordable(choices.losses[3], position.slack) << 3;
    }
    // The losses assume that both halves stay, so a pair that overflows is always played out.
    const Moves allowed = allowedBy(triggers);
    const Moves overflowing = allowed >> kOverflowShift & kAllTurns;
    viable &= allowed & ~overflowing;
    choices.quiet = winsWithoutChain_ ? 0 : viable & ~triggers;
    choices.firing = (viable & ~choices.quiet) | overflowing;
    return choices;
}

/// Prunes chains that cannot be long enough yet: each uses up a group, which takes one unit of slack.
Moves MoveGenerator::worthFiring(const Position& position, const Choices& choices) const {
    if (goal_.kind != GoalKind::Chain || winsWithoutChain_ || position.slack > 2) {
        return choices.firing;
    }
    int groups = 0;
    for (int color = 0; color < kColorCount; ++color) {
        const int landing = steps_[position.step].toCome[color] - steps_[position.step + 1].toCome[color];
        groups += (sumOf(position.counts[color]) + landing) / kMatchSize;
    }
    if (groups >= goal_.number) {
        return choices.firing;
    }
    const Lanes lastCells = position.planes.tops() & 1;
    Moves moves = bytesOf(lastCells) & choices.firing; // These overflow, and may set nothing off.
    for (int turn = 0; turn < 4 && position.slack > 0; ++turn) {
        moves |= affordable(choices.losses[turn], position.slack - 1) << turn & choices.firing;
    }
    return moves;
}

void MoveGenerator::addDrop(const Position& position) {
    Planes field = position.planes;
    const Lanes tops = field.tops();
    for (int column = 0; column < kColumns; ++column) {
        for (int block = 0; block < std::min(steps_[position.step].garbage[column], kRows); ++block) {
            field.bits[0][column] |= static_cast<std::uint16_t>(tops[column] >> block);
        }
    }
    evaluator_.add(field, 0, position.totals);
}

void MoveGenerator::expand(const Position& position, Children& children) {
    const StepInfo& info = steps_[position.step];
    const auto next = static_cast<std::uint8_t>(position.step + 1);
    int size = 0;
    if (info.isPair) {
        std::array<TriggerMap, kMostFieldsAtOnce> triggers{};
        kernels_.findTriggers({&position, 1}, codeOfColor(info.axis), codeOfColor(info.child), triggers.data());
        const Choices choices = choicesOf(position, triggers[0]);
        const Dropper drop(info.axis, info.child);
        const Lanes tops = position.planes.tops();
        forEachMove(next > lastStep_ ? 0 : choices.quiet, [&](int move) {
            Position& child = children.children[size++];
            child.planes = drop(position.planes, tops, move);
            child.counts = position.counts;
            child.counts[info.axis] = position.counts[info.axis] + (Bytes{1} << (move & ~7));
            child.counts[info.child] += Bytes{1} << kChildShift[move];
            child.totals = position.totals;
            child.slack = static_cast<std::int16_t>(position.slack - choices.lossOf(move));
            child.step = next;
            child.move = static_cast<std::uint8_t>(move);
        });
        forEachMove(worthFiring(position, choices),
                    [&](int move) { evaluator_.add(drop(position.planes, tops, move), move, position.totals); });
    } else {
        addDrop(position);
    }
    children.wins = 0;
    evaluator_.run(next > lastStep_, [&](const ChainEvaluator::ChainResult& result) {
        if (result.won) {
            children.wins |= Moves{1} << result.tag;
            return;
        }
        if (goal_.kind == GoalKind::Chain && result.links > position.slack) {
            return;
        }
        Position& child = children.children[size];
        child.planes = result.field;
        child.totals = result.totals;
        child.step = next;
        child.move = static_cast<std::uint8_t>(result.tag);
        size += updateSlack(child) ? 1 : 0;
    });
    children.size = size;
}

Count MoveGenerator::countLastWins(std::span<const Position> positions) {
    const StepInfo& info = steps_[lastStep_];
    std::array<TriggerMap, kMaxPlacements + kMostFieldsAtOnce> triggers;
    kernels_.findTriggers(positions, codeOfColor(info.axis), codeOfColor(info.child), triggers.data());
    // A field has few moves, so they are listed four at a time to avoid a mispredicted loop exit.
    std::array<std::uint16_t, Batch::kCapacity + 4> tags;
    std::array<Lanes, kMaxPlacements> tops;
    // Most fields have nothing that the last pair could set off, and no column so tall that it could overflow.
    constexpr TriggerMap kWorthALook = kAllTurns | kEachColumn * 2 << kTallShift;
    unsigned live = 0;
    for (std::size_t index = 0; index < positions.size(); ++index) {
        live |= (winsWithoutChain_ || (triggers[index] & kWorthALook) != 0 ? 1U : 0U) << index;
    }
    int size = 0;
    for (; live != 0; live &= live - 1) {
        const int index = std::countr_zero(live);
        tops[index] = positions[index].planes.tops();
        Moves moves = choicesOf(positions[index], triggers[index]).firing;
        do {
#pragma GCC unroll 4
            for (int turn = 0; turn < 4; ++turn) {
                tags[size] = static_cast<std::uint16_t>(index << 6 | std::countr_zero(moves | Moves{1} << 63));
                size += moves != 0 ? 1 : 0;
                moves &= moves - 1;
            }
        } while (moves != 0);
    }
    const Dropper drop(info.axis, info.child);
    for (int tag = 0; tag < size; ++tag) {
        const int index = tags[tag] >> 6;
        evaluator_.add(drop(positions[index].planes, tops[index], tags[tag] & 63), tag, positions[index].totals);
    }
    Count wins = 0;
    evaluator_.run(true, [&](const ChainEvaluator::ChainResult& result) { wins += result.won ? 1 : 0; });
    return wins;
}

} // namespace pw::nazo
