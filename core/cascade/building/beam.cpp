#include "core/cascade/building/beam.h"

namespace pw::cascade::detail {
namespace {

// For each cell, on the scale of an option's cost.
constexpr int kWasteCost = 2700;
constexpr int kDebtCost = 750;
constexpr int kSkipCost = 800;

/// Few children for each parent keep the beam varied.
constexpr int kChildren = 3;
constexpr int kMostFailedTrials = 30;
/// Oversize figures waste cells and time, so they wait until narrower beams have failed.
constexpr int kWidthForOversize = 16;

} // namespace

Beam::Beam(GrowingChain& chain, const Attempt& attempt, Random& random)
    : chain_(chain),
      random_(random),
      fillsEveryCell_(attempt.fillsEveryCell),
      avoidsWells_(attempt.lidRows > 0 && attempt.colors.size() == 3),
      mostWaste_(chain.stacks().room() - (attempt.toBeat + 1) * chain.rules().matchSize) {
    const Size visible{chain.stacks().visible(), chain.stacks().size().columns};
    figures_ = figuresOf(chain.rules(), visible, random);
    smallestCount_ = figures_.size();
    work_ += chain.rules().shape == Shape::Group ? 200 << chain.rules().matchSize : 0; // Listing them takes a while.
    if (fillsEveryCell_) {
        std::ranges::move(oversizeFiguresOf(chain.rules(), visible, random), std::back_inserter(figures_));
    }
}

void Beam::extend(int length, int width, int extraNoise, const Control& control) {
    offered_ = std::span(figures_).first(width < kWidthForOversize ? smallestCount_ : figures_.size());
    extraNoise_ = extraNoise;
    root_ = chain_.length();
    path_.clear();
    layers_.resize(std::max<std::size_t>(layers_.size(), length - root_));
    int depth = 0;
    for (; root_ + depth < length && !control.stopped(); ++depth) {
        Layer& layer = layers_[depth];
        layer.clear();
        if (depth == 0) {
            branch(0, 0, width, layer);
        } else {
            const Layer& parents = layers_[depth - 1];
            const int count = static_cast<int>(parents.size());
            for (int parent = 0; parent < count; ++parent) {
                visit(depth - 1, parent);
                branch(parent, parents[parent].cost, std::max(std::min(width, kChildren), width / count), layer);
            }
        }
        if (layer.empty()) {
            break;
        }
        narrow(layer, width);
    }
    if (depth > 0) {
        const Layer& last = layers_[depth - 1];
        const auto rank = [](const Node& node) { return std::pair(node.match.front.waste(), node.cost); };
        visit(depth - 1, static_cast<int>(std::ranges::min_element(last, {}, rank) - last.begin()));
    }
}

void Beam::narrow(Layer& layer, int width) {
    if (std::ssize(layer) <= width) {
        return;
    }
    const auto rank = [](const Node& node) {
        return std::pair(node.cost + std::int64_t{kWasteCost} * node.match.front.waste(), node.birth);
    };
    std::ranges::sort(layer, {}, rank);
    layer.resize(width);
    std::ranges::sort(layer, {}, &Node::birth); // Relatives are then visited one after another.
}

/// Makes the chain the chain that ends at this node, changing only the matches that differ.
void Beam::visit(int depth, int node) {
    if (depth < std::ssize(path_) && path_[depth] == node) {
        path_.resize(depth + 1);
        chain_.rewind(root_ + depth + 1);
        return;
    }
    if (depth == 0) {
        path_.clear();
        chain_.rewind(root_);
    } else {
        visit(depth - 1, layers_[depth][node].parent);
    }
    chain_.redo(layers_[depth][node].match);
    path_.push_back(node);
}

/// Adds the chain's cheapest sound options to the layer, until `children` of them lose no cell.
void Beam::branch(int parent, int parentCost, int children, Layer& layer) {
    listOptions(chain_, offered_, extraNoise_, random_, options_);
    work_ += 50 + 12 * std::ssize(offered_) + 2 * std::ssize(options_);
    const Front before = chain_.front();
    for (int trials = children + kMostFailedTrials; children > 0 && trials > 0 && !options_.empty(); --trials) {
        work_ += std::ssize(options_) / 4;
        std::iter_swap(std::ranges::min_element(options_, {}, &Option::cost), options_.end() - 1);
        const Option option = options_.back();
        options_.pop_back();
        if (!chain_.tryAdd(option.placement, random_)) {
            continue;
        }
        const Front front = chain_.front();
        const std::optional<int> skipped = chain_.route().skipped(before, front, chain_.stacks());
        if (skipped && draftIsAllowed(before)) {
            const int penalty = kDebtCost * chain_.route().debt(front, chain_.stacks()) + kSkipCost * *skipped;
            layer.push_back({.match = chain_.matches().back(),
                             .parent = parent,
                             .birth = static_cast<int>(layer.size()),
                             .cost = parentCost * 5 / 8 + option.cost + penalty});
            children -= penalty == 0 && front.waste() == before.waste() ? 1 : 0;
        }
        chain_.rewind(chain_.length() - 1);
    }
}

bool Beam::draftIsAllowed(Front before) const {
    if (avoidsWells_ && chain_.route().leftWell(before, chain_.front(), chain_.stacks())) {
        return false;
    }
    const int room = chain_.stacks().room();
    const bool fillable = chain_.front().abandoned == 0 && (room == 0 || room >= chain_.rules().matchSize);
    return chain_.front().waste() <= mostWaste_ && (fillable || !fillsEveryCell_);
}

} // namespace pw::cascade::detail
