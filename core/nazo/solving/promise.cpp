#include "core/nazo/solving/promise.h"

#include <algorithm>

namespace pw::nazo {
namespace {

constexpr int kMostProbeBlocks = 2;
constexpr int kMostProbes = kColorCount * kColumns * kMostProbeBlocks;

int countOf(Lanes cells) {
    return sumOf(columnCounts(cells));
}

int joinsOf(const Planes& field) {
    int joins = 0;
    for (int color = 0; color < kColorCount; ++color) {
        const Lanes own = field.of(codeOfColor(color)) & kVisibleBits;
        joins +=
            countOf(own & (own << 1)) + countOf(own & __builtin_shufflevector(own, Lanes{}, 1, 2, 3, 4, 5, 6, 7, 8));
    }
    return joins;
}

} // namespace

PromiseWeights::PromiseWeights(Random& random)
    : measure(1),
      left(0.03 + 0.3 * random.fraction()),
      joined(0.25 * random.fraction()),
      slack(0.4 * random.fraction()),
      blocks(0.2 * random.fraction() - 0.07),
      noise(0.05 + 0.5 * random.fraction()) {}

void PromiseRater::addProbes(const Position& position) {
    const Lanes tops = position.planes.tops();
    for (int color = 0; color < kColorCount; ++color) {
        for (int column = 0; column < kColumns; ++column) {
            Planes field = position.planes;
            for (int block = 0; block < std::min(kMostProbeBlocks, generator_.toCome(position.step, color)); ++block) {
                for (int plane = 0; plane < 3; ++plane) {
                    field.bits[plane][column] |=
                        static_cast<std::uint16_t>((codeOfColor(color) >> plane & 1) * (tops[column] >> block));
                }
                batches_[0].add(field, batches_[0].size);
            }
        }
    }
}

double PromiseRater::worthOf(int measure) const {
    const bool byBlocks =
        goal_.kind == GoalKind::Count || goal_.kind == GoalKind::TotalCount || goal_.kind == GoalKind::Connection;
    const int excess = goal_.orMore ? 0 : std::max(0, measure - goal_.number);
    return (std::min(measure, goal_.number) - excess) / (byBlocks ? 2.0 : 1.0);
}

double PromiseRater::rate(const Position& position, const PromiseWeights& weights) {
    const auto leftIn = [this](const Planes& field) {
        return goal_.clear ? countOf(blocksOf(*goal_.clear, field)) : 0;
    };
    const int soFar = std::popcount(position.totals.colors) + position.totals.count;
    const bool sums = goal_.kind == GoalKind::Chain || goal_.kind == GoalKind::TotalCount;
    std::array<int, kMostProbes> measures;
    measures.fill(soFar);
    double best = weights.measure * worthOf(soFar) - weights.left * leftIn(position.planes);
    Batch* running = &batches_[0];
    Batch* next = &batches_[1];
    running->size = 0;
    addProbes(position);
    for (bool first = true; running->size > 0; first = false, std::swap(running, next)) {
        kernels_.match(*running);
        for (int index = 0; index < running->size; ++index) {
            int& measure = measures[running->tagAt(index)];
            if (any(running->vanishing[index])) {
                const int blocks = goal_.kind == GoalKind::Chain
                                       ? 1
                                       : countOf(running->vanishing[index] & blocksOf(goal_.color, running->at(index)));
                // Groups and colours are only estimated, from the number of blocks.
                const int link = sums || goal_.kind == GoalKind::Count || goal_.kind == GoalKind::Connection
                                     ? blocks
                                     : blocks / kMatchSize;
                measure = sums ? measure + link : std::max(measure, link);
            } else if (!first) {
                best = std::max(best, weights.measure * worthOf(measure) - weights.left * leftIn(running->at(index)));
            }
        }
        kernels_.fall(*running, *next);
    }
    const bool builds = goal_.kind && !isCumulative(*goal_.kind);
    return best + weights.joined * joinsOf(position.planes) + weights.slack * std::min<int>(position.slack, 8) +
           (builds ? weights.blocks : -weights.left / 4) * countOf(position.planes.colored());
}

} // namespace pw::nazo
