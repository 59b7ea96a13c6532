// Finds a game among those that registry.cpp lists.
#pragma once

#include "core/game/game.h"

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
/// The values as the games spell them, without flags that are false. Throws Error for an option or a value that no
/// game has. Every value that comes into the library goes through this.
OptionValues validated(const OptionValues& given);
/// The same, narrowed to what one game takes for a task. Also throws if a required value is not there.
OptionValues validated(const OptionValues& given, const Game& game, Task task);
bool hasRules(const Game& game, std::string_view rules);

} // namespace pw
