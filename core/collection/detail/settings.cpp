#include "core/collection/detail/settings.h"

#include "core/collection/collection.h"
#include "core/collection/detail/games.h"

namespace pw {

void applySettings(Reading& reading, const Settings& settings) {
    if (!settings.rules && !settings.hiddenRows && !settings.colors && !settings.ties) {
        return;
    }
    for (std::size_t index = 0; index < reading.puzzles.size(); ++index) {
        Puzzle& puzzle = reading.puzzles[index];
        try {
            puzzle.position = gameOf(puzzle.kind).configured(puzzle.position, settings);
        } catch (const Error& error) {
            throw Refusal(error.what(), reading.places[index]);
        }
    }
}

void requireFit(std::span<const Puzzle> puzzles, const ReadOptions& options) {
    const auto has = [&](std::string_view kind) {
        return std::ranges::find(puzzles, kind, &Puzzle::kind) != puzzles.end();
    };
    if (const auto& rules = options.settings.rules; rules && !has(gameWithRules(*rules).kind())) {
        throw Error("the rules " + inQuotes(*rules) + " are for " + std::string(gameWithRules(*rules).kind()) +
                    " puzzles, and the input has none");
    }
    if (options.kind && !has(*options.kind)) {
        throw Error("the kind is given as " + *options.kind + ", and the input has no such puzzle");
    }
}

} // namespace pw
