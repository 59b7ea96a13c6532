#include "core/collection/designing.h"

#include "core/collection/games.h"
#include "core/common/messages.h"
#include "core/game/suggesting.h"

namespace pw {

bool offers(std::string_view kind, Task task) {
    const Game& game = gameOf(kind);
    return task == Task::Suggest    ? game.suggester() != nullptr
           : task == Task::Complete ? game.completer() != nullptr
                                    : task != Task::Test || game.contest() != nullptr;
}

Suggestions suggest(const Puzzle& puzzle, const SuggestOptions& options, const Control& control) {
    const Game& game = gameOfFinished(puzzle);
    if (game.suggester() == nullptr) {
        throw Error(msg("there are no suggestions for {}", game.title()));
    }
    return suggestEdits(game, puzzle.position, options, control);
}

std::string describe(const Suggestions& suggestions) {
    if (suggestions.several) {
        return suggestions.found == 0
                   ? msg("no single edit would do, and no way of two or three was found")
                   : msgPlural("no single edit would do, but this way would",
                               "no single edit would do, but these {0} ways would", suggestions.found);
    }
    if (suggestions.found == 0) {
        return suggestions.exact ? msg("no single edit would do") : msg("no edit found, but not all were tried");
    }
    return suggestions.exact ? msgPlural("{0} edit would do", "{0} edits would do", suggestions.found)
                             : msgPlural("{0} edit would do, but not all were tried",
                                         "{0} edits would do, but not all were tried", suggestions.found);
}

std::string describe(const Suggestion& suggestion) {
    return msg("{}: {}", suggestion.edit, suggestion.outcome);
}

Completion complete(const Puzzle& puzzle, const OptionValues& options, std::uint64_t seed, const Control& control) {
    const Game& game = gameOf(puzzle.kind);
    if (game.completer() == nullptr) {
        throw Error(msg("there is no way to complete {}", game.title()));
    }
    const Request request{.options = validated(options, game, Task::Complete), .seed = seed};
    return game.completer()(game.configured(puzzle.position, request.options), request, control);
}

} // namespace pw
