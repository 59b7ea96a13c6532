#include "core/cascade/detail/game.h"

namespace pw::cascade {
namespace {

std::string caveatOf(const Run& run) {
    if (!run.built || run.chain->length() == run.bound) {
        return "";
    }
    return counted(run.chain->length(), "step") + " is the best found" +
           (run.chain->status == Status::Stopped ? " before the search stopped" : "") + "; the proven limit is " +
           std::to_string(run.bound);
}

} // namespace

Chain chainOf(const Field& field, std::uint64_t seed, const Control& control) {
    return field.blocks ? replay(field, control) : build(field, seed, control);
}

Timeline timelineOf(const Field& field, Chain chain, bool built) {
    const int steps = chain.length();
    Field unrestricted = field;
    if (!built) { // A grid that we were given may use any letters.
        unrestricted.rules.puyo = false;
        unrestricted.hiddenRows = field.hidden();
        unrestricted.colors.reset();
    }
    return {
        steps,
        Opaque::of(Run{
            .chain = std::move(chain), .bound = bound(unrestricted), .built = built, .scored = field.rules.scored()})};
}

std::vector<std::string> CascadeGame::ruleNames() const {
    std::vector<std::string> names;
    std::ranges::transform(allRules(), std::back_inserter(names), nameOf);
    return names;
}

std::span<const Form> CascadeGame::forms() const {
    static const std::array kForms{kGridForm, kSizesForm, kPuyoNexusForm, kPuyopForm};
    return kForms;
}

Opaque CascadeGame::configured(const Opaque& position, const Settings& settings) const {
    Field field = position.as<Field>();
    field.rules = rulesNamed(settings.rules.value_or("")).value_or(field.rules);
    field.hiddenRows = settings.hiddenRows ? settings.hiddenRows : field.hiddenRows;
    field.colors = settings.colors ? settings.colors : field.colors;
    const auto letters = std::ssize(alphabetOf(field.rules));
    if (!field.blocks && (field.colors.value_or(1) < 1 || field.colors.value_or(1) > letters)) {
        throw Error("expected from 1 to " + counted(letters, "colour") + " under " + nameOf(field.rules) +
                    ", but found " + std::to_string(*field.colors));
    }
    return Opaque::of(std::move(field));
}

std::vector<std::string> CascadeGame::losses(const Opaque& original, const Opaque& readBack) const {
    const auto& before = original.as<Field>();
    const auto& after = readBack.as<Field>();
    std::vector<std::string> lost;
    if (before.rules != after.rules) {
        lost.emplace_back("rules");
    }
    if (before.hidden() != after.hidden()) {
        lost.emplace_back("hidden rows");
    }
    if (!before.blocks && before.colors) {
        lost.emplace_back("the number of colours");
    }
    return lost;
}

Answer CascadeGame::solve(const Puzzle& puzzle, const SolveOptions& options, const Control& control) const {
    const auto& field = puzzle.position.as<Field>();
    Answer answer{.timeline = timelineOf(field, chainOf(field, options.seed, control), !field.blocks)};
    const auto& run = answer.timeline.moves.as<Run>();
    const Chain& chain = *run.chain;
    answer.status = chain.status;
    answer.caveat = caveatOf(run);
    answer.text =
        chain.status == Status::Stopped && !run.built
            ? "Stopped\n"
            : std::to_string(chain.length()) + '\n' + textOf(run.built ? chain.start : chain.after(chain.length()));
    return answer;
}

Analysis CascadeGame::analyze(const Puzzle& puzzle, const SolveOptions& options, const Control& control) const {
    const auto& field = puzzle.position.as<Field>();
    const Timeline timeline = timelineOf(field, chainOf(field, options.seed, control), !field.blocks);
    const auto& run = timeline.moves.as<Run>();
    long long cleared = 0;
    long long score = 0;
    for (const Step& step : run.chain->steps) {
        cleared += step.cleared;
        score += step.score;
    }
    const std::string text = counted(timeline.steps, "step") +
                             (run.built && timeline.steps < run.bound ? " (best found)" : "") + ", proven limit " +
                             std::to_string(run.bound) + ", " + counted(cleared, "block") + " cleared" +
                             (run.scored ? ", score " + std::to_string(score) : "");
    return {
        {.status = run.chain->status, .length = timeline.steps, .bound = run.bound}, timeline.moves, {timeline}, text};
}

std::vector<Puzzle> CascadeGame::generate(const Recipe& recipe, const Control& control) const {
    if (std::min(recipe.size.rows, recipe.size.columns) < 1 ||
        std::max(recipe.size.rows, recipe.size.columns) > kMaxSide) {
        throw Error("a grid has from 1 to 1000 rows and columns, not " + toText(recipe.size));
    }
    Field field = configured(Opaque::of(Field{recipe.size}), recipe.settings).as<Field>();
    std::vector<Puzzle> puzzles;
    for (const Chain& chain : cascade::generate(field, recipe.count, recipe.seed, control)) {
        field.blocks = chain.start;
        puzzles.push_back(puzzleOf(field));
    }
    return puzzles;
}

} // namespace pw::cascade
