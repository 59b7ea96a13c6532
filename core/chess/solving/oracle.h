// Decides positions exactly, by giving search, SAT, the planner and the beam ever longer turns until one of them knows.
#pragma once

#include "core/chess/solving/sat/formula.h"
#include "core/chess/solving/search.h"
#include "core/chess/solving/trees/planner.h"

#include <functional>
#include <limits>

namespace pw::chess::engine {

class Oracle {
public:
    static constexpr int kUntilDecided = std::numeric_limits<int>::max();

    /// A line wins when it leaves no more than `survivors` pieces.
    /// Answers are Stopped once `effort` has run out. Its unit is a piece looked at by search.
    Oracle(const RuleTables& tables, Budget& effort, const Control& control, int survivors = 1)
        : tables_(tables),
          effort_(effort),
          control_(control),
          survivors_(survivors),
          search_(tables, survivors),
          planner_(tables) {}

    /// Any winning line, which starts with `opening` if there is one. Stopped if `rounds` are not enough.
    Answer decide(const Position& position, std::optional<Move> opening = {}, int rounds = kUntilDecided);
    /// As `decide`, but first tries whether `known`, a winning line, still wins with `opening` brought to its front.
    Answer decideOpening(const Position& position, Move opening, const Moves& known, int rounds = kUntilDecided);
    /// The first winning line from the start, in canonical order. Reports its progress to `progress`.
    /// If Stopped, the line is the lowest winning one found, or empty.
    Answer canonical(const Control& progress);

private:
    /// A way to decide the position that it is given. Its budget is in positions that search could have looked at.
    using Finder = std::function<Answer(const Position&, Budget&)>;

    struct Attempt {
        Answer answer;
        Work work = 0;
    };

    bool plans() const { return Planner::serves(tables_) && survivors_ == 1; }
    Work headStart(const Position& position) const;
    Attempt attempt(const Position& position, std::optional<Move> opening, Work work, const Control& control,
                    const Finder& find) const;
    Answer turn(const Position& position, std::optional<Move> opening, Work positions, const Finder& find);
    Answer search(const Position& position, std::optional<Move> opening, Work positions);
    /// A turn for SAT and then one for search, twice as long in each round.
    Answer prove(const Position& position, std::optional<Move> opening, int round);
    /// That round of the proof, and beside it a turn for the planner or the beam.
    Answer race(const Position& position, std::optional<Move> opening, int round);

    const RuleTables& tables_;
    Budget& effort_;
    const Control& control_;
    int survivors_;
    Search search_;
    Planner planner_;
    std::unique_ptr<Formula> formula_; ///< Kept while the questions follow one game, for what it has learnt.
};

} // namespace pw::chess::engine
