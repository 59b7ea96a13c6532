#include "core/chess/making/tally.h"

#include "core/chess/analysis/solution_set.h"
#include "core/chess/solving/possible_captures.h"
#include "core/chess/solving/refuted.h"

namespace pw::chess::engine {
namespace {

/// A position, and the captures that led to it.
struct Arrival {
    Position position;
    Fingerprint captures;

    std::uint64_t hash() const { return captures.hash(); }
    bool operator==(const Arrival&) const = default;
};

class Counter {
public:
    Counter(int most, const RuleTables& tables, Budget& budget) : most_(most), tables_(tables), budget_(budget) {}

    Tally count() {
        Refuted refuted;
        const double chance = visit(tables_.start(), {}, refuted);
        return {solutions_.size(), !over(), std::move(first_), chance};
    }

private:
    bool over() const { return solutions_.size() > most_ || budget_.exhausted(); }

    /// The chance that random play wins from here. `made` stands for the captures so far.
    double visit(const Position& position, Fingerprint made, Refuted& refuted) {
        if (position.pieces() == 1) {
            if (solutions_.insert(made) && solutions_.size() == 1) {
                first_ = line_;
            }
            return 1;
        }
        // A won position is gone through again only when other captures have led to it.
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
                if (!over() && !refuted.contains(move)) {
                    total += follow(position, move, made, refuted);
                }
            });
        }
        if (total == 0) {
            lost_.insert(position);
            return 0;
        }
        won_.insert(arrival);
        return chances_.emplace_back(total / choices);
    }

    double follow(const Position& position, Move move, Fingerprint made, Refuted& refuted) {
        Refuted stillRefuted = refuted.after(tables_, move);
        line_.push_back(move);
        const double chance = visit(tables_.after(position, move), withCapture(made, move), stillRefuted);
        line_.pop_back();
        if (chance == 0) {
            refuted.add(move);
        }
        return chance;
    }

    int most_;
    const RuleTables& tables_;
    Budget& budget_;
    Index<Fingerprint> solutions_;
    Index<Position> lost_;
    Index<Arrival> won_;
    std::vector<double> chances_; ///< Numbered as `won_`.
    Moves line_;
    Moves first_;
};

} // namespace

Tally tallyUpTo(int most, const RuleTables& tables, Budget& budget) {
    return Counter(most, tables, budget).count();
}

} // namespace pw::chess::engine
