// Depth-first search with pruning, and a table of lost positions that is kept between calls.
#pragma once

#include "core/chess/solving/budget.h"
#include "core/chess/solving/indexed_set.h"
#include "core/chess/solving/possible_captures.h"
#include "core/chess/solving/refuted.h"

namespace pw::chess::engine {

class DepthFirstSearch {
public:
    /// A line wins when it leaves no more than `survivors` pieces.
    explicit DepthFirstSearch(const RuleTables& tables, int survivors = 1) : tables_(tables), survivors_(survivors) {}

    /// The first winning line in canonical order. Each position looked at costs one unit of the budget.
    SearchResult first(const Position& position, Budget& budget) { return start(position, {}, {budget, std::nullopt}); }
    /// Any winning line. It tries likely moves first and restarts often, so one bad opening cannot take all the time.
    SearchResult any(const Position& position, Budget& budget, const RefutedMoves& refuted = {});

private:
    struct Choice {
        int penalty = 0;
        Move move;

        auto operator<=>(const Choice&) const = default;
    };

    struct Run {
        Budget& budget;
        /// Restarts when the budget has spent this much. If unset, moves are tried in canonical order.
        std::optional<Work> restartAt;
    };

    SearchResult start(const Position& position, RefutedMoves refuted, const Run& run);
    Status visit(const Position& position, RefutedMoves& refuted, const Run& run);
    int penaltyOf(const Position& position, const PossibleCaptures& possible, Move move) const;
    void rememberLost(const Position& position);

    const RuleTables& tables_;
    int survivors_;
    IndexedSet<Position> lost_;
    std::vector<Choice> choices_; ///< A stack of the moves of every position on the current line.
    Moves line_;                  ///< Last move first.
    std::uint64_t restarts_ = 0;
};

} // namespace pw::chess::engine
