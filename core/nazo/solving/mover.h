// Makes the moves of the fast search, leaving out those after which the goal is out of reach.
#pragma once

#include "core/common/outcome.h"
#include "core/nazo/solving/judge.h"
#include "core/nazo/solving/outlook.h"

namespace pw::nazo::detail {

/// What comes of one step. A garbage drop is move 0.
struct Children {
    Moves wins = 0;
    int size = 0;
    std::array<Position, kMostPlacements> children; ///< Where the game goes on, in no particular order.

    std::span<const Position> positions() const { return {children.data(), static_cast<std::size_t>(size)}; }
};

/// For one thread and one goal. It is large, and worth keeping from puzzle to puzzle.
class Mover {
public:
    Mover(const Goal& goal, const Kernels& kernels);

    void turnTo(const Nazo& nazo);
    /// How many steps can matter.
    int steps() const { return lastStep_ + 1; }
    bool isPair(int step) const { return plans_[step].isPair; }

    /// Nothing when it is hopeless. A step must have been played.
    std::optional<Position> positionOf(const State& state);
    void expand(const Position& position, Children& children);
    /// Counts the wins of each of some positions whose step is the last, and a pair.
    void finish(std::span<const Position> positions, std::span<Count> wins);

private:
    /// A step as the search needs it.
    struct Plan {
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
        Moves loud = 0;
        std::array<Bytes, 4> losses{}; ///< For each turn.

        int lossOf(int move) const { return static_cast<int>(losses[move % 8] >> (move & ~7) & 0xff); }
    };

    Stock stockOf(const Position& position, int color) const;
    Choices choicesOf(const Position& position, Survey survey);
    Moves worthFiring(const Position& position, const Choices& choices) const;
    void addDrop(const Position& position);
    /// Fills in the counts and the slack, and says whether the game is worth going on with.
    bool assess(Position& position);

    Goal goal_;
    const Kernels& kernels_;
    Outlook outlook_;
    Judge judge_;
    bool winsQuietly_;     ///< Whether a step can meet the goal with nothing vanishing.
    unsigned counted_ = 0; ///< A bit for each colour.
    unsigned mustClear_ = 0;
    std::vector<Plan> plans_;
    int lastStep_ = 0;
};

} // namespace pw::nazo::detail
