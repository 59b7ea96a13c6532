#include "core/collection/jobs.h"

#include "core/collection/collection.h"
#include "core/collection/detail/games.h"

namespace pw {
namespace {

const Game& gameOfFinished(const Puzzle& puzzle) {
    if (const std::optional<std::string> lack = missing(puzzle)) {
        throw Error(*lack);
    }
    return gameOf(puzzle.kind);
}

} // namespace

std::optional<std::string> missing(const Puzzle& puzzle) {
    return gameOf(puzzle.kind).missing(puzzle.position);
}

Answer solve(const Puzzle& puzzle, const SolveOptions& options, const Control& control) {
    return gameOfFinished(puzzle).solve(puzzle, options, control);
}

std::string_view separatorBetween(const Puzzle& first, const Puzzle& second) {
    return first.kind == second.kind ? gameOf(first.kind).answerSeparator() : "";
}

Analysis analyze(const Puzzle& puzzle, const SolveOptions& options, const Control& control) {
    Analysis analysis = gameOfFinished(puzzle).analyze(puzzle, options, control);
    if (analysis.summary.status == Status::Stopped) {
        analysis.text = "Stopped";
    }
    return analysis;
}

std::vector<Puzzle> generate(const Recipe& recipe, const Control& control) {
    const Game& game = gameOf(recipe.kind);
    if (const auto& rules = recipe.settings.rules; rules && &gameWithRules(*rules) != &game) {
        throw Error("the rules " + inQuotes(*rules) + " are not for " + recipe.kind + " puzzles");
    }
    if (recipe.count < 1 || recipe.count > kMaxPuzzles) {
        throw Error("expected a count from 1 to 100,000, but found " + std::to_string(recipe.count));
    }
    std::vector<Puzzle> puzzles = game.generate(recipe, control);
    std::string label =
        recipe.level ? std::string(kDifficultyNames[static_cast<std::size_t>(*recipe.level)]) + ' ' : "";
    label += recipe.kind;
    label[0] = upper(label[0]);
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        puzzles[index].name = label + ' ' + std::to_string(index + recipe.firstNumber);
    }
    return puzzles;
}

Play beginPlay(const Puzzle& puzzle, const Control& control) {
    return {puzzle, gameOfFinished(puzzle).deal(puzzle, control)};
}

Standing standingOf(const Play& play) {
    return gameOf(play.puzzle.kind).standingOf(play);
}

Advice advise(const Play& play, const Control& control) {
    return gameOf(play.puzzle.kind).advise(play, control);
}

std::optional<std::size_t> lastWinningPoint(Play play, const Control& control) {
    // A lost game stays lost, so the point can be found by halving.
    const std::vector<Move> moves = std::move(play.moves);
    std::optional<std::size_t> winning;
    for (std::size_t low = 0, high = moves.size() + 1; low < high;) {
        const std::size_t middle = (low + high) / 2;
        play.moves.assign(moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(middle));
        if (advise(play, control).status == Status::Solved) {
            winning = middle;
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return winning;
}

} // namespace pw
