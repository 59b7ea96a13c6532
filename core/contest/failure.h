// What is done with a failing input once it is found: it is shrunk within a time, and run again.
#pragma once

#include "core/contest/inputs.h"
#include "core/contest/shrinker.h"

namespace pw::contest {

enum class Shrinking : std::uint8_t { Finished, Stopped, OutOfTime };

struct Failure {
    Case smallest;
    Trial trial;
    int number = 0;       ///< Of the input as it was found, from 1.
    int linesAtFirst = 0; ///< Of the same.
    Shrinking shrinking = Shrinking::Finished;
    bool steady = true;          ///< False when the same input has also given another result.
    bool overflowsStack = false; ///< It timed out, but crashes with a stack of kSmallStack.
};

/// What the inputs that passed say about the program.
struct Habits {
    Control::Seconds shortLimit{}; ///< A time limit that nearly all of them would keep.
    std::optional<Input> passing;
};

/// Takes at most the syllabus's `shrinkTime` or, with a time limit of more than half of that, one run longer.
/// `onSmaller` hears of each step on the calling thread.
void minimize(Failure& failure, const Judge& judge, const TestPlan& plan, const Habits& habits, const Control& control,
              const std::function<void(const FailingCase&)>& onSmaller);

} // namespace pw::contest
