// Shrinks a failing input within a time limit, and repeats it to see whether the failure is deterministic.
#pragma once

#include "core/contest/inputs.h"
#include "core/contest/trial.h"

namespace pw::contest {

struct FailingCase {
    Input input;
    Trial trial;
};

/// Called for each step of shrinking, on the calling thread.
using OnSmaller = std::function<void(const FailingCase&)>;

enum class Shrinking : std::uint8_t { Finished, Stopped, OutOfTime };

struct Failure {
    Case smallest;
    Trial trial;
    int number = 0;        ///< The original input's number, from 1.
    int originalLines = 0; ///< The original input's length.
    Shrinking shrinking = Shrinking::Finished;
    bool deterministic = true;   ///< False when the same input has also given another result.
    bool overflowsStack = false; ///< It timed out, but crashes with a stack of kSmallStack.
};

/// What is known from the inputs that passed.
struct PassingRuns {
    Control::Seconds shortLimit{}; ///< A time limit that nearly all of them would meet.
    std::optional<Input> passing;
};

/// Takes at most `plan.shrinkTime`, or one run longer if the time limit is more than half of that.
void minimize(Failure& failure, const Judge& judge, const TestPlan& plan, const PassingRuns& passed,
              const Control& control, const OnSmaller& onSmaller);

} // namespace pw::contest
