// The fast search on one thread: counting and listing the solutions below a position.
#pragma once

#include "core/common/control.h"
#include "core/nazo/solving/mover.h"
#include "core/nazo/solving/table.h"

#include <functional>

namespace pw::nazo::detail {

/// Some placements, and the position that they lead to; without one, they win.
struct Branch {
    Line line;
    std::optional<Position> position;
};

/// How large a table is worth having for the steps from `first` on: up to 16 MiB a thread, and 128 MiB in all.
int tableBitsFor(const std::vector<Step>& steps, int first, int threads = 1);

/// It is large, so keep it off the stack.
class Search {
public:
    Search(const Goal& goal, const Kernels& kernels) : mover_(goal, kernels) {}

    /// Turns to a puzzle with the same goal. The table must hold no other puzzle's positions.
    void begin(const Nazo& nazo, Table& table, const Control& control, Count mostVisits = kMaxCount);
    /// The positions that have been expanded since `begin`.
    Count visits() const { return visits_; }
    /// Whether the Control, or the limit on visits, has cut any work short since `begin`.
    bool gaveUp() const { return gaveUp_; }

    /// The hopeful ways through the next step, in canonical order. The plain rules play this one, since a field
    /// need not start at rest.
    std::vector<Branch> branchesOf(const State& state);
    std::vector<Branch> branchesOf(const Branch& branch);
    int stepsLeft(const Branch& branch) const { return branch.position ? mover_.steps() - branch.position->step : 0; }

    /// Exact if below `enough`, unless the search gave up.
    Count count(const Branch& branch, Count enough = kMaxCount);
    /// Gives `take` the solutions in canonical order for as long as it returns true, and says whether that was all.
    bool list(const Branch& branch, const std::function<bool(const Line&)>& take);

private:
    Count count(const Position& position, Fingerprint key, Count enough);
    Count countLast(Children& children);

    Mover mover_;
    const Nazo* nazo_ = nullptr;
    Table* table_ = nullptr;
    Control control_;
    std::vector<Children> broods_; ///< For each step.
    Count visits_ = 0;
    Count mostVisits_ = 0;
    bool gaveUp_ = false;
};

} // namespace pw::nazo::detail
