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
    const std::optional<std::string> level = order.options.text("difficulty");
    const std::string label = capitalized((level ? *level + ' ' : "") + recipe.kind + ' ');
    std::vector<Puzzle> puzzles;
    for (Opaque& position : game.generate(order, control)) {
        puzzles.push_back(
            {recipe.kind, std::move(position), label + std::to_string(std::ssize(puzzles) + recipe.firstNumber)});
    }
    return puzzles;
}

} // namespace pw
