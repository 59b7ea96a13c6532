// Tells which problem a program solves, by running it on each problem's sample.
#pragma once

#include "core/contest/trial.h"

namespace pw::contest {

Input sampleOf(std::string_view kind);

/// The kind whose sample the program answers legally, if any. `likely`, unless empty, is tried first.
std::optional<std::string> findProblem(const Judge& judge, std::string_view likely, const Control& control);

} // namespace pw::contest
