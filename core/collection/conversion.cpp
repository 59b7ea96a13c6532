#include "core/collection/conversion.h"

#include "core/blocks/exchange.h"
#include "core/collection/games.h"
#include "core/common/messages.h"

namespace pw {

std::vector<std::string> kindsToConvertTo(std::string_view kind) {
    std::vector<std::string> others;
    for (const Game* game : games()) {
        if (game->kind() != kind && game->exchange() != nullptr && gameOf(kind).exchange() != nullptr) {
            others.emplace_back(game->kind());
        }
    }
    return others;
}

Conversion convertedTo(const Puzzle& puzzle, std::string_view kind) {
    const Game& from = gameOf(puzzle.kind);
    const Game& to = gameOf(kind);
    if (from.exchange() == nullptr || to.exchange() == nullptr) {
        throw Error(msg("{} and {} have no blocks in common", from.title(), to.title()));
    }
    Conversion conversion{puzzle};
    conversion.puzzle.kind = kind;
    conversion.puzzle.position = to.exchange()->take(from.exchange()->give(puzzle.position, conversion.losses));
    return conversion;
}

} // namespace pw
