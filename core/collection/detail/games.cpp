#include "core/collection/detail/games.h"

#include "core/cascade/detail/game.h"
#include "core/chess/detail/game.h"
#include "core/collection/collection.h"
#include "core/maze/detail/game.h"

namespace pw {
namespace {

template <typename Implementation>
const Implementation kGame;

constexpr std::array<const Game*, 3> kGames{
    &kGame<chess::ChessGame>,
    &kGame<maze::MazeGame>,
    &kGame<cascade::CascadeGame>,
};

} // namespace

std::span<const Game* const> games() {
    return kGames;
}

std::vector<std::string> kinds() {
    std::vector<std::string> names;
    for (const Game* game : games()) {
        names.emplace_back(game->kind());
    }
    return names;
}

const Game& gameOf(std::string_view kind) {
    const auto* found = std::ranges::find(kGames, kind, &Game::kind);
    if (found == kGames.end()) {
        throw Error("expected the kind " + listed(kinds()) + ", but found " + inQuotes(kind));
    }
    return **found;
}

const Game& gameWithRules(std::string_view rules) {
    std::vector<std::string> choices;
    for (const Game* game : games()) {
        for (const std::string& name : game->ruleNames()) {
            if (name == rules) {
                return *game;
            }
            choices.push_back(name);
        }
    }
    throw Error("there are no rules called " + inQuotes(rules) + "; the choices are " + listed(choices, "and"));
}

} // namespace pw
