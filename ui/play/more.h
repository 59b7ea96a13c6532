// Makes a new pack for a player who has finished one.
#pragma once

#include "core/common/control.h"
#include "core/game/puzzle.h"

#include <QString>

namespace pw::ui {

/// Generates puzzles with the rule and level of `model`, and writes them to a new file in `folder`, whose name it
/// returns. Slow. A stop keeps those that are ready. Throws Error, with the reason, if there can be none.
QString makePackLike(const Puzzle& model, const QString& folder, const Control& control);

} // namespace pw::ui
