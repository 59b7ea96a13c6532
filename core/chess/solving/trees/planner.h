// Searches the trees of a classic position rather than its lines: it chooses the capture that leaves one square,
// deduces what follows, and looks for an order only when the tree is whole. It has no formula to build, and it sees
// what is cut off or blocked at once, where SAT has to learn that. But it learns little from a failure, so each has its
// turn.
#pragma once

#include "core/chess/solving/trees/choices.h"

namespace pw::chess::engine {

class Planner {
public:
    static bool serves(const RuleTables& tables) { return tables.rules() == Rules::Classic; }

    explicit Planner(const RuleTables& tables) : tables_(&tables) {}

    /// Any winning line. Asked again after Stopped, it goes on from what it had ruled out.
    /// The budget is in positions that search could have looked at instead.
    Answer solve(const Position& position, Budget& budget);
    /// A line from the start whose captures are not those of `known`.
    Answer rivalOf(const Moves& known, Budget& budget);

private:
    struct Question {
        Position position;
        Moves unwanted; ///< Sorted.
        Choices choices;
        int mostFailures; ///< In the next run.
        int runs = 0;
    };

    Answer answer(Budget& budget);
    Status visit(Choices& choices, Budget& budget);
    Status tryTree(const Choices& choices);
    Status probe(Choices& choices, Budget& budget) const;
    std::optional<Square> mostTroubled(const Choices& choices) const;
    Choice likeliestAt(const Choices& choices, Square square);
    Status fail(Mask blamed);

    const RuleTables* tables_;
    std::optional<Question> question_;
    int failures_ = 0;                         ///< In this run.
    std::array<double, kMaxPieces> trouble_{}; ///< A square's part in the latest failures.
    std::optional<Square> culprit_;            ///< Where a choice last failed at once.
    std::array<std::optional<Choice>, kMaxPieces>
        liked_; ///< As in the last tree, since the next is often much like it.
    std::uint64_t random_ = 0;
    Moves line_;
};

} // namespace pw::chess::engine
