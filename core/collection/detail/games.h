// Finds a game among those that registry.cpp lists.
#pragma once

#include "core/common/detail/game.h"

#include <array>

namespace pw {

template <typename Implementation>
inline const Implementation kGame;
template <typename... Implementations>
inline constexpr std::array<const Game*, sizeof...(Implementations)> kGames{&kGame<Implementations>...};

std::span<const Game* const> games();
/// Throws Error, listing the kinds, for one that is unknown.
const Game& gameOf(std::string_view kind);
/// Throws Error, saying what it needs, for a draft.
const Game& gameOfFinished(const Puzzle& puzzle);
/// Throws Error, listing the choices, for rules that no game has.
const Game& gameWithRules(std::string_view rules);

std::optional<Option> findOption(const Game& game, std::string_view name);
/// The values of those options that the game has for a task, as it spells them. Throws Error for a value that it
/// cannot take, and for a required one that is not there.
OptionValues checkedValues(const Game& game, Task task, const OptionValues& given);
bool hasRules(const Game& game, std::string_view rules);

} // namespace pw
