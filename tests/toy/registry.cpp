// The toy's registration in the library. Linked into a program, this list stands in for the library's own.
#include "core/chess/adapter/game.h"
#include "core/collection/games.h"
#include "tests/toy/game.h"

namespace pw {

std::span<const Game* const> games() {
    return kGames<chess::ChessGame, toy::ToyGame>;
}

} // namespace pw
