// The words that the player's screens share.
#pragma once

#include "ui/session/progress/progress.h"

namespace pw::ui {

/// "0:42 · no hints"
QString effortText(const Effort& effort);
/// "3 of 20 solved"
QString solvedText(SolvedCount tally);

} // namespace pw::ui
