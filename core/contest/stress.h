// Tests a program on many inputs, and shrinks the first that fails. A timeout is reported only if nothing else fails.
#pragma once

#include "core/contest/shrinker.h"

namespace pw::contest {

struct Report {
    std::string kind;
    Outcome outcome = Outcome::Passed;
    int cases = 0; ///< The inputs that were tried, with any that failed.
    std::optional<Failure> failure;
    std::vector<Trial> earlier; ///< The results on the earlier failures, as far as they were tried.

    int slow = 0;            ///< The inputs that reached the time limit.
    int cutShort = 0;        ///< The inputs that exceeded the short limit, and were never run under the real one.
    bool allTried = true;    ///< False when slow inputs, or a stop, ended the search before the last one.
    std::string warnings;    ///< The compiler's.
    std::string buildRemark; ///< The program's `remark`.

    // Of the inputs that passed:
    Case slowest;
    int slowestNumber = 0;
    Control::Seconds slowestTime{};
    std::string layoutFault; ///< The first layout difference, which only a strict test fails.
};

struct Progress {
    int cases = 0;
    int slow = 0;             ///< How many of those were not answered in time.
    std::optional<int> lines; ///< Of the failing input, once it is being shrunk.
};

/// Tries `earlier` before the plan's inputs. Unless time runs out, the result does not depend on the number of threads.
/// `onProgress` is called on this thread. Throws Error if the program cannot be started.
Report stress(const Judge& judge, const TestPlan& plan, const Control& control, std::vector<Case> earlier = {},
              const std::function<void(const Progress&)>& onProgress = {});

} // namespace pw::contest
