#include "core/contest/shrinker.h"

#include "core/common/parallel.h"

#include <algorithm>
#include <mutex>

namespace pw::contest {
namespace {

using Seconds = Control::Seconds;

/// Shrinks an input until none of the game's candidates keeps its outcome, or until stopped.
class Shrinker {
public:
    Shrinker(FailingCase failingCase, const Judge& judge, const TestPlan& plan, const Control& control,
             const OnSmaller& onSmaller)
        : best_(std::move(failingCase)),
          contest_(contestOf(best_.input.puzzles.front().kind)),
          judge_(judge),
          largest_(largestIn(plan)),
          control_(control.quiet()),
          onSmaller_(onSmaller) {}

    FailingCase run() {
        for (int before = -1; before != steps_ && !control_.stopped();) {
            before = steps_;
            shrinkWith([this] { return simplerOrders(); });
            shrinkWith([this] { return fewerPuzzles(); });
            for (std::size_t index = 0; index < best_.input.puzzles.size(); ++index) {
                shrinkWith([this, index] { return withChanged(index, &Contest::smaller); });
            }
            shrinkWith([this] { return allSmaller(); });
            for (std::size_t index = 0; index < best_.input.puzzles.size() && before == steps_; ++index) {
                shrinkWith([this, index] { return withChanged(index, &Contest::rearranged); });
            }
        }
        return std::move(best_);
    }

private:
    std::vector<Input> simplerOrders() const {
        std::vector<Input> inputs{{best_.input.puzzles, 0}, {best_.input.puzzles, 1}};
        inputs.resize(std::min<std::uint64_t>(best_.input.order, inputs.size()));
        return inputs;
    }

    std::vector<Input> fewerPuzzles() const {
        std::vector<Input> inputs;
        for (const auto& [first, end] : bisectionRanges(static_cast<int>(best_.input.puzzles.size()))) {
            std::vector<Puzzle>& puzzles = inputs.emplace_back(best_.input).puzzles;
            puzzles.erase(puzzles.begin() + first, puzzles.begin() + end);
        }
        return inputs;
    }

    std::vector<Input> withChanged(std::size_t index,
                                   std::vector<Puzzle> (Contest::*changes)(const Puzzle&) const) const {
        const std::vector<Puzzle>& puzzles = best_.input.puzzles;
        const ShrinkSize weight = contest_.shrinkSizeOf(puzzles[index]);
        std::vector<Input> inputs;
        for (Puzzle& puzzle : (contest_.*changes)(puzzles[index])) {
            // Two puzzles of one name would make the report hard to follow.
            const bool nameTaken =
                puzzle.name != puzzles[index].name && std::ranges::count(puzzles, puzzle.name, &Puzzle::name) > 0;
            if (!nameTaken && isValid(puzzle) && contest_.shrinkSizeOf(puzzle) < weight) {
                inputs.emplace_back(best_.input).puzzles[index] = std::move(puzzle);
            }
        }
        return inputs;
    }

    std::vector<Input> allSmaller() const {
        const auto shrinkSizeOf = [this](const Puzzle& one) { return contest_.shrinkSizeOf(one); };
        std::vector<Input> inputs;
        for (std::vector<Puzzle>& puzzles : contest_.shrinkCandidatesForAll(best_.input.puzzles)) {
            if (std::ranges::all_of(puzzles, [this](const Puzzle& one) { return isValid(one); }) &&
                std::ranges::lexicographical_compare(puzzles, best_.input.puzzles, {}, shrinkSizeOf, shrinkSizeOf)) {
                inputs.push_back({std::move(puzzles), best_.input.order});
            }
        }
        return inputs;
    }

    bool isValid(const Puzzle& puzzle) const { return !contest_.whyInvalid(puzzle, largest_); }

    /// Repeatedly takes the first candidate that fails in the same way. After each step it resumes at the same index,
    /// since the candidates before it would mostly be rejected again.
    void shrinkWith(const std::function<std::vector<Input>()>& candidates) {
        std::size_t start = 0;
        for (int before = -1; before != steps_ && !control_.stopped();) {
            before = steps_;
            const std::vector<Input> inputs = candidates();
            const std::size_t offset = start < inputs.size() ? start : 0;
            const auto place = [&](std::size_t turn) { return (offset + turn) % inputs.size(); };
            std::optional<FailingCase> found; // The workers are still reading `best_`.
            forEachInOrder(
                inputs.size(), control_,
                [&](std::size_t turn, const Control& part) { return attempt(inputs[place(turn)], part); },
                [&](std::size_t turn, std::optional<Trial> trial) {
                    if (trial) {
                        start = place(turn);
                        found = {inputs[start], std::move(*trial)};
                    }
                    return !found && !control_.stopped();
                });
            if (found) {
                best_ = std::move(*found);
                ++steps_;
                onSmaller_(best_);
            }
        }
    }

    /// The trial, if it has the same outcome as the best so far.
    std::optional<Trial> attempt(const Input& input, const Control& control) {
        std::string text = contest_.textOf(input);
        if (const std::scoped_lock lock(mutex_); rejected_.contains(text) || control.stopped()) {
            return std::nullopt;
        }
        Trial trial = judge_(input, control);
        if (trial.outcome == best_.trial.outcome) {
            return trial;
        }
        if (trial.outcome != Outcome::Stopped) {
            const std::scoped_lock lock(mutex_);
            rejected_.insert(std::move(text));
        }
        return std::nullopt;
    }

    FailingCase best_;
    int steps_ = 0;
    const Contest& contest_;
    const Judge& judge_;
    Size largest_;
    Control control_;
    const OnSmaller& onSmaller_;
    std::mutex mutex_;
    std::set<std::string> rejected_;
};

/// A hang costs a whole time limit at each step, and endless recursion a whole stack. So those are first shrunk under
/// a smaller limit, and the result is confirmed under the real one.
class Minimizer {
public:
    Minimizer(Failure& failure, const Judge& judge, const TestPlan& plan, const PassingRuns& passed,
              const Control& control, const OnSmaller& onSmaller)
        : failure_(failure),
          best_{failure.smallest.input, failure.trial},
          judge_(judge),
          plan_(plan),
          passed_(passed),
          control_(control),
          shrinking_(control.within(0.9 * plan.shrinkTime)),
          repeating_(control.within(plan.shrinkTime)),
          // Leaves time to confirm a few results.
          quick_(control.within(std::max(0.9 * plan.shrinkTime - 4 * judge.limits.time, 0.5 * plan.shrinkTime))),
          onSmaller_(onSmaller) {}

    void run() {
        if (!shrinkUnderSmallerLimit()) {
            best_ = Shrinker(best_, judge_, plan_, shrinking_, onSmaller_).run();
            failure_.shrinking = control_.stopped()     ? Shrinking::Stopped
                                 : shrinking_.stopped() ? Shrinking::OutOfTime
                                                        : Shrinking::Finished;
        }
        failure_.deterministic = best_.trial.outcome == Outcome::TimedOut || isDeterministic();
        failure_.smallest.text = contestOf(plan_.kind).textOf(best_.input);
        failure_.smallest.input = std::move(best_.input);
        failure_.trial = std::move(best_.trial);
    }

private:
    /// Returns whether shrinking is finished.
    bool shrinkUnderSmallerLimit() {
        const bool timedOut = best_.trial.outcome == Outcome::TimedOut;
        Judge quick = judge_;
        quick.limits.stack = kSmallStack;
        if (const std::optional<Trial> overflow = overflowUnder(quick)) {
            failure_.overflowsStack = timedOut;
            const bool finished = shrinkAndConfirm(quick, *overflow);
            // Whether a smaller input crashes says nothing of whether it would time out.
            if (!timedOut) {
                return finished;
            }
        }
        quick = judge_;
        quick.limits.time = passed_.shortLimit;
        return timedOut && 2 * quick.limits.time < judge_.limits.time && shrinkAndConfirm(quick, best_.trial);
    }

    /// The trial, if a small stack makes the program crash much sooner on this input, but not on every input.
    std::optional<Trial> overflowUnder(const Judge& smallStack) const {
        constexpr Seconds kQuickEnough{0.05};
        const Trial& found = best_.trial;
        if ((found.outcome != Outcome::TimedOut && found.outcome != Outcome::Crashed) || found.time < kQuickEnough) {
            return std::nullopt;
        }
        Trial trial = smallStack(best_.input, quick_.within(std::max(found.time / 2, Seconds(1))));
        const bool overflows = trial.outcome == Outcome::Crashed && trial.time < found.time / 2 &&
                               (!passed_.passing || smallStack(*passed_.passing, quick_).outcome == Outcome::Passed);
        return overflows ? std::optional(std::move(trial)) : std::nullopt;
    }

    /// Shrinks while `quick` gives the outcome of `first`, then keeps the last step that fails under the real limits.
    /// Returns whether that was the final step and the shrinking was not stopped.
    bool shrinkAndConfirm(const Judge& quick, const Trial& first) {
        std::vector<Input> steps;
        const OnSmaller record = [&](const FailingCase& smaller) {
            steps.push_back(smaller.input);
            onSmaller_(smaller);
        };
        Shrinker({best_.input, first}, quick, plan_, quick_, record).run();
        const bool finished = !quick_.stopped();
        // The last step is the likeliest. If the program is merely slow that one passes, and the rest are bisected.
        std::size_t confirmed = 0;
        for (std::size_t most = steps.size(), next = most; confirmed < most; next = (confirmed + most + 1) / 2) {
            Trial trial = judge_(steps[next - 1], next == steps.size() ? control_ : shrinking_);
            if (trial.outcome == best_.trial.outcome) {
                best_ = {steps[next - 1], std::move(trial)};
                confirmed = next;
            } else if (trial.outcome == Outcome::Stopped) {
                break;
            } else {
                most = next - 1;
            }
        }
        onSmaller_(best_);
        return finished && confirmed == steps.size();
    }

    bool isDeterministic() const {
        constexpr int kRepeats = 4;
        for (int repeat = 0; repeat < kRepeats; ++repeat) {
            const Trial again = judge_(best_.input, repeating_);
            // A run near the time limit may exceed it the next time, which does not make the program nondeterministic.
            const bool nearLimit = 4 * best_.trial.time > judge_.limits.time;
            if (again.outcome == Outcome::Stopped || (again.outcome == Outcome::TimedOut && nearLimit)) {
                break;
            }
            if (again.outcome != best_.trial.outcome || again.output != best_.trial.output) {
                return false;
            }
        }
        return true;
    }

    Failure& failure_;
    FailingCase best_;
    const Judge& judge_;
    const TestPlan& plan_;
    const PassingRuns& passed_;
    Control control_;
    Control shrinking_;
    Control repeating_;
    Control quick_;
    const OnSmaller& onSmaller_;
};

} // namespace

void minimize(Failure& failure, const Judge& judge, const TestPlan& plan, const PassingRuns& passed,
              const Control& control, const OnSmaller& onSmaller) {
    Minimizer(failure, judge, plan, passed, control, onSmaller).run();
}

} // namespace pw::contest
