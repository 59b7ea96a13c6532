#include "core/collection/detail/games.h"

#include "core/collection/collection.h"

namespace pw {

std::vector<std::string> kinds() {
    std::vector<std::string> names;
    for (const Game* game : games()) {
        names.emplace_back(game->kind());
    }
    return names;
}

const Game& gameOf(std::string_view kind) {
    const auto found = std::ranges::find(games(), kind, &Game::kind);
    if (found == games().end()) {
        throw Error("expected the kind " + listed(kinds()) + ", but found " + inQuotes(kind));
    }
    return **found;
}

const Game& gameOfFinished(const Puzzle& puzzle) {
    const Game& game = gameOf(puzzle.kind);
    if (const std::optional<std::string> lack = game.missing(puzzle.position)) {
        throw Error(*lack);
    }
    return game;
}

const Game& gameWithRules(std::string_view rules) {
    std::vector<std::string> choices;
    for (const Game* game : games()) {
        if (hasRules(*game, rules)) {
            return *game;
        }
        const Option declared = findOption(*game, "rules").value_or(Option());
        std::ranges::transform(declared.choices, std::back_inserter(choices), &Option::Choice::name);
    }
    throw Error("there are no rules called " + inQuotes(rules) + "; the choices are " + listed(choices, "and"));
}

std::optional<Option> findOption(const Game& game, std::string_view name) {
    const std::vector<Option> options = game.options();
    const auto found = std::ranges::find(options, name, &Option::name);
    return found == options.end() ? std::nullopt : std::optional(*found);
}

OptionValues checkedValues(const Game& game, Task task, const OptionValues& given) {
    OptionValues values;
    for (const Option& option : game.options()) {
        const std::optional<std::string> value = option.serves(task) ? given.text(option.name) : std::nullopt;
        if (value && !option.accepted(*value)) {
            throw Error("expected " + option.expectation() + " for the " + option.name + " of " +
                        std::string(game.title()) + ", but found " + inQuotes(*value));
        }
        if (value) {
            values.set(option.name, *option.accepted(*value));
        } else if (option.required && task == Task::Generate) {
            throw Error("generating " + std::string(game.title()) + " needs --" + option.name +
                        (option.usual.empty() ? "" : ", such as " + option.usual));
        }
    }
    return values;
}

bool hasRules(const Game& game, std::string_view rules) {
    const std::optional<Option> option = findOption(game, "rules");
    return option && option->accepted(rules) == rules;
}

} // namespace pw
