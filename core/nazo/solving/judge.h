// Runs the chains of a batch of fields, and holds each against the goal.
#pragma once

#include "core/nazo/solving/kernels.h"

namespace pw::nazo::detail {

class Judge {
public:
    Judge(const Goal& goal, const Kernels& kernels);

    void expectHardGarbage(bool expected) { batches_[0].hasHardGarbage = batches_[1].hasHardGarbage = expected; }

    /// `ticket` is the caller's own, below Batch::kCapacity, and different for each field.
    void add(const Planes& field, int ticket, Totals totals) {
        batches_[0].add(field, ticket);
        if (tallies_) {
            tally_[ticket] = {totals};
        }
    }

    /// A chain that has ended.
    struct Ending {
        Planes field;
        int ticket = 0;
        int links = 0;
        Totals totals;
        bool won = false;
    };

    /// Runs all that was added, and gives `ended` each Ending. With `winsOnly` it may leave out those that miss.
    template <typename Ended>
    void run(bool winsOnly, Ended ended) {
        Batch* running = &batches_[0];
        Batch* next = &batches_[1];
        for (int links = 0; running->size > 0; ++links, std::swap(running, next)) {
            kernels_.match(*running);
            if (!winsOnly || goal_.kind != GoalKind::Chain || goal_.accepts(links)) {
                for (int index = 0; index < running->size; ++index) {
                    if (!any(running->vanishing[index] | (winsOnly ? leftIn(running->at(index)) : Lanes{}))) {
                        ended(endingOf(*running, index, links));
                    }
                }
            }
            if (tallies_) {
                tallyLinks(*running);
            }
            kernels_.fall(*running, *next);
        }
        batches_[0].size = 0;
    }

private:
    struct Tally {
        Totals totals;
        bool met = false; ///< By one link or group.
    };

    Lanes leftIn(const Planes& field) const { return goal_.clear ? blocksOf(*goal_.clear, field) : Lanes{}; }

    Ending endingOf(const Batch& running, int index, int links) const {
        Ending ending{running.at(index), running.ticketAt(index), links};
        bool reached = !goal_.kind || goal_.accepts(ending.links);
        if (tallies_) {
            const Tally& tally = tally_[ending.ticket];
            ending.totals = tally.totals;
            reached = tally.met;
            if (goal_.kind == GoalKind::TotalColors || goal_.kind == GoalKind::TotalCount) {
                reached = goal_.accepts(std::popcount(tally.totals.colors) + tally.totals.count);
            }
        }
        ending.won = reached && !any(leftIn(ending.field));
        return ending;
    }

    static Lanes blocksOf(BlockClass blockClass, const Planes& field) {
        switch (blockClass) {
        case BlockClass::All:
            return field.occupied();
        case BlockClass::Colors:
            return field.colored();
        case BlockClass::Garbage:
            return field.occupied() & ~field.colored();
        default:
            return field.of(codeOfColor(static_cast<int>(blockClass) - static_cast<int>(BlockClass::Red)));
        }
    }

    void tallyLinks(const Batch& running);
    bool groupsMeetGoal(const Planes& field, Lanes counted) const;

    Goal goal_;
    const Kernels& kernels_;
    bool tallies_; ///< Whether the goal looks into links.
    std::array<Batch, 2> batches_;
    std::array<Tally, Batch::kCapacity> tally_;
};

} // namespace pw::nazo::detail
