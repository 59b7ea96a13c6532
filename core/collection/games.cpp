#include "core/collection/games.h"

#include "core/collection/collection.h"
#include "core/common/messages.h"

namespace pw {

namespace {

/// Each option, as every game that has it declares it.
const std::map<std::string, std::vector<Option>>& declarations() {
    static const auto kByName = [] {
        std::map<std::string, std::vector<Option>> byName;
        for (const Game* game : games()) {
            for (const Option& option : game->options()) {
                byName[option.name].push_back(option);
            }
        }
        return byName;
    }();
    return kByName;
}

} // namespace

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
        throw Error(msg("expected the kind {}, but found {}", joinWithOr(kinds()), inQuotes(kind)));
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
    throw Error(msg("there are no rules called {}; the choices are {}", inQuotes(rules), joinWithAnd(choices)));
}

std::optional<Option> findOption(const Game& game, std::string_view name) {
    const std::vector<Option> options = game.options();
    const auto found = std::ranges::find(options, name, &Option::name);
    return found == options.end() ? std::nullopt : std::optional(*found);
}

OptionValues validated(const OptionValues& given) {
    OptionValues values;
    for (const auto& [name, value] : given.all()) {
        const auto declared = declarations().find(name);
        if (declared == declarations().end()) {
            throw Error(msg("there is no option called {}", inQuotes(name)));
        }
        try {
            const std::string spelled = acceptedByAny(declared->second, value);
            if (declared->second.front().type != Option::Type::Flag || spelled == "true") {
                values.set(name, spelled);
            }
        } catch (const Error& error) {
            throw Error(msg("{}: {}", name, error.what()));
        }
    }
    return values;
}

OptionValues validated(const OptionValues& given, const Game& game, Task task) {
    const OptionValues known = validated(given);
    OptionValues values;
    for (const Option& option : game.options()) {
        const std::optional<std::string> value = option.serves(task) ? known.text(option.name) : std::nullopt;
        if (value && !option.accepted(*value)) {
            throw Error(msg("expected {} for the {} of {}, but found {}", option.expectation(), option.name,
                            game.title(), inQuotes(*value)));
        }
        if (value) {
            values.set(option.name, *value);
        } else if (option.required && task == Task::Generate) {
            throw Error(msg("generating {} needs --{}, such as {}", game.title(), option.name, option.defaultValue));
        }
    }
    return values;
}

bool hasRules(const Game& game, std::string_view rules) {
    const std::optional<Option> option = findOption(game, "rules");
    return option && option->accepted(rules) == rules;
}

} // namespace pw
