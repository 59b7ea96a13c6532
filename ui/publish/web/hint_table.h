// The hints that a playable page carries for a puzzle: all along a solution, and then for the positions nearest to it.
#pragma once

#include "core/collection/play_state.h"

#include <QJsonObject>

namespace pw::ui {

/// By each position's key, as web/types.d.ts gives them. `advice` is a solution from the start.
/// If it is stopped, it has fewer positions and fewer reasons.
QJsonObject hintTableOf(const PlayState& start, const AdviceOf<AnyMove>& advice, int morePositions,
                        const Control& control);

} // namespace pw::ui
