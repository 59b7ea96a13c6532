// How hard a board is: a point for each capture to find, and one for each halving of the chance that random play wins.
#pragma once

#include "core/chess/solving/budget.h"
#include "core/chess/solving/rule_tables.h"

namespace pw::chess::engine {

/// Rounded to two decimals. The chance must be above zero.
double difficultyOf(int pieces, double chance);

/// A difficulty on the scale of the levels, which allows for the number of pieces: easy is below 1, medium from 1,
/// hard from 2 and expert from 3.
double levelScoreOf(const Board& board, double difficulty);

/// The distance from the middle of `level`, on that scale.
double distanceFromLevel(const Board& board, double difficulty, Difficulty level);

/// The difficulty of a board whose only solution is `line`. The work is charged to `effort`, but not limited by it.
double difficultyOfUnique(const RuleTables& tables, const Moves& line, Budget& effort, const Control& control);

/// `sampledChance`, or the chance that random play follows the winning `line` if that is higher.
double estimatedChance(const RuleTables& tables, const Moves& line, const Control& control);

/// Estimates the chance that random play wins, for boards too large to count. Zero if no trial won.
double sampledChance(const RuleTables& tables, const Control& control);

} // namespace pw::chess::engine
