// Validates a recipe against its game's options, and names the generated puzzles.
#include "core/collection/games.h"
#include "core/collection/jobs.h"
#include "core/common/messages.h"

namespace pw {
namespace {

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
    const Request request = requestFor(game, recipe);
    int made = 0;
    const auto status = [&] { return made == recipe.count ? Status::Solved : Status::Stopped; };
    const auto make = [&](const Request& batch, const std::string& chapter, const Control& part) {
        const std::optional<std::string> level = batch.options.text("difficulty");
        const std::string label = capitalized((level ? *level + ' ' : "") + recipe.kind + ' ');
        for (AnyValue& position : game.generate(batch, part)) {
            const std::string number = std::to_string(made++ + recipe.firstNumber);
            puzzles.push_back(
                {.kind = recipe.kind, .position = std::move(position), .name = label + number, .chapter = chapter});
        }
    };
    if (request.options.text("difficulty") != kGraded) {
        make(request, "", control);
        return status();
    }
    constexpr int kLevels = kDifficultyNames.size();
    for (int level = 0; level < kLevels && !control.stopped(); ++level) {
        const std::string name(kDifficultyNames[level]);
        Request batch = request;
        batch.count = request.count / kLevels + (level < request.count % kLevels ? 1 : 0);
        batch.seed += level;
        batch.options.set("difficulty", name);
        if (batch.count > 0) {
            make(batch, capitalized(name), control.part(1.0 * level / kLevels, (level + 1.0) / kLevels));
        }
    }
    return status();
}

} // namespace pw
