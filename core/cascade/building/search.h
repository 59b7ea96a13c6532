// One attempt at a long chain. It goes a stretch at a time with the narrowest beam, and widens it only in trouble.
#pragma once

#include "core/cascade/building/attempt.h"
#include "core/cascade/running/stacks.h"
#include "core/common/control.h"

namespace pw::cascade::detail {

struct Found {
    Stacks stacks; ///< May have empty cells at the top, and lacks the rows of a lid.
    int length = 0;
    Work work = 0;
};

/// The longest chain that the attempt came to before it ended or was stopped.
Found search(const Field& field, const Attempt& attempt, Random& random, const Control& control);

} // namespace pw::cascade::detail
