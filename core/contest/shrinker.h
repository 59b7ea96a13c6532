// Makes a failing input as small as it will go, while it stays valid and fails in the same way.
#pragma once

#include "core/contest/trial.h"

namespace pw::contest {

struct FailingCase {
    Input input;
    Trial trial;
};

/// Ends where none of the game's changes keeps the outcome or, when stopped, with the smallest so far.
/// `onSmaller` hears of each step on the calling thread.
FailingCase shrink(FailingCase failingCase, const Judge& judge, Size largest, const Control& control,
                   const std::function<void(const FailingCase&)>& onSmaller = {});

} // namespace pw::contest
