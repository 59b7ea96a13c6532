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
    std::string output; ///< Of a long one only the start, and the same for `errors` with its end.
    std::string errors;
    std::string expected; ///< Our own output.
    Control::Seconds time{};
    /// On each puzzle. Where the program did not end well, the first that it did not answer is wrong for `reason`.
    std::vector<CheckResult> verdicts;
    std::size_t culprit = 0; ///< The first puzzle that was not accepted.
    std::string layoutFault; ///< The first, even where it is forgiven.

    bool failed() const { return outcome != Outcome::Passed && outcome != Outcome::Stopped; }
};

struct Judge {
    Program program;
    Limits limits;
    bool strict = false; ///< The layout must be exact.

    Trial operator()(const Input& input, const Control& control) const;
};

} // namespace pw::contest
