// Beam search over a GrowingChain: at each depth, only the cheapest few chains are extended.
#pragma once

#include "core/cascade/building/polyomino.h"

#include <limits>

namespace pw::cascade {

using Cost = std::int64_t;

/// The list must not be empty.
inline Candidate takeCheapest(std::vector<Candidate>& candidates) {
    std::iter_swap(std::ranges::min_element(candidates, {}, &Candidate::cost), candidates.end() - 1);
    const Candidate cheapest = candidates.back();
    candidates.pop_back();
    return cheapest;
}

template <typename SearchedChain>
class Beam {
public:
    explicit Beam(SearchedChain& chain) : chain_(chain) {}

    /// Extends the chain towards `length`, and leaves it as the best of those that got furthest. With the chain set to
    /// each node in turn, `expand(cost, children)` should `offer` about that many children. If it returns false, the
    /// search ends at that node.
    template <typename Expand>
    void extend(int length, int width, Expand expand) {
        constexpr int kChildren = 3; // Few children per parent keep the beam varied.
        root_ = chain_.length();
        width_ = width;
        path_.clear();
        layers_.resize(std::max<std::size_t>(layers_.size(), length - root_));
        int depth = 0;
        for (; root_ + depth < length; ++depth) {
            layer_ = &layers_[depth];
            layer_->clear();
            offered_ = 0;
            const int parents = depth == 0 ? 1 : static_cast<int>(layers_[depth - 1].size());
            const int children = std::max(std::min(width, kChildren), width / parents);
            for (parent_ = 0; parent_ < parents; ++parent_) {
                if (depth > 0) {
                    moveTo(depth - 1, parent_);
                }
                if (!expand(depth == 0 ? 0 : layers_[depth - 1][parent_].cost, children)) {
                    return;
                }
            }
            if (layer_->empty()) {
                break;
            }
            std::ranges::sort(*layer_, {}, &Node::serial); // Siblings become adjacent, so `moveTo` changes less.
        }
        if (depth > 0) {
            const std::vector<Node>& last = layers_[depth - 1];
            const auto wasteThenCost = [](const Node& node) { return std::pair(node.waste, node.cost); };
            moveTo(depth - 1, static_cast<int>(std::ranges::min_element(last, {}, wasteThenCost) - last.begin()));
        }
    }

    /// A child must cost less than this to be kept.
    Cost costLimit() const { return std::ssize(*layer_) < width_ ? kNoLimit : layer_->front().rank(); }

    /// Adds a child of the node being expanded. `waste` is the cells that its whole chain can no longer use.
    void offer(const typename SearchedChain::Match& match, Cost cost, int waste = 0) {
        const Node child{match, parent_, offered_++, waste, cost};
        if (child.rank() >= costLimit()) {
            return;
        }
        if (std::ssize(*layer_) == width_) {
            std::pop_heap(layer_->begin(), layer_->end());
            layer_->pop_back();
        }
        layer_->push_back(child);
        std::push_heap(layer_->begin(), layer_->end());
    }

private:
    static constexpr Cost kCostPerWastedCell = 2700;
    /// Halved, because callers subtract costs that may be negative.
    static constexpr Cost kNoLimit = std::numeric_limits<Cost>::max() / 2;

    struct Node {
        typename SearchedChain::Match match;
        int parent = 0; ///< An index into the previous layer.
        int serial = 0; ///< Breaks ties by the order of offering, so that every standard library sorts alike.
        int waste = 0;
        Cost cost = 0;

        Cost rank() const { return cost + kCostPerWastedCell * waste; }
        bool operator<(const Node& other) const {
            return std::pair(rank(), serial) < std::pair(other.rank(), other.serial);
        }
    };

    /// Makes the chain end at this node, changing only the matches that differ.
    void moveTo(int depth, int node) {
        const bool onPath = depth < std::ssize(path_) && path_[depth] == node;
        if (!onPath && depth > 0) {
            moveTo(depth - 1, layers_[depth][node].parent);
        }
        path_.resize(depth + 1);
        path_[depth] = node;
        chain_.rewind(root_ + depth + (onPath ? 1 : 0));
        if (!onPath) {
            chain_.push(layers_[depth][node].match);
        }
    }

    SearchedChain& chain_;
    int root_ = 0; ///< The chain's length when `extend` began.
    int width_ = 1;
    std::vector<std::vector<Node>> layers_; ///< One for each step beyond the root.
    std::vector<int> path_;                 ///< For each layer, the node that is in the chain now.
    std::vector<Node>* layer_ = nullptr;    ///< The layer being filled: a heap with the worst node on top.
    int parent_ = 0;
    int offered_ = 0;
};

} // namespace pw::cascade
