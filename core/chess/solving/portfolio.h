// Decides positions exactly. It tries the rule set's quick strategies, and then runs SAT and depth-first search in
// rounds of doubling length, with another strategy in parallel, until one of them has the answer.
#pragma once

#include "core/chess/solving/sat/formula.h"
#include "core/chess/solving/search.h"
#include "core/chess/solving/strategies.h"
#include "core/chess/solving/trees/tree_search.h"

namespace pw::chess::engine {

class PortfolioSolver {
public:
    /// A line wins when it leaves at most `survivors` pieces. Results are Stopped once `effort` has run out.
    PortfolioSolver(const RuleTables& tables, Budget& effort, const Control& control, int survivors = 1)
        : tables_(tables),
          effort_(effort),
          control_(control),
          survivors_(survivors),
          strategies_(strategiesFor(tables.rules(), survivors)),
          search_(tables, survivors),
          treeSearch_(tables) {}

    /// Any winning line, which starts with `opening` if there is one. Stopped if `rounds` are not enough.
    SearchResult decide(const Position& position, std::optional<Move> opening = {}, int rounds = kUntilDecided);
    /// As `decide`, but first tries whether `known`, a winning line, still wins with `opening` moved to its front.
    SearchResult decideOpening(const Position& position, Move opening, const Moves& known, int rounds = kUntilDecided);
    /// The first winning line from the start, in canonical order. Reports its progress to `progress`.
    /// If Stopped, the line is the lowest winning one found, or empty.
    SearchResult canonical(const Control& progress);

private:
    struct Query {
        const Position& position;
        std::optional<Move> opening;
        int round = 0;
    };

    struct Attempt {
        SearchResult answer;
        Work work = 0; ///< Not yet charged to `effort_`.
    };

    Work positionLimit(const Strategy& strategy, const Query& query) const;
    Attempt attempt(const Strategy& strategy, const Query& query, Budget budget, TreeSearch& treeSearch);
    SearchResult run(const Strategy& strategy, const Query& query);
    SearchResult runSatThenSearch(const Query& query);
    SearchResult runRound(const Query& query);

    const RuleTables& tables_;
    Budget& effort_;
    const Control& control_;
    int survivors_;
    std::span<const Strategy> strategies_;
    DepthFirstSearch search_;
    TreeSearch treeSearch_;
    std::unique_ptr<Formula> formula_; ///< Reused along one line of play, to keep its learnt clauses.
};

} // namespace pw::chess::engine
