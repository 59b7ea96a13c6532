// Checks a recipe against the options that its game declares, and names what the game makes of it.
#include "core/collection/detail/games.h"
#include "core/collection/detail/released.h"
#include "core/collection/jobs.h"
#include "core/common/detail/words.h"

namespace pw {
namespace {

Order orderFor(const Game& game, const Recipe& recipe) {
    const OptionValues given = valuesOf(recipe);
    if (const auto rules = given.text("rules"); rules && !hasRules(game, *rules)) {
        throw Error("the rules " + inQuotes(*rules) + " are for " + std::string(gameWithRules(*rules).kind()) +
                    " puzzles, not for " + recipe.kind + " puzzles");
    }
    if (recipe.count < 1 || recipe.count > kMaxPuzzles) {
        throw Error("expected a count from 1 to 100,000, but found " + std::to_string(recipe.count));
    }
    return {checkedValues(game, Task::Generate, given), recipe.count, recipe.seed};
}

} // namespace

std::vector<Puzzle> generate(const Recipe& recipe, const Control& control) {
    const Game& game = gameOf(recipe.kind);
    const Order order = orderFor(game, recipe);
    std::vector<Puzzle> puzzles;
    const auto make = [&](const Order& batch, const std::string& chapter, const Control& part) {
        const std::optional<std::string> level = batch.options.text("difficulty");
        const std::string label = capitalized((level ? *level + ' ' : "") + recipe.kind + ' ');
        for (Opaque& position : game.generate(batch, part)) {
            const std::string number = std::to_string(std::ssize(puzzles) + recipe.firstNumber);
            puzzles.push_back(
                {.kind = recipe.kind, .position = std::move(position), .name = label + number, .chapter = chapter});
        }
    };
    if (order.options.text("difficulty") != kGraded) {
        make(order, "", control);
        return puzzles;
    }
    constexpr int kLevels = kDifficultyNames.size();
    for (int level = 0; level < kLevels && !control.stopped(); ++level) {
        const std::string name(kDifficultyNames[level]);
        Order batch{order.options, order.count / kLevels + (level < order.count % kLevels ? 1 : 0), order.seed + level};
        batch.options.set("difficulty", name);
        if (batch.count > 0) {
            make(batch, capitalized(name), control.part(1.0 * level / kLevels, (level + 1.0) / kLevels));
        }
    }
    return puzzles;
}

} // namespace pw
