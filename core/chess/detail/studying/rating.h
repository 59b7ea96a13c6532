// How hard a board is: a point for each capture to find, and one for each halving of the chance that random play wins.
#pragma once

#include "core/chess/detail/solving/rule_tables.h"
#include "core/common/control.h"

namespace pw::chess::engine {

/// Rounded to two decimals. The chance must be above zero.
double difficultyOf(int pieces, double chance);

/// A difficulty on the scale of the levels, which allows for the number of pieces: easy is below 1, medium from 1,
/// hard from 2 and expert from 3.
double gradeOf(const Board& board, double difficulty);

/// Estimates the chance that random play wins, for boards too large to count. Zero if no trial won.
double sampledChance(const RuleTables& tables, const Control& control);

} // namespace pw::chess::engine
