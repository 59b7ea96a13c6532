// Generates the moves of the search, and prunes those after which the goal cannot be reached.
#pragma once

#include "core/common/outcome.h"
#include "core/nazo/solving/chain_evaluator.h"
#include "core/nazo/solving/color_bound.h"

namespace pw::nazo {

/// The results of every move of one step. A garbage drop is move 0.
struct Children {
    Moves wins = 0;
    int size = 0;
    std::array<Position, kMaxPlacements> children; ///< The positions that are still in play, in no order.

    std::span<const Position> positions() const { return {children.data(), static_cast<std::size_t>(size)}; }
};

/// For one thread and one goal. It is large, and worth keeping from puzzle to puzzle.
class MoveGenerator {
public:
    MoveGenerator(const Goal& goal, const Kernels& kernels);

    void setPuzzle(const Nazo& nazo);
    /// How many steps can matter.
    int steps() const { return lastStep_ + 1; }
    bool isPair(int step) const { return steps_[step].isPair; }

    /// How many blocks of a colour a step and those after it bring.
    int toCome(int step, int color) const { return steps_[step].toCome[color]; }

    /// Nothing if the goal cannot be reached. The state must be at rest, as it is after any step.
    std::optional<Position> positionOf(const State& state);
    void expand(const Position& position, Children& children);
    /// The total number of winning moves from these positions, whose next step must be the last, and a pair.
    Count countLastWins(std::span<const Position> positions);

private:
    /// A step as the search needs it.
    struct StepInfo {
        bool isPair = false;
        int axis = 0;
        int child = 0;
        std::array<int, kColumns> garbage{};
        std::array<int, kColorCount> toCome{}; ///< In this step and later.
        int garbageToCome = 0;
    };

    /// The placements of a pair that may still lead to the goal.
    struct Choices {
        Moves quiet = 0; ///< The pair lands whole, and nothing else happens.
        Moves firing = 0;
        std::array<Bytes, 4> losses{}; ///< For each turn.

        int lossOf(int move) const { return static_cast<int>(losses[move % 8] >> (move & ~7) & 0xff); }
    };

    ColorSupply supplyOf(const Position& position, int color) const;
    Choices choicesOf(const Position& position, TriggerMap triggers);
    Moves worthFiring(const Position& position, const Choices& choices) const;
    void addDrop(const Position& position);
    /// Computes the position's counts and slack, and returns whether the goal may still be reached.
    bool updateSlack(Position& position);

    Goal goal_;
    const Kernels& kernels_;
    BoundCache bounds_{goal_};
    ChainEvaluator evaluator_{goal_, kernels_};
    bool winsWithoutChain_ = goal_.kind == GoalKind::Chain && goal_.number == 0;
    unsigned counted_ = 0; ///< A bit for each colour.
    unsigned mustClear_ = 0;
    std::vector<StepInfo> steps_;
    int lastStep_ = 0;
};

} // namespace pw::nazo
