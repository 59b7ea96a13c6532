// Runs a program on one input, and judges what it does.
#pragma once

#include "core/contest/running/program.h"
#include "core/game/contest.h"

namespace pw::contest {

/// Stopped: the user ended the trial, and nothing is known.
enum class Outcome : std::uint8_t { Passed, Wrong, Suboptimal, Layout, Crashed, TimedOut, Flooded, Stopped };

struct Trial {
    Outcome outcome = Outcome::Stopped;
    std::string reason;
    std::string output; ///< Only the start of a long output; `errors` keeps its start and its end.
    std::string errors;
    std::string expected; ///< The expected output.
    Control::Seconds time{};
    /// One for each puzzle. If the run failed, the first unanswered puzzle is marked wrong, with `reason`.
    std::vector<CheckResult> checkResults;
    std::size_t culprit = 0; ///< The first puzzle that was not accepted.
    std::string layoutFault; ///< The first layout difference, even if the judge is not strict.

    bool failed() const { return outcome != Outcome::Passed && outcome != Outcome::Stopped; }
};

struct Judge {
    Program program;
    Limits limits;
    bool strict = false; ///< The layout must be exact.

    Trial operator()(const Input& input, const Control& control) const;
};

Input sampleOf(std::string_view kind);

/// The kind whose sample the program answers legally, if any. `likely`, unless empty, is tried first.
std::optional<std::string> findProblem(const Judge& judge, std::string_view likely, const Control& control);

} // namespace pw::contest
