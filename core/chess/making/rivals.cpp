#include "core/chess/making/rivals.h"

#include "core/chess/solving/sat/formula.h"
#include "core/chess/solving/search.h"
#include "core/chess/solving/trees/planner.h"

#include <algorithm>

namespace pw::chess::engine {
namespace {

constexpr Work kPlanning = 20'000;
constexpr int kConflicts = 3000;

/// A rival makes some of the known captures, perhaps none, and then wins with one that is not among them.
class RivalSearch {
public:
    RivalSearch(const RuleTables& tables, const Moves& known, Budget& budget)
        : tables_(tables), known_(known), budget_(budget), search_(tables) {}

    Status from(const Position& position, Refuted& refuted) {
        if (!visited_.insert(position)) {
            return Status::Unsolvable;
        }
        if (!budget_.spend()) {
            return Status::Stopped;
        }
        // The known captures go first: the positions behind them are smaller, and what they teach is kept.
        Moves moves = tables_.movesIn(position);
        std::ranges::sort(moves, {}, [&](Move move) { return std::pair(!isKnown(move), move); });
        for (const Move move : moves) {
            if (refuted.contains(move)) {
                continue;
            }
            const Position next = tables_.after(position, move);
            Refuted stillRefuted = refuted.after(tables_, move);
            const Status status =
                isKnown(move) ? from(next, stillRefuted) : search_.any(next, budget_, stillRefuted).status;
            if (status != Status::Unsolvable) {
                return status;
            }
            refuted.add(move);
        }
        return Status::Unsolvable;
    }

private:
    bool isKnown(Move move) const { return std::ranges::find(known_, move) != known_.end(); }

    const RuleTables& tables_;
    const Moves& known_;
    Budget& budget_;
    Search search_;
    Index<Position> visited_;
};

} // namespace

Status findRival(const RuleTables& tables, const Moves& known, Refuted cleared, Budget& effort,
                 const Control& control) {
    // Search gets about the time that the planner would take, or else SAT.
    const Work pieces = tables.start().pieces();
    const bool plans = Planner::serves(tables);
    Budget budget(pieces * (plans ? 16 : pieces * (tables.rules() == Rules::Melee ? 100 : 20)), control);
    Status status = RivalSearch(tables, known, budget).from(tables.start(), cleared);
    if (effort.spend(budget.spent() * pieces) && status == Status::Stopped && plans) {
        budget.renew(kPlanning);
        status = Planner(tables).rivalOf(known, budget).status;
        effort.spend(budget.spent() * pieces);
    }
    if (effort.exhausted() || status != Status::Stopped) {
        return status;
    }
    Formula formula(tables, tables.start(), 1, control);
    formula.exclude(known);
    return formula.solve({}, kConflicts, effort).status;
}

} // namespace pw::chess::engine
