// Lengthens a growing chain by beam search: step by step, only the most promising few chains are followed.
#pragma once

#include "core/cascade/building/placements.h"
#include "core/common/control.h"

namespace pw::cascade::detail {

class Beam {
public:
    /// The chain must have no matches yet.
    Beam(GrowingChain& chain, const Attempt& attempt, Random& random);

    /// Follows `width` chains at once towards `length`, and leaves the best of those that got furthest in the chain.
    void extend(int length, int width, int extraNoise, const Control& control);

    Work work() const { return work_ + chain_.work(); }

private:
    struct Node {
        Match match;
        int parent = 0; ///< In the layer before.
        int birth = 0;  ///< Its turn in its own layer. It breaks ties, so that every library sorts alike.
        int cost = 0;   ///< Of this step and, fading, of those before it.
    };
    using Layer = std::vector<Node>;

    static void narrow(Layer& layer, int width);
    void visit(int depth, int node);
    void branch(int parent, int parentCost, int children, Layer& layer);
    bool draftIsAllowed(Front before) const;

    GrowingChain& chain_;
    Random& random_;
    bool fillsEveryCell_;
    bool avoidsWells_; ///< A block of a lid in a well has three neighbours to differ from, so it needs four colours.
    int mostWaste_;
    std::vector<Figure> figures_; ///< The smallest first.
    std::size_t smallestCount_ = 0;
    std::span<const Figure> offered_; ///< The figures that this call of `extend` tries.
    Work work_ = 0;
    int extraNoise_ = 0;
    int root_ = 0;              ///< The chain's length when `extend` began.
    std::vector<Layer> layers_; ///< One for each step beyond the root.
    std::vector<int> path_;     ///< The node of each layer that is in the chain now.
    std::vector<Option> options_;
};

} // namespace pw::cascade::detail
