// Depth-first search that gives up on hopeless positions and remembers the lost ones from one run to the next.
#pragma once

#include "core/chess/solving/budget.h"
#include "core/chess/solving/index.h"
#include "core/chess/solving/possible_captures.h"
#include "core/chess/solving/refuted.h"

namespace pw::chess::engine {

class Search {
public:
    /// A line wins when it leaves no more than `survivors` pieces.
    explicit Search(const RuleTables& tables, int survivors = 1) : tables_(tables), survivors_(survivors) {}

    /// The first winning line in canonical order. Each position looked at costs one unit of the budget.
    Answer first(const Position& position, Budget& budget, const Refuted& refuted = {});
    /// Any winning line. Tries likely moves first and often starts afresh, so it seldom sinks into one bad opening.
    Answer any(const Position& position, Budget& budget, const Refuted& refuted = {});

private:
    struct Choice {
        int doubt = 0;
        Move move;

        auto operator<=>(const Choice&) const = default;
    };

    struct Run {
        Budget& budget;
        /// The spending at which to start afresh. Without one, moves are tried in canonical order.
        std::optional<Work> restartAt;
    };

    Answer start(const Position& position, Refuted refuted, const Run& run);
    Status visit(const Position& position, Refuted& refuted, const Run& run);
    int doubtOf(const Position& position, const PossibleCaptures& possible, Move move) const;
    void rememberLost(const Position& position);

    const RuleTables& tables_;
    int survivors_;
    Index<Position> lost_;
    std::vector<Choice> choices_; ///< Those of every position on the current line, end to end.
    Moves line_;                  ///< Last move first.
    std::uint64_t restarts_ = 0;
};

} // namespace pw::chess::engine
