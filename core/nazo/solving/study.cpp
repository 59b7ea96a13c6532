#include "core/nazo/solving/study.h"

#include "core/common/parallel.h"
#include "core/nazo/solving/rating.h"
#include "core/nazo/solving/searches.h"

#include <algorithm>
#include <set>

namespace pw::nazo {
namespace detail {
namespace {

using namespace std::chrono_literals;

/// One puzzle's search, as branches in canonical order that share a table.
class Split {
public:
    Split(const Kernels& kernels, const Nazo& nazo, const State& state, const Control& control)
        : nazo_(nazo),
          table_(tableBitsFor(nazo.steps, state.step, control.threads())),
          searches_(nazo.goal, kernels),
          control_(control) {
        branches_ = with(control, [&](Search& search) { return divide(search, state); });
        // Starting threads takes longer than a search of four steps.
        if (std::ssize(nazo.steps) - state.step <= 4) {
            control_ = control.withThreads(1);
        }
    }

    template <typename Work>
    std::invoke_result_t<Work, Search&> with(const Control& control, Work work) {
        return searches_.lend([&](Search& search) {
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
                return with(own, [&](Search& search) { return work(search, branches_[index]); });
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
    Table table_;
    Searches searches_;
    Control control_;
    std::vector<Branch> branches_;
};

/// Follows a branch while only one way on keeps the win, and gives the ways that do at the first point with several.
std::vector<Branch> firstChoicesBelow(const Branch& branch, Search& search) {
    std::vector<Branch> winning{branch};
    while (winning.size() == 1 && winning.front().position) {
        winning = search.branchesOf(winning.front());
        std::erase_if(winning, [&](const Branch& next) { return search.count(next, 1) == 0; });
    }
    return winning;
}

/// Gathers solutions from all threads. What it ends with does not depend on the order in which they came.
class Tally {
public:
    explicit Tally(const std::function<void(const Study&)>& listener) : listener_(listener) {}

    /// Whether solutions that come after this one in canonical order are still wanted.
    bool add(const Line& line) {
        const std::scoped_lock lock(mutex_);
        count_ = saturatingSum(count_, 1);
        if (!line.empty()) {
            firstMoves_.insert(line.front());
        }
        narrowParting(line);
        lines_.insert(line);
        if (lines_.size() > kMostLines) {
            lines_.erase(std::prev(lines_.end()));
        }
        tellIfDue();
        return lines_.size() < kMostLines || line < *lines_.rbegin();
    }

    void addUnlisted(Count count) {
        const std::scoped_lock lock(mutex_);
        count_ = saturatingSum(count_, count);
        tellIfDue();
    }

    /// Whether every solution so far starts with these placements.
    bool allStartWith(const Line& opening) {
        const std::scoped_lock lock(mutex_);
        return shared_ && std::ranges::mismatch(opening, *shared_).in1 == opening.end();
    }

    /// Takes the start of solutions that are counted but not listed.
    void addOpening(const Line& opening) {
        const std::scoped_lock lock(mutex_);
        narrowParting(opening);
    }

    Study study(bool finished) const {
        const Status without = finished ? Status::Unsolvable : Status::Stopped;
        Study found{.status = count_ > 0 ? Status::Solved : without,
                    .solutions = count_,
                    .exact = finished && count_ < kMaxCount,
                    .lines = {lines_.begin(), lines_.end()},
                    .winningMoves = {firstMoves_.begin(), firstMoves_.end()},
                    .finished = finished};
        // A solution that is not found yet could part earlier, or go another way.
        if (finished && count_ > 1) {
            found.parting = Parting{*shared_, {choices_.begin(), choices_.end()}};
        }
        return found;
    }

private:
    void narrowParting(const Line& line) {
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

    void tellIfDue() {
        if (listener_ && count_ != told_ && (told_ == 0 || Control::Clock::now() - toldAt_ > 100ms)) {
            listener_(study(false));
            told_ = count_;
            toldAt_ = Control::Clock::now();
        }
    }

    const std::function<void(const Study&)>& listener_;
    std::mutex mutex_;
    Count count_ = 0;
    std::set<Line> lines_;
    std::set<Placement> firstMoves_;
    std::optional<Line> shared_;  ///< What every solution so far starts with,
    std::set<Placement> choices_; ///< and how they go on from there.
    Count told_ = 0;
    Control::Clock::time_point toldAt_;
};

} // namespace

Study studyWith(const Kernels& kernels, const Nazo& nazo, const Control& control,
                const std::function<void(const Study&)>& found) {
    Split split(kernels, nazo, startOf(nazo), control);
    Tally tally(found);
    bool finished = true;
    split.forEach(
        [&](Search& search, const Branch& branch) {
            Count listed = 0;
            const bool listedAll = search.list(branch, [&](const Line& line) {
                ++listed;
                return tally.add(line);
            });
            // Each branch lists its first solution, so the unlisted ones matter only if no other branch has any.
            if (!listedAll && tally.allStartWith(branch.line)) {
                for (const Branch& choice : firstChoicesBelow(branch, search)) {
                    tally.addOpening(choice.line);
                }
            }
            tally.addUnlisted(listedAll ? 0 : std::max(search.count(branch), listed) - listed);
            return !search.gaveUp();
        },
        [&](bool whole) { return finished = whole; });
    Study result = tally.study(finished);
    if (finished && result.status == Status::Solved) {
        result.difficulty = split.with(control, [&](Search& search) {
            return difficultyOf(nazo, result.lines.front(), result.solutions, search);
        });
    }
    return result;
}

} // namespace detail

Study study(const Nazo& nazo, const Control& control, const std::function<void(const Study&)>& found) {
    return detail::studyWith(detail::availableKernels().front(), nazo, control, found);
}

Solution solveFrom(const Nazo& nazo, const State& state, const Control& control) {
    Solution first{Status::Unsolvable};
    detail::Split(detail::availableKernels().front(), nazo, state, control)
        .forEach(
            [](detail::Search& search, const detail::Branch& branch) {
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
