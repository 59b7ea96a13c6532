// The list of games: a new one is registered here, and nowhere else in the library. A program that defines `games`
// itself is linked with its own list instead.
#include "core/cascade/adapter/game.h"
#include "core/chess/adapter/game.h"
#include "core/collection/games.h"
#include "core/maze/adapter/game.h"
#include "core/nazo/adapter/game.h"

namespace pw {

std::span<const Game* const> games() {
    return kGames<chess::ChessGame, maze::MazeGame, cascade::CascadeGame, nazo::NazoGame>;
}

} // namespace pw
