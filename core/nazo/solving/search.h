// The depth-first search on one thread: counts and lists the solutions from a position.
#pragma once

#include "core/common/control.h"
#include "core/nazo/solving/move_generator.h"
#include "core/nazo/solving/transposition_table.h"

#include <functional>
#include <mutex>

namespace pw::nazo {

/// Some placements, and the position that they lead to. No position means that they win.
struct Branch {
    Line line;
    std::optional<Position> position;
};

/// How large a table is worth having for the steps from `first` on: up to 16 MiB a thread, and 128 MiB in all.
int tableBitsFor(const std::vector<Step>& steps, int first, int threads = 1);

/// It is large, so keep it off the stack.
class Search {
public:
    Search(const Goal& goal, const Kernels& kernels) : generator_(goal, kernels) {}

    /// Starts on a puzzle with the same goal. The table must hold no other puzzle's positions.
    void begin(const Nazo& nazo, TranspositionTable& table, const Control& control, Count maxVisits = kMaxCount);
    /// The positions that have been expanded since `begin`.
    Count visits() const { return visits_; }
    /// Whether the Control, or the limit on visits, has cut any work short since `begin`.
    bool gaveUp() const { return gaveUp_; }

    /// The moves of the next step that are not pruned, in canonical order. This overload uses rules.h, because the
    /// field may not be at rest.
    std::vector<Branch> branchesOf(const State& state);
    std::vector<Branch> branchesOf(const Branch& branch);
    int stepsLeft(const Branch& branch) const {
        return branch.position ? generator_.steps() - branch.position->step : 0;
    }

    /// Exact if below `enough`, unless the search gave up.
    Count count(const Branch& branch, Count enough = kMaxCount);
    /// Calls `take` with each solution in canonical order until it returns false. Returns whether all were listed.
    bool list(const Branch& branch, const std::function<bool(const Line&)>& take);

private:
    Count count(const Position& position, Fingerprint key, Count enough);

    MoveGenerator generator_;
    const Nazo* nazo_ = nullptr;
    TranspositionTable* table_ = nullptr;
    Control control_;
    std::vector<Children> childrenByStep_;
    Count visits_ = 0;
    Count maxVisits_ = 0;
    bool gaveUp_ = false;
};

/// Reuses Search objects across threads, so that their cached bounds serve many tasks.
class SearchPool {
public:
    explicit SearchPool(const Goal& goal, const Kernels& kernels = availableKernels().front())
        : goal_(goal), kernels_(kernels) {}

    /// Calls `work` with a Search that no other thread has.
    template <typename Work>
    auto withSearch(Work work) {
        std::unique_ptr<Search> search = take();
        auto result = work(*search);
        const std::scoped_lock lock(mutex_);
        idle_.push_back(std::move(search));
        return result;
    }

private:
    std::unique_ptr<Search> take() {
        const std::scoped_lock lock(mutex_);
        if (idle_.empty()) {
            return std::make_unique<Search>(goal_, kernels_);
        }
        std::unique_ptr<Search> search = std::move(idle_.back());
        idle_.pop_back();
        return search;
    }

    Goal goal_;
    const Kernels& kernels_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Search>> idle_;
};

} // namespace pw::nazo
