// The list of games. A new game is registered in games.cpp and nowhere else in the library.
#pragma once

#include "core/common/detail/game.h"

namespace pw {

std::span<const Game* const> games();
/// Throws Error, listing the kinds, for one that is unknown.
const Game& gameOf(std::string_view kind);
/// Throws Error, listing the choices, for rules that no game has.
const Game& gameWithRules(std::string_view rules);

} // namespace pw
