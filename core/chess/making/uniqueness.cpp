#include "core/chess/making/uniqueness.h"

#include "core/chess/analysis/solution_set.h"
#include "core/chess/solving/sat/formula.h"
#include "core/chess/solving/search.h"
#include "core/chess/solving/trees/tree_search.h"

#include <algorithm>

namespace pw::chess::engine {
namespace {

/// A position, and the captures that led to it.
struct Arrival {
    Position position;
    Fingerprint captures;

    std::uint64_t hash() const { return captures.hash(); }
    bool operator==(const Arrival&) const = default;
};

class SolutionCounter {
public:
    SolutionCounter(int most, const RuleTables& tables, Budget& budget)
        : limit_(most), tables_(tables), budget_(budget) {}

    SolutionCount count() {
        RefutedMoves refuted;
        const double chance = visit(tables_.start(), {}, refuted);
        return {solutions_.size(), !over(), std::move(first_), chance};
    }

private:
    bool over() const { return solutions_.size() > limit_ || budget_.exhausted(); }

    /// The chance that random play wins from here. `made` is the fingerprint of the captures so far.
    double visit(const Position& position, Fingerprint made, RefutedMoves& refuted) {
        if (position.pieces() == 1) {
            if (solutions_.insert(made) && solutions_.size() == 1) {
                first_ = line_;
            }
            return 1;
        }
        // A won position is searched again only when a different set of captures has led to it.
        const Arrival arrival{position, made};
        if (const auto known = won_.find(arrival)) {
            return chances_[*known];
        }
        if (lost_.contains(position) || !budget_.spend(position.pieces())) {
            return 0;
        }
        double total = 0;
        int choices = 0;
        if (PossibleCaptures(tables_, position).fewestLeft() == 1) {
            tables_.forEachMove(position, [&](Move move) {
                ++choices;
                if (over() || refuted.contains(move)) {
                    return;
                }
                RefutedMoves stillRefuted = refuted.after(tables_, move);
                line_.push_back(move);
                const double chance = visit(tables_.after(position, move), withCapture(made, move), stillRefuted);
                line_.pop_back();
                if (chance == 0) {
                    refuted.add(move);
                }
                total += chance;
            });
        }
        if (total == 0) {
            lost_.insert(position);
            return 0;
        }
        won_.insert(arrival);
        return chances_.emplace_back(total / choices);
    }

    int limit_;
    const RuleTables& tables_;
    Budget& budget_;
    IndexedSet<Fingerprint> solutions_;
    IndexedSet<Position> lost_;
    IndexedSet<Arrival> won_;
    std::vector<double> chances_; ///< Parallel to `won_`.
    Moves line_;
    Moves first_;
};

constexpr Work kTreeSearchWork = 20'000;
constexpr int kConflicts = 3000;

/// Any other solution starts with some of the known captures, perhaps none, and then makes one that is not among them.
class OtherSolutionSearch {
public:
    OtherSolutionSearch(const RuleTables& tables, const Moves& known, Budget& budget)
        : tables_(tables), known_(known), budget_(budget), search_(tables) {}

    Status from(const Position& position, RefutedMoves& refuted) {
        if (!visited_.insert(position)) {
            return Status::Unsolvable;
        }
        if (!budget_.spend()) {
            return Status::Stopped;
        }
        // The known captures go first: they lead to smaller positions, whose lost entries speed up the rest.
        Moves moves = tables_.movesIn(position);
        std::ranges::sort(moves, {}, [&](Move move) { return std::pair(!isKnown(move), move); });
        for (const Move move : moves) {
            if (refuted.contains(move)) {
                continue;
            }
            const Position next = tables_.after(position, move);
            RefutedMoves stillRefuted = refuted.after(tables_, move);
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
    DepthFirstSearch search_;
    IndexedSet<Position> visited_;
};

} // namespace

SolutionCount countSolutions(int most, const RuleTables& tables, Budget& budget) {
    return SolutionCounter(most, tables, budget).count();
}

Status findOtherSolution(const RuleTables& tables, const Moves& known, RefutedMoves refuted, Budget& effort,
                         const Control& control) {
    // Depth-first search gets about as long as the next method would take: tree search if it applies, or else SAT.
    const Work pieces = tables.start().pieces();
    const bool hasTreeSearch = tables.rules() == Rules::Classic;
    Budget budget(pieces * (hasTreeSearch ? 16 : pieces * (tables.rules() == Rules::Melee ? 100 : 20)), control);
    Status status = OtherSolutionSearch(tables, known, budget).from(tables.start(), refuted);
    if (effort.spend(budget.spent() * pieces) && status == Status::Stopped && hasTreeSearch) {
        budget.renew(kTreeSearchWork);
        status = TreeSearch(tables).solveExcluding(known, budget).status;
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
