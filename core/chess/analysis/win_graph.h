// The winning positions of a board and the captures between them, from which everything is counted.
#pragma once

#include "core/chess/analysis/solution_set.h"
#include "core/chess/solving/budget.h"
#include "core/chess/solving/rule_tables.h"

namespace pw::chess::engine {

inline constexpr Work kBriefWork = 1'000'000;

/// The budget for each stage of counting. Boards of up to ten pieces are analysed as the user edits them. Up to eight
/// pieces always finish in time; nine and ten need a smaller budget.
constexpr Work countingWork(int pieces) {
    return pieces == 9 || pieces == 10 ? kBriefWork : 10 * kBriefWork;
}

class WinGraph {
public:
    /// Follows every capture, for as long as the budget lasts. Given `lines`, it follows only their captures, which
    /// loses nothing if they are all the solutions.
    WinGraph(const RuleTables& tables, Budget& budget, const std::vector<Moves>& lines = {});

    /// False if the budget ran out. The other members then cover only the wins that were found.
    bool complete() const { return complete_; }
    Count sequences() const { return nodes_[root_].sequences; }
    /// The chance of winning by choosing evenly among the legal captures at each turn.
    double chance() const { return nodes_[root_].chance; }
    bool opensWith(Move move) const { return std::ranges::count(edgesOf(root_), move, &Edge::move) > 0; }
    /// Adds the solutions, in canonical order. False if the budget ran out first.
    bool collect(SolutionSet& solutions, Budget& budget) const;

private:
    struct Edge {
        Move move;
        int node = 0;
    };

    struct Node {
        Count sequences = 0;
        double chance = 0;
        int firstEdge = 0;
        int edgeCount = 0;
    };

    int explore(const Position& position, Budget& budget);
    std::span<const Edge> edgesOf(int node) const;
    void walk(int node, Moves& line, Fingerprint fingerprint, SolutionSet& solutions, Budget& budget) const;
    bool belongsEarlier(Move move, const Moves& line) const;

    const RuleTables& tables_;
    Targets followed_{};
    IndexedSet<Position> positions_;
    std::vector<Node> nodes_; ///< Parallel to `positions_`, with the lost positions too.
    std::vector<Edge> edges_;
    std::vector<Edge> pending_; ///< The edges of the positions still being explored.
    int root_ = 0;
    bool complete_ = false;
};

} // namespace pw::chess::engine
