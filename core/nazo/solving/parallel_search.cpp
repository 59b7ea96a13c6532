// The whole search, split into branches for any number of threads.
#include "core/common/parallel.h"
#include "core/nazo/solver.h"
#include "core/nazo/solving/rating.h"

#include <algorithm>
#include <set>

namespace pw::nazo {
namespace {

using namespace std::chrono_literals;

/// One puzzle's search, as branches in canonical order that share a table.
class ParallelSearch {
public:
    ParallelSearch(const Kernels& kernels, const Nazo& nazo, const State& state, const Control& control)
        : nazo_(nazo),
          table_(tableBitsFor(nazo.steps, state.step, control.threads())),
          pool_(nazo.goal, kernels),
          control_(control) {
        branches_ = withSearch(control, [&](Search& search) { return divide(search, state); });
        // Starting threads takes longer than a search of four steps.
        if (std::ssize(nazo.steps) - state.step <= 4) {
            control_ = control.withThreads(1);
        }
    }

    template <typename Work>
    std::invoke_result_t<Work, Search&> withSearch(const Control& control, Work work) {
        return pool_.withSearch([&](Search& search) {
            search.begin(nazo_, table_, control);
            return work(search);
        });
    }

    /// Calls `work(search, branch)` on any thread, and `receive(result)` in order on this one while it returns true.
    template <typename Work, typename Receive>
    void forEach(Work work, Receive receive) {
        forEachInOrder(
            branches_.size(), control_,
            [&](std::size_t index, const Control& own) {
                return withSearch(own, [&](Search& search) { return work(search, branches_[index]); });
            },
            [&](std::size_t /*index*/, const auto& result) { return receive(result); });
    }

private:
    /// Enough branches to keep many threads busy, each with a first placement if it has any.
    static std::vector<Branch> divide(Search& search, const State& state) {
        constexpr std::size_t kEnough = 200;
        const auto divisible = [&](const Branch& branch) {
            return branch.position && (branch.line.empty() || search.stepsLeft(branch) > 3);
        };
        std::vector<Branch> branches = search.branchesOf(state);
        while (branches.size() < kEnough && std::ranges::any_of(branches, divisible)) {
            std::vector<Branch> finer;
            for (const Branch& branch : branches) {
                std::ranges::move(divisible(branch) ? search.branchesOf(branch) : std::vector{branch},
                                  std::back_inserter(finer));
            }
            branches = std::move(finer);
        }
        return branches;
    }

    const Nazo& nazo_;
    TranspositionTable table_;
    SearchPool pool_;
    Control control_;
    std::vector<Branch> branches_;
};

/// Follows a branch while it has one winning move, and returns the winning moves at the first point that has several.
std::vector<Branch> firstChoicesBelow(const Branch& branch, Search& search) {
    std::vector<Branch> winning{branch};
    while (winning.size() == 1 && winning.front().position) {
        winning = search.branchesOf(winning.front());
        std::erase_if(winning, [&](const Branch& next) { return search.count(next, 1) == 0; });
    }
    return winning;
}

/// Collects solutions from all threads. The result does not depend on the order in which they arrive.
class SolutionCollector {
public:
    explicit SolutionCollector(const std::function<void(const SolutionSet&)>& listener) : listener_(listener) {}

    /// Whether solutions that come after this one in canonical order are still wanted.
    bool add(const Line& line) {
        const std::scoped_lock lock(mutex_);
        count_ = saturatingSum(count_, 1);
        if (!line.empty()) {
            firstMoves_.insert(line.front());
        }
        updateParting(line);
        lines_.insert(line);
        if (lines_.size() > kMaxLines) {
            lines_.erase(std::prev(lines_.end()));
        }
        notifyIfDue();
        return lines_.size() < kMaxLines || line < *lines_.rbegin();
    }

    void addUnlisted(Count count) {
        const std::scoped_lock lock(mutex_);
        count_ = saturatingSum(count_, count);
        notifyIfDue();
    }

    /// Whether every solution so far starts with these placements.
    bool allStartWith(const Line& prefix) {
        const std::scoped_lock lock(mutex_);
        return shared_ && std::ranges::mismatch(prefix, *shared_).in1 == prefix.end();
    }

    /// Takes a prefix of solutions that are counted but not listed.
    void addPrefix(const Line& prefix) {
        const std::scoped_lock lock(mutex_);
        updateParting(prefix);
    }

    SolutionSet snapshot(bool finished) const {
        const Status without = finished ? Status::Unsolvable : Status::Stopped;
        SolutionSet found{.status = count_ > 0 ? Status::Solved : without,
                          .solutions = count_,
                          .exact = finished && count_ < kMaxCount,
                          .lines = {lines_.begin(), lines_.end()},
                          .winningMoves = {firstMoves_.begin(), firstMoves_.end()},
                          .finished = finished};
        // Until the search ends, another solution could move the parting or add a choice to it.
        if (finished && count_ > 1) {
            found.parting = Parting{*shared_, {choices_.begin(), choices_.end()}};
        }
        return found;
    }

private:
    void updateParting(const Line& line) {
        if (!shared_) {
            shared_ = line;
        }
        const auto [own, common] = std::ranges::mismatch(line, *shared_);
        if (own == line.end()) {
            return;
        }
        if (common != shared_->end()) {
            choices_ = {*common};
            shared_->erase(common, shared_->end());
        }
        choices_.insert(*own);
    }

    /// The second solution settles whether it is unique, so that is never held back.
    void notifyIfDue() {
        if (listener_ && count_ != notifiedCount_ &&
            (notifiedCount_ < 2 || Control::Clock::now() - notifiedAt_ > 100ms)) {
            listener_(snapshot(false));
            notifiedCount_ = count_;
            notifiedAt_ = Control::Clock::now();
        }
    }

    const std::function<void(const SolutionSet&)>& listener_;
    std::mutex mutex_;
    Count count_ = 0;
    std::set<Line> lines_;
    std::set<Placement> firstMoves_;
    std::optional<Line> shared_;  ///< The common prefix of all solutions so far.
    std::set<Placement> choices_; ///< The placements that follow it.
    Count notifiedCount_ = 0;
    Control::Clock::time_point notifiedAt_;
};

} // namespace

SolutionSet findAllSolutions(const Nazo& nazo, const Control& control,
                             const std::function<void(const SolutionSet&)>& found, const Kernels* kernels) {
    ParallelSearch parallel(kernels != nullptr ? *kernels : availableKernels().front(), nazo, startOf(nazo), control);
    SolutionCollector collector(found);
    bool finished = true;
    parallel.forEach(
        [&](Search& search, const Branch& branch) {
            Count listed = 0;
            const bool listedAll = search.list(branch, [&](const Line& line) {
                ++listed;
                return collector.add(line);
            });
            // Each branch lists its first solution, so the unlisted ones matter only if no other branch has any.
            if (!listedAll && collector.allStartWith(branch.line)) {
                for (const Branch& choice : firstChoicesBelow(branch, search)) {
                    collector.addPrefix(choice.line);
                }
            }
            collector.addUnlisted(listedAll ? 0 : std::max(search.count(branch), listed) - listed);
            return !search.gaveUp();
        },
        [&](bool whole) { return finished = whole; });
    SolutionSet result = collector.snapshot(finished);
    if (finished && result.status == Status::Solved) {
        result.difficulty = parallel.withSearch(control, [&](Search& search) {
            return difficultyOf(nazo, result.lines.front(), result.solutions, search);
        });
    }
    return result;
}

Solution solveFrom(const Nazo& nazo, const State& state, const Control& control) {
    Solution first{Status::Unsolvable};
    ParallelSearch(availableKernels().front(), nazo, state, control)
        .forEach(
            [](Search& search, const Branch& branch) {
                Solution own{Status::Unsolvable};
                search.list(branch, [&](const Line& line) {
                    own = {Status::Solved, line};
                    return false;
                });
                return search.gaveUp() ? Solution() : own;
            },
            [&](const Solution& own) {
                first = own;
                return own.status == Status::Unsolvable;
            });
    return first;
}

Solution solve(const Nazo& nazo, const Control& control) {
    return solveFrom(nazo, startOf(nazo), control);
}

} // namespace pw::nazo
