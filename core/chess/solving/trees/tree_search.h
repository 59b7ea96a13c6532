// A constraint search over the solution trees of a classic position. It chooses the capture that leaves one square,
// propagates, and looks for an order only when the tree is complete. Unlike SAT, it has no formula to build and detects
// blocked or isolated pieces at once, but it learns little from a failure.
#pragma once

#include "core/chess/solving/trees/domains.h"

namespace pw::chess::engine {

class TreeSearch {
public:
    explicit TreeSearch(const RuleTables& tables) : tables_(&tables) {}

    /// Any winning line. A second call after Stopped resumes with what has been ruled out. The budget is in positions
    /// that depth-first search could visit in the same time.
    SearchResult solve(const Position& position, Budget& budget);
    /// A line from the start whose captures are not those of `known`.
    SearchResult solveExcluding(const Moves& known, Budget& budget);

private:
    struct Query {
        Position position;
        Moves unwanted; ///< Sorted.
        Domains domains;
        int maxFailures; ///< In the next run.
        int runs = 0;
    };

    SearchResult answer(Budget& budget);
    Status visit(Domains& domains, Budget& budget);
    Status tryTree(const Domains& domains);
    Status probe(Domains& domains, Budget& budget) const;
    std::optional<Square> mostActiveSquare(const Domains& domains) const;
    Choice bestChoiceAt(const Domains& domains, Square square);
    Status fail(Mask conflict);

    const RuleTables* tables_;
    std::optional<Query> query_;
    int failures_ = 0;                          ///< In this run.
    std::array<double, kMaxPieces> activity_{}; ///< How often each square was in a recent failure.
    std::optional<Square> lastConflict_;        ///< Where a choice last failed at once.
    /// The last complete tree. Its choices are tried first, since the next tree is often similar.
    std::array<std::optional<Choice>, kMaxPieces> savedChoices_;
    std::uint64_t random_ = 0;
    Moves line_;
};

} // namespace pw::chess::engine
