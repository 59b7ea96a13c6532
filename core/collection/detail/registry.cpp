// The list of games: a new one is registered here, and nowhere else in the library. A program that defines `games`
// itself is linked with its own list instead.
#include "core/cascade/detail/game.h"
#include "core/chess/detail/game.h"
#include "core/collection/detail/games.h"
#include "core/maze/detail/game.h"
#include "core/nazo/detail/game.h"

namespace pw {

std::span<const Game* const> games() {
    return kGames<chess::ChessGame, maze::MazeGame, cascade::CascadeGame, nazo::NazoGame>;
}

} // namespace pw
