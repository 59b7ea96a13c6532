// How promising a position looks to the beam: what a small drop would set off, and how well its blocks are joined.
#pragma once

#include "core/common/random.h"
#include "core/nazo/solving/move_generator.h"

namespace pw::nazo {

/// No one mix suits every puzzle, so each pass of the beam draws its own.
struct PromiseWeights {
    explicit PromiseWeights(Random& random);

    double measure; ///< For each link's worth of what the goal counts.
    double left;    ///< Against each block that must be cleared, and would stay.
    double joined;  ///< For each two equal neighbours.
    double slack;
    double blocks; ///< For each coloured block on the field.
    double noise;
};

/// For one thread. It is large, so keep it off the stack.
class PromiseRater {
public:
    PromiseRater(const Goal& goal, const MoveGenerator& generator) : goal_(goal.normalized()), generator_(generator) {}

    double rate(const Position& position, const PromiseWeights& weights);

private:
    void addProbes(const Position& position);
    /// In links' worth, and no more than the goal asks.
    double worthOf(int measure) const;

    Goal goal_;
    const MoveGenerator& generator_;
    const Kernels& kernels_ = availableKernels().front();
    std::array<Batch, 2> batches_;
};

} // namespace pw::nazo
