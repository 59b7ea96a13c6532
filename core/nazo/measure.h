// What a played step achieved, in the terms of a goal.
#pragma once

#include "core/nazo/rules.h"

namespace pw::nazo {

/// A bit for each of kColors that vanishes.
std::uint8_t colorsOf(const Link& link);
/// The values to compare with the goal's number: one, or one for each link or group. The goal must have a kind.
std::vector<int> measuresOf(const Goal& goal, const Outcome& outcome);
/// True for a goal without a kind.
bool reachesNumber(const Goal& goal, const Outcome& outcome);
/// How many blocks of the goal's `clear` class remain.
int blocksLeft(const Goal& goal, const Field& field);

} // namespace pw::nazo
