#include "core/collection/detail/released.h"

#include "core/collection/jobs.h"
#include "core/collection/round.h"

namespace pw {
namespace {

void add(OptionValues& values, const std::string& name, const std::optional<std::string>& text) {
    if (text) {
        values.set(name, *text);
    }
}

void add(OptionValues& values, const std::string& name, std::optional<int> number) {
    if (number) {
        values.set(name, std::to_string(*number));
    }
}

Round roundOf(const Play& play) {
    return {play.puzzle, play.deal, anyMoves(play.moves)};
}

std::vector<Move> cellMoves(const std::vector<AnyMove>& moves) {
    try {
        return movesAs<Move>(moves);
    } catch (const std::bad_cast&) {
        throw Error("this game has moves of its own, so it is played as a Round");
    }
}

} // namespace

OptionValues valuesOf(const Settings& settings) {
    OptionValues values = settings.values;
    add(values, "rules", settings.rules);
    add(values, "hidden-rows", settings.hiddenRows);
    add(values, "colors", settings.colors);
    add(values, "ties", settings.ties);
    return values;
}

OptionValues valuesOf(const SolveOptions& options) {
    OptionValues values = options.values;
    if (options.anySolution) {
        values.set("any", "true");
    }
    if (options.seed != 0) {
        values.set("seed", std::to_string(options.seed));
    }
    return values;
}

OptionValues valuesOf(const Recipe& recipe) {
    OptionValues values = valuesOf(recipe.settings);
    if (recipe.size != Size()) {
        values.set("size", recipe.size);
    }
    add(values, "pieces", recipe.pieces);
    if (recipe.level) {
        values.set("difficulty", std::string(kDifficultyNames[static_cast<std::size_t>(*recipe.level)]));
    }
    return values;
}

Play beginPlay(const Puzzle& puzzle, const Control& control) {
    const Round round = Round::begin(puzzle, control);
    cellMoves(round.standing().legal);
    return {puzzle, round.deal};
}

Standing standingOf(const Play& play) {
    const StandingOf<AnyMove> standing = roundOf(play).standing();
    return {standing.timeline, cellMoves(standing.legal), standing.won};
}

Advice advise(const Play& play, const Control& control) {
    const AdviceOf<AnyMove> advice = roundOf(play).advice(control);
    return {advice.status, cellMoves(advice.moves)};
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the released signature.
std::optional<std::size_t> lastWinningPoint(Play play, const Control& control) {
    return roundOf(play).lastWinningPoint(control);
}

} // namespace pw
