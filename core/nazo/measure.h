// How a step that was played measures up to a goal.
#pragma once

#include "core/nazo/rules.h"

namespace pw::nazo {

/// A bit for each of kColors that vanishes.
std::uint8_t colorsOf(const Link& link);
/// The numbers that a goal with a kind holds against its own: one, or one for each link or group.
std::vector<int> measuresOf(const Goal& goal, const Outcome& outcome);
/// True for a goal without a kind.
bool reachesNumber(const Goal& goal, const Outcome& outcome);
/// The blocks that the goal wants cleared.
int blocksLeft(const Goal& goal, const Field& field);

} // namespace pw::nazo
