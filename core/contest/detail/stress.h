// Tests a program on many inputs, and shrinks the first that it fails.
#pragma once

#include "core/contest/detail/inputs.h"
#include "core/contest/detail/shrinker.h"

namespace pw::contest {

struct Failure {
    Case smallest;
    Trial trial;
    int linesAtFirst = 0; ///< Of the input as it was found.
    bool shrunk = true;   ///< False when the shrinking was stopped.
    bool steady = true;   ///< False when the same input has also given another result.
};

struct Report {
    std::string kind;
    Outcome outcome = Outcome::Passed;
    int cases = 0; ///< The inputs that were tried, with the one that failed.
    std::optional<Failure> failure;

    // Of the inputs that passed:
    Case slowest;
    int slowestNumber = 0;
    Control::Seconds slowestTime{};
    std::string layoutFault; ///< The first that was forgiven.
};

struct Progress {
    int cases = 0;
    std::optional<int> lines; ///< Of the failing input, once it is being shrunk.
};

/// Tries `earlier` before the syllabus. The result does not depend on the number of threads.
/// `onProgress` is called on this thread. Throws Error if the program cannot be started.
Report stress(const Judge& judge, const Syllabus& syllabus, const Control& control, std::vector<Case> earlier = {},
              const std::function<void(const Progress&)>& onProgress = {});

} // namespace pw::contest
