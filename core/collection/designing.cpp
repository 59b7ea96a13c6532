#include "core/collection/designing.h"

#include "core/collection/games.h"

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
        throw Error("there are no suggestions for " + std::string(game.title()));
    }
    SuggestionList list(options);
    return list.finish(game.suggester()(puzzle.position, list, control));
}

Completion complete(const Puzzle& puzzle, const OptionValues& options, std::uint64_t seed, const Control& control) {
    const Game& game = gameOf(puzzle.kind);
    if (game.completer() == nullptr) {
        throw Error("there is no way to complete " + std::string(game.title()));
    }
    const Request order{.options = validated(options, game, Task::Complete), .seed = seed};
    return game.completer()(game.configured(puzzle.position, order.options), order, control);
}

} // namespace pw
