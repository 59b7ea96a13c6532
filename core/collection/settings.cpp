#include "core/collection/settings.h"

#include "core/collection/collection.h"
#include "core/collection/games.h"
#include "core/text/encoding.h"

namespace pw {

void applySettings(Reading& reading, const OptionValues& values) {
    for (const Game* game : games()) {
        const auto given = [&](const Option& option) { return option.stored && values.has(option.name); };
        if (std::ranges::none_of(game->options(), given)) {
            continue;
        }
        for (std::size_t index = 0; index < reading.puzzles.size(); ++index) {
            Puzzle& puzzle = reading.puzzles[index];
            try {
                if (puzzle.kind == game->kind()) {
                    puzzle.position = game->configured(puzzle.position, values);
                }
            } catch (const Error& error) {
                throw FatalReadError(error.what(), reading.places[index]);
            }
        }
    }
}

void validate(const ReadOptions& options) {
    if (options.kind) {
        gameOf(*options.kind);
    }
    validated(options.values);
    if (!options.encoding.empty()) {
        toUtf8("", options.encoding);
    }
}

void requireFit(std::span<const Puzzle> puzzles, const ReadOptions& options) {
    const auto has = [&](std::string_view kind) {
        return std::ranges::find(puzzles, kind, &Puzzle::kind) != puzzles.end();
    };
    const std::optional<std::string> rules = validated(options.values).text("rules");
    const auto takesRules = [&](const Game* game) { return hasRules(*game, *rules) && has(game->kind()); };
    if (rules && std::ranges::none_of(games(), takesRules)) {
        throw Error(msg("the rules {} are for {} puzzles, and the input has none", inQuotes(*rules),
                        gameWithRules(*rules).kind()));
    }
    if (options.kind && !has(*options.kind)) {
        throw Error(msg("the kind is given as {}, and the input has no such puzzle", *options.kind));
    }
}

} // namespace pw
