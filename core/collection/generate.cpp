// Validates a recipe against its game's options, and names the generated puzzles.
#include "core/collection/games.h"
#include "core/collection/jobs.h"
#include "core/common/ascii.h"
#include "core/common/messages.h"

namespace pw {
namespace {

/// Not `capitalized`, since a file is the same in every language.
std::string asName(std::string words) {
    words[0] = upper(words[0]);
    return words;
}

Request requestFor(const Game& game, const Recipe& recipe) {
    const OptionValues given = validated(recipe.values);
    if (const auto rules = given.text("rules"); rules && !hasRules(game, *rules)) {
        throw Error(msg("the rules {} are for {} puzzles, not for {} puzzles", inQuotes(*rules),
                        gameWithRules(*rules).kind(), recipe.kind));
    }
    if (recipe.count < 1 || recipe.count > kMaxPuzzles) {
        throw Error(msg("expected a count from 1 to 100,000, but found {}", recipe.count));
    }
    return {.options = validated(given, game, Task::Generate), .count = recipe.count, .seed = recipe.seed};
}

/// With what grows through a graded set, and is not given, as it is at a level.
Recipe grown(const Game& game, Recipe recipe, int level) {
    for (const Option& option : game.options()) {
        if (!option.graded.empty() && !recipe.values.has(option.name)) {
            recipe.values.set(option.name, option.graded[level]);
        }
    }
    return recipe;
}

} // namespace

std::vector<Puzzle> generate(const Recipe& recipe, const Control& control) {
    std::vector<Puzzle> puzzles;
    if (generateInto(puzzles, recipe, control) == Status::Stopped) {
        throw Interrupted();
    }
    return puzzles;
}

Status generateInto(std::vector<Puzzle>& puzzles, const Recipe& recipe, const Control& control) {
    const Game& game = gameOf(recipe.kind);
    int made = 0;
    const auto status = [&] { return made == recipe.count ? Status::Solved : Status::Stopped; };
    const auto make = [&](const Request& batch, const std::string& chapter, const Control& part) {
        const std::optional<std::string> level = batch.options.text("difficulty");
        const std::string label = asName((level ? *level + ' ' : "") + recipe.kind + ' ');
        for (AnyValue& position : game.generate(batch, part)) {
            const std::string number = std::to_string(++made);
            puzzles.push_back(
                {.kind = recipe.kind, .position = std::move(position), .name = label + number, .chapter = chapter});
        }
    };
    if (requestFor(game, grown(game, recipe, 0)).options.text("difficulty") != kGraded) {
        make(requestFor(game, recipe), "", control);
        return status();
    }
    constexpr int kLevels = kDifficultyNames.size();
    for (int level = 0; level < kLevels && level < recipe.count && !control.stopped(); ++level) {
        const auto makeLevel = [&](const Recipe& from) {
            const std::string name(kDifficultyNames[level]);
            Request batch = requestFor(game, from);
            batch.count = recipe.count / kLevels + (level < recipe.count % kLevels ? 1 : 0);
            batch.seed += level;
            batch.options.set("difficulty", name);
            make(batch, asName(name), control.part(1.0 * level / kLevels, (level + 1.0) / kLevels));
        };
        const Recipe larger = grown(game, recipe, level);
        try {
            makeLevel(larger);
        } catch (const Error&) {
            if (larger.values.all() == recipe.values.all()) {
                throw;
            }
            makeLevel(recipe); // A small board or piece set has no room to grow, so the game chooses.
        }
    }
    return status();
}

} // namespace pw
