#include "core/contest/failure.h"

#include <algorithm>

namespace pw::contest {
namespace {

using Seconds = Control::Seconds;

/// A hang costs a whole time limit at each step, and endless recursion a whole stack. So those are first shrunk under
/// a smaller limit, and the result is confirmed under the real one.
class Minimizer {
public:
    Minimizer(Failure& failure, const Judge& judge, const TestPlan& plan, const Habits& habits, const Control& control,
              const std::function<void(const FailingCase&)>& onSmaller)
        : failure_(failure),
          best_{failure.smallest.input, failure.trial},
          judge_(judge),
          plan_(plan),
          habits_(habits),
          control_(control),
          shrinking_(control.within(0.9 * plan.shrinkTime)),
          repeating_(control.within(plan.shrinkTime)),
          // Leaves time to confirm a few results.
          quick_(control.within(std::max(0.9 * plan.shrinkTime - 4 * judge.limits.time, 0.5 * plan.shrinkTime))),
          onSmaller_(onSmaller) {}

    void run() {
        if (!shrinkUnderSmallerLimit()) {
            best_ = shrink(best_, judge_, largestIn(plan_), shrinking_, onSmaller_);
            failure_.shrinking = control_.stopped()     ? Shrinking::Stopped
                                 : shrinking_.stopped() ? Shrinking::OutOfTime
                                                        : Shrinking::Finished;
        }
        failure_.steady = best_.trial.outcome == Outcome::TimedOut || isSteady();
        failure_.smallest.text = contestOf(plan_.kind).textOf(best_.input);
        failure_.smallest.input = std::move(best_.input);
        failure_.trial = std::move(best_.trial);
    }

private:
    /// Whether that leaves nothing to do.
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
        quick.limits.time = habits_.shortLimit;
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
                               (!habits_.passing || smallStack(*habits_.passing, quick_).outcome == Outcome::Passed);
        return overflows ? std::optional(std::move(trial)) : std::nullopt;
    }

    /// Shrinks while `quick` gives the outcome of `first`, then keeps the last step that fails under the real limits.
    /// Returns whether that is the very last, and none smaller was left untried.
    bool shrinkAndConfirm(const Judge& quick, const Trial& first) {
        std::vector<Input> steps;
        shrink({best_.input, first}, quick, largestIn(plan_), quick_, [&](const FailingCase& smaller) {
            steps.push_back(smaller.input);
            onSmaller_(smaller);
        });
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

    bool isSteady() const {
        constexpr int kRepeats = 4;
        for (int repeat = 0; repeat < kRepeats; ++repeat) {
            const Trial again = judge_(best_.input, repeating_);
            // A run that was near the time limit may pass it the next time, and be no different for that.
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
    const Habits& habits_;
    Control control_;
    Control shrinking_;
    Control repeating_;
    Control quick_;
    const std::function<void(const FailingCase&)>& onSmaller_;
};

} // namespace

void minimize(Failure& failure, const Judge& judge, const TestPlan& plan, const Habits& habits, const Control& control,
              const std::function<void(const FailingCase&)>& onSmaller) {
    Minimizer(failure, judge, plan, habits, control, onSmaller).run();
}

} // namespace pw::contest
