// Runs the chains of a batch of fields, and checks each against the goal.
#pragma once

#include "core/nazo/solving/kernels.h"

namespace pw::nazo {

class ChainEvaluator {
public:
    ChainEvaluator(const Goal& goal, const Kernels& kernels) : goal_(goal.normalized()), kernels_(kernels) {}

    void expectHardGarbage(bool expected) { batches_[0].hasHardGarbage = batches_[1].hasHardGarbage = expected; }

    /// `tag` identifies the field in its result. It must be unique in the batch, and below Batch::kCapacity.
    void add(const Planes& field, int tag, Totals totals) {
        batches_[0].add(field, tag);
        if (tracksLinks_) {
            progress_[tag] = {totals};
        }
    }

    /// A chain that has ended.
    struct ChainResult {
        Planes field;
        int tag = 0;
        int links = 0;
        Totals totals;
        bool won = false;
    };

    /// Runs every added field, and calls `onResult` for each. With `winsOnly` it may skip those that do not win.
    template <typename OnResult>
    void run(bool winsOnly, OnResult onResult) {
        Batch* running = &batches_[0];
        Batch* next = &batches_[1];
        for (int links = 0; running->size > 0; ++links, std::swap(running, next)) {
            kernels_.match(*running);
            if (!winsOnly || goal_.kind != GoalKind::Chain || goal_.accepts(links)) {
                for (int index = 0; index < running->size; ++index) {
                    if (!any(running->vanishing[index] | (winsOnly ? leftIn(running->at(index)) : Lanes{}))) {
                        onResult(resultOf(*running, index, links));
                    }
                }
            }
            if (tracksLinks_) {
                recordLinks(*running);
            }
            kernels_.fall(*running, *next);
        }
        batches_[0].size = 0;
    }

private:
    struct GoalProgress {
        Totals totals;
        bool met = false; ///< Some link or group has met the goal's number.
    };

    Lanes leftIn(const Planes& field) const { return goal_.clear ? blocksOf(*goal_.clear, field) : Lanes{}; }

    ChainResult resultOf(const Batch& running, int index, int links) const {
        ChainResult result{running.at(index), running.tagAt(index), links};
        bool reached = !goal_.kind || goal_.accepts(result.links);
        if (tracksLinks_) {
            const GoalProgress& progress = progress_[result.tag];
            result.totals = progress.totals;
            reached = progress.met;
            if (isCumulative(*goal_.kind)) {
                reached = goal_.accepts(std::popcount(progress.totals.colors) + progress.totals.count);
            }
        }
        result.won = reached && !any(leftIn(result.field));
        return result;
    }

    void recordLinks(const Batch& running);
    bool groupsMeetGoal(const Planes& field, Lanes counted) const;

    Goal goal_;
    const Kernels& kernels_;
    bool tracksLinks_ = goal_.kind && goal_.kind != GoalKind::Chain; ///< The goal depends on what each link clears.
    std::array<Batch, 2> batches_;
    std::array<GoalProgress, Batch::kCapacity> progress_;
};

} // namespace pw::nazo
