#include "core/chess/analysis/win_graph.h"

#include "core/chess/solving/possible_captures.h"

#include <algorithm>
#include <ranges>

namespace pw::chess::engine {

WinGraph::WinGraph(const RuleTables& tables, Budget& budget, const std::vector<Moves>& lines) : tables_(tables) {
    followed_.fill(lines.empty() ? tables.start().occupied() : 0);
    for (const Moves& line : lines) {
        for (const Move move : line) {
            followed_[move.from] |= maskOf(move.to);
        }
    }
    root_ = explore(tables.start(), budget);
    complete_ = !budget.exhausted();
}

/// A capture costs one unit of the budget, and a new position one for each of its pieces.
int WinGraph::explore(const Position& position, Budget& budget) {
    if (const auto known = positions_.find(position)) {
        return *known;
    }
    const int pieces = position.pieces();
    Node node;
    if (pieces == 1) {
        node = {.sequences = 1, .chance = 1};
    } else if (budget.spend(pieces) && PossibleCaptures(tables_, position).fewestLeft() == 1) {
        const auto begin = std::ssize(pending_);
        int choices = 0;
        tables_.forEachMove(position, [&](Move move) {
            ++choices;
            if (!holds(followed_[move.from], move.to) || !budget.spend()) {
                return;
            }
            const int next = explore(tables_.after(position, move), budget);
            if (nodes_[next].sequences > 0) {
                pending_.push_back({move, next});
                node.sequences = saturatingSum(node.sequences, nodes_[next].sequences);
                node.chance += nodes_[next].chance;
            }
        });
        node.chance /= std::max(choices, 1);
        node.firstEdge = static_cast<int>(edges_.size());
        node.edgeCount = static_cast<int>(std::ssize(pending_) - begin);
        edges_.insert(edges_.end(), pending_.begin() + begin, pending_.end());
        pending_.resize(begin);
    }
    positions_.insert(position);
    nodes_.push_back(node);
    return positions_.size() - 1;
}

std::span<const WinGraph::Edge> WinGraph::edgesOf(int node) const {
    return std::span(edges_).subspan(nodes_[node].firstEdge, nodes_[node].edgeCount);
}

bool WinGraph::collect(SolutionSet& solutions, Budget& budget) const {
    if (Moves line; sequences() > 0) {
        walk(root_, line, {}, solutions, budget);
    }
    return !budget.exhausted();
}

void WinGraph::walk(int node, Moves& line, Fingerprint fingerprint, SolutionSet& solutions, Budget& budget) const {
    if (nodes_[node].edgeCount == 0) {
        solutions.add(line, fingerprint);
    }
    for (const Edge& edge : edgesOf(node)) {
        if (!budget.spend()) {
            return;
        }
        if (!belongsEarlier(edge.move, line)) {
            line.push_back(edge.move);
            walk(edge.node, line, withCapture(fingerprint, edge.move), solutions, budget);
            line.pop_back();
        }
    }
}

/// Whether `move` commutes with the end of `line` back to a higher move. If so, that order has been visited already.
bool WinGraph::belongsEarlier(Move move, const Moves& line) const {
    if (tables_.rules() == Rules::Melee) {
        return false;
    }
    const Mask path = tables_.between(move.from, move.to);
    for (const Move earlier : std::views::reverse(line)) {
        // Two pieces that are alike leave the same position whichever of them takes the other on a square.
        const bool alike = tables_.rules() == Rules::Classic && earlier.piece == move.piece;
        if (earlier.to == move.from || (earlier.to == move.to && !alike) || holds(path, earlier.from)) {
            return false;
        }
        if (earlier.from > move.from) {
            return true;
        }
    }
    return false;
}

} // namespace pw::chess::engine
