#include "core/nazo/solving/mover.h"

#include <algorithm>

namespace pw::nazo::detail {
namespace {

constexpr Moves kAllTurns = kEachColumn * 0xf;
constexpr int kOverflowShift = 4;

/// The placements that a survey's tall columns allow and, shifted up, those of them that lose the child.
Moves allowedBy(Survey survey) {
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
    Bytes tall = survey >> kTallShift & kEachColumn * 3;
    tall = (tall | tall >> 6) & 0x000f'000f'000f;
    return kAllowed[(tall | tall >> 12 | tall >> 24) & (kShapes - 1)];
}

/// For each move, the lanes that keep a column's top cell and the cell above it, for the axis and then the child.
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
    Dropper(int axis, int child) : axis_(inkOf(axis)), child_(inkOf(child)) {}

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
    static std::array<Lanes, 3> inkOf(int color) {
        const auto plane = [&](int index) {
            return Lanes{} - static_cast<std::uint16_t>(codeOfColor(color) >> index & 1);
        };
        return {plane(0), plane(1), plane(2)};
    }

    std::array<Lanes, 3> axis_;
    std::array<Lanes, 3> child_;
};

template <typename Visit>
void forEach(Moves moves, Visit visit) {
    for (; moves != 0; moves &= moves - 1) {
        visit(std::countr_zero(moves));
    }
}

/// Bit 0 of each column whose loss is at most `slack`.
Moves affordable(Bytes losses, int slack) {
    const Bytes limit = kEachColumn * (0x80 + std::min(slack, 2 * Losses::kMostLoss));
    return (limit - losses) >> 7 & kEachColumn;
}

int colorOf(Block block) {
    return static_cast<int>(kColors.find(block));
}

} // namespace

Mover::Mover(const Goal& goal, const Kernels& kernels)
    : goal_(goal.normalized()),
      kernels_(kernels),
      outlook_(goal_),
      judge_(goal_, kernels),
      winsQuietly_(goal.kind == GoalKind::Chain && goal.number == 0) {
    for (int color = 0; color < kColorCount; ++color) {
        counted_ |= goal_.kind && includes(goal_.color, kColors[color]) ? 1U << color : 0;
        mustClear_ |= goal_.clear && includes(*goal_.clear, kColors[color]) ? 1U << color : 0;
    }
}

void Mover::turnTo(const Nazo& nazo) {
    const std::vector<Step>& steps = nazo.steps;
    judge_.expectHardGarbage(std::ranges::any_of(kCells, [&](Cell cell) { return nazo.field.at(cell) == kHard; }));
    plans_.assign(steps.size() + 1, {});
    lastStep_ = winsQuietly_ ? static_cast<int>(steps.size()) - 1 : 0;
    for (int step = static_cast<int>(steps.size()) - 1; step >= 0; --step) {
        Plan& plan = plans_[step];
        plan = {.toCome = plans_[step + 1].toCome, .garbageToCome = plans_[step + 1].garbageToCome};
        if (const auto* pair = std::get_if<Pair>(&steps[step])) {
            plan.isPair = true;
            ++plan.toCome[plan.axis = colorOf(pair->axis)];
            ++plan.toCome[plan.child = colorOf(pair->child)];
            lastStep_ = std::max(lastStep_, step);
        } else {
            plan.garbage = std::get<GarbageDrop>(steps[step]).counts;
            std::ranges::for_each(plan.garbage, [&](int blocks) { plan.garbageToCome += blocks; });
        }
    }
}

std::optional<Position> Mover::positionOf(const State& state) {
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
    position.totals.colors = goal_.kind == GoalKind::TotalColors ? state.colorsGone : 0;
    position.totals.count = static_cast<std::uint16_t>(goal_.kind == GoalKind::TotalCount ? state.totalCount : 0);
    return assess(position) ? std::optional(position) : std::nullopt;
}

inline Stock Mover::stockOf(const Position& position, int color) const {
    return {position.counts[color], plans_[position.step].toCome[color],
            ((counted_ & ~position.totals.colors) >> color & 1) != 0, (mustClear_ >> color & 1) != 0};
}

bool Mover::assess(Position& position) {
    const Planes& field = position.planes;
    const int sofar = std::popcount(position.totals.colors) + position.totals.count;
    const bool buried = (field.occupied()[kEntryColumn - 1] & 1 << (kRows - kVisibleRows)) != 0;
    if (position.step > lastStep_ || buried || (sofar > goal_.number && !goal_.orMore)) {
        return false;
    }
    int slack = sofar - (goal_.kind == GoalKind::Connection ? 1 : goal_.number);
    if ((goal_.kind == GoalKind::Count || goal_.kind == GoalKind::TotalCount) && includes(goal_.color, kGarbage)) {
        slack += sumOf(columnCounts(field.occupied() & ~field.colored())) + plans_[position.step].garbageToCome;
    }
#pragma GCC unroll 5
    for (int color = 0; color < kColorCount; ++color) {
        position.counts[color] = columnCounts(field.of(codeOfColor(color)));
        slack += outlook_.worth(stockOf(position, color));
    }
    position.slack = static_cast<std::int16_t>(std::max(slack, -1));
    return slack >= 0;
}

[[gnu::always_inline]] inline Mover::Choices Mover::choicesOf(const Position& position, Survey survey) {
    const Plan& plan = plans_[position.step];
    Choices choices;
    Moves hopeful = 0;
    if (plan.axis == plan.child) {
        const Losses& both = outlook_.losses(stockOf(position, plan.axis), 2);
        choices.losses = {both.upright, both.flat};
        hopeful = affordable(both.upright, position.slack) | affordable(both.flat, position.slack) << 1;
    } else {
        const Bytes axis = outlook_.losses(stockOf(position, plan.axis), 1).upright;
        const Bytes child = outlook_.losses(stockOf(position, plan.child), 1).upright;
        choices.losses = {axis + child, axis + (child >> 8), axis + child, axis + (child << 8)};
        hopeful = affordable(choices.losses[0], position.slack) * 0b101 |
                  affordable(choices.losses[1], position.slack) << 1 |
                  affordable(choices.losses[3], position.slack) << 3;
    }
    // The losses take it that both halves stay, so a pair that overflows is judged by what it leaves.
    const Moves allowed = allowedBy(survey);
    const Moves overflowing = allowed >> kOverflowShift & kAllTurns;
    hopeful &= allowed & ~overflowing;
    choices.quiet = winsQuietly_ ? 0 : hopeful & ~survey;
    choices.loud = (hopeful & ~choices.quiet) | overflowing;
    return choices;
}

/// A chain that cannot be long enough yet uses up a group, which a move with no slack cannot spare.
Moves Mover::worthFiring(const Position& position, const Choices& choices) const {
    if (goal_.kind != GoalKind::Chain || winsQuietly_ || position.slack > 2) {
        return choices.loud;
    }
    int groups = 0;
    for (int color = 0; color < kColorCount; ++color) {
        const int landing = plans_[position.step].toCome[color] - plans_[position.step + 1].toCome[color];
        groups += (sumOf(position.counts[color]) + landing) / kMatchSize;
    }
    if (groups >= goal_.number) {
        return choices.loud;
    }
    const Lanes lastCells = position.planes.tops() & 1;
    Moves moves = bytesOf(lastCells) & choices.loud; // These overflow, and may set nothing off.
    for (int turn = 0; turn < 4 && position.slack > 0; ++turn) {
        moves |= affordable(choices.losses[turn], position.slack - 1) << turn & choices.loud;
    }
    return moves;
}

void Mover::addDrop(const Position& position) {
    Planes field = position.planes;
    const Lanes tops = field.tops();
    for (int column = 0; column < kColumns; ++column) {
        for (int block = 0; block < std::min(plans_[position.step].garbage[column], kRows); ++block) {
            field.bits[0][column] |= static_cast<std::uint16_t>(tops[column] >> block);
        }
    }
    judge_.add(field, 0, position.totals);
}

void Mover::expand(const Position& position, Children& children) {
    const Plan& plan = plans_[position.step];
    const auto next = static_cast<std::uint8_t>(position.step + 1);
    int size = 0;
    if (plan.isPair) {
        std::array<Survey, 2> survey{};
        kernels_.survey({&position, 1}, codeOfColor(plan.axis), codeOfColor(plan.child), survey.data());
        const Choices choices = choicesOf(position, survey[0]);
        const Dropper drop(plan.axis, plan.child);
        const Lanes tops = position.planes.tops();
        forEach(next > lastStep_ ? 0 : choices.quiet, [&](int move) {
            Position& child = children.children[size++];
            child.planes = drop(position.planes, tops, move);
            child.counts = position.counts;
            child.counts[plan.axis] = position.counts[plan.axis] + (Bytes{1} << (move & ~7));
            child.counts[plan.child] += Bytes{1} << kChildShift[move];
            child.totals = position.totals;
            child.slack = static_cast<std::int16_t>(position.slack - choices.lossOf(move));
            child.step = next;
            child.move = static_cast<std::uint8_t>(move);
        });
        forEach(worthFiring(position, choices),
                [&](int move) { judge_.add(drop(position.planes, tops, move), move, position.totals); });
    } else {
        addDrop(position);
    }
    children.wins = 0;
    judge_.run(next > lastStep_, [&](const Judge::Ending& ending) {
        if (ending.won) {
            children.wins |= Moves{1} << ending.ticket;
            return;
        }
        if (goal_.kind == GoalKind::Chain && ending.links > position.slack) {
            return;
        }
        Position& child = children.children[size];
        child.planes = ending.field;
        child.totals = ending.totals;
        child.step = next;
        child.move = static_cast<std::uint8_t>(ending.ticket);
        size += assess(child) ? 1 : 0;
    });
    children.size = size;
}

void Mover::finish(std::span<const Position> positions, std::span<Count> wins) {
    const Plan& plan = plans_[lastStep_];
    std::array<Survey, kMostPlacements + 1> surveys;
    kernels_.survey(positions, codeOfColor(plan.axis), codeOfColor(plan.child), surveys.data());
    // A field has few moves, so they are listed without a loop that would end unpredictably.
    std::array<std::uint16_t, Batch::kCapacity + 4> tickets;
    std::array<Lanes, kMostPlacements> tops;
    int size = 0;
    for (std::size_t index = 0; index < positions.size(); ++index) {
        wins[index] = 0;
        tops[index] = positions[index].planes.tops();
        Moves moves = choicesOf(positions[index], surveys[index]).loud;
        do {
#pragma GCC unroll 4
            for (int turn = 0; turn < 4; ++turn) {
                tickets[size] = static_cast<std::uint16_t>(index << 6 | std::countr_zero(moves | Moves{1} << 63));
                size += moves != 0 ? 1 : 0;
                moves &= moves - 1;
            }
        } while (moves != 0);
    }
    const Dropper drop(plan.axis, plan.child);
    for (int ticket = 0; ticket < size; ++ticket) {
        const int index = tickets[ticket] >> 6;
        judge_.add(drop(positions[index].planes, tops[index], tickets[ticket] & 63), ticket, positions[index].totals);
    }
    judge_.run(true, [&](const Judge::Ending& ending) { wins[tickets[ending.ticket] >> 6] += ending.won ? 1 : 0; });
}

} // namespace pw::nazo::detail
