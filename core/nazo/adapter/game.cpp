#include "core/nazo/adapter/game.h"

#include "core/common/messages.h"

namespace pw::nazo {
namespace {

std::string partingText(const Nazo& nazo, const Parting& parting) {
    constexpr std::size_t kMostNamed = 5;
    std::vector<std::string> choices;
    choices.reserve(parting.choices.size());
    for (const Placement choice : parting.choices) {
        choices.push_back(toText(choice));
    }
    if (choices.size() > kMostNamed) {
        choices.resize(kMostNamed - 1);
        choices.push_back(std::to_string(parting.choices.size() - choices.size()) + " others");
    }
    const std::size_t pair = parting.shared.size();
    return "solutions part at pair " + std::to_string(pair + 1) + " (" + toText(nazo.pairs()[pair]) +
           "): " + listed(choices);
}

Analysis analysisOf(const Nazo& nazo, Study found) {
    Analysis analysis{
        {.status = found.status, .solutions = found.solutions, .exact = found.exact, .difficulty = found.difficulty}};
    analysis.lines.reserve(found.lines.size());
    for (const Line& line : found.lines) {
        analysis.lines.push_back(timelineOf(run(nazo, line)));
    }
    Summary& summary = analysis.summary;
    summary.length = found.lines.empty() ? 0 : static_cast<int>(found.lines.front().size());
    if (found.difficulty) {
        summary.level = levelOf(summary.length, *found.difficulty);
    }
    wordSolutions(analysis, "solution", counted(summary.length, "pair"));
    const auto mention = [&](const std::string& fact, std::vector<std::string>& lines) {
        analysis.text += "; " + fact;
        lines.push_back(capitalized(fact));
    };
    if (found.parting) {
        mention(partingText(nazo, *found.parting), analysis.measures);
    }
    if (!found.lines.empty()) {
        const auto spare = std::ssize(nazo.pairs()) - std::ssize(std::ranges::min(found.lines, {}, &Line::size));
        if (spare > 0) {
            const bool allListed = found.exact && found.solutions == found.lines.size();
            mention((allListed ? "it can be won with " : "it can be won with at least ") + counted(spare, "pair") +
                        " to spare",
                    analysis.facts);
        }
    }
    analysis.details = AnyValue::of(std::move(found));
    return analysis;
}

} // namespace

Timeline timelineOf(Run played) {
    int steps = played.refused ? 1 : 0;
    for (const Outcome& outcome : played.steps) {
        steps += 1 + static_cast<int>(outcome.links.size());
    }
    std::string fault = played.fault;
    return {steps, AnyValue::of(std::move(played)), std::move(fault)};
}

std::string answerText(const Nazo& nazo, const Line& line) {
    const std::vector<Pair> pairs = nazo.pairs();
    std::string text;
    for (std::size_t index = 0; index < line.size(); ++index) {
        text.append(toText(pairs[index])).append(" ").append(toText(line[index])).append("\n");
    }
    return text;
}

std::vector<Option> NazoGame::options() const {
    return {
        {.name = "goal",
         .title = "Goal",
         .help = "Such as chain=5, chain=9+, clear=all or connection=8,color=G",
         .type = Option::Type::Text,
         .defaultValue = "chain=5",
         .stored = true},
        {.name = "pieces",
         .title = "Pairs",
         .help = "How many pairs fall",
         .type = Option::Type::Number,
         .lowest = 1,
         .highest = kMostGeneratedPairs,
         .defaultValue = std::to_string(Recipe().pairs),
         .tasks = {Task::Generate}},
        {.name = "colors",
         .title = "Colours",
         .help = "How many colours a puzzle may use",
         .type = Option::Type::Number,
         .lowest = 1,
         .highest = static_cast<int>(kColors.size()),
         .tasks = {Task::Generate}},
        difficultyOption(),
    };
}

void NazoGame::configure(Nazo& nazo, const OptionValues& options) const {
    if (const std::optional<std::string> goal = options.text("goal")) {
        nazo.goal = goalFrom(*goal);
    }
}

std::vector<std::string> NazoGame::losses(const Nazo& original, const Nazo& readBack) const {
    std::vector<std::string> lost;
    if (original.goal.normalized() != readBack.goal.normalized()) {
        lost.emplace_back("the goal");
    }
    if (original.attempt != readBack.attempt) {
        lost.emplace_back("the author's placements");
    }
    return lost;
}

Answer NazoGame::solve(const Nazo& nazo, const Request& /*request*/, const Control& control) const {
    const Solution found = nazo::solve(nazo, control);
    if (found.status != Status::Solved) {
        return {found.status, {}, std::string(found.status == Status::Stopped ? "Stopped" : kNoSolution) + '\n'};
    }
    return {found.status, timelineOf(run(nazo, found.line)), answerText(nazo, found.line)};
}

Analysis NazoGame::analyze(const Nazo& nazo, const Request& request, const Control& control) const {
    std::function<void(const Study&)> tell;
    if (request.partial) {
        tell = [&](const Study& soFar) { request.partial(analysisOf(nazo, soFar)); };
    }
    return analysisOf(nazo, study(nazo, control, tell));
}

std::vector<Nazo> NazoGame::generatePositions(const Request& order, const Control& control) const {
    Recipe recipe{.colors = order.options.number("colors"),
                  .level = levelIn(order.options),
                  .count = order.count,
                  .seed = order.seed};
    recipe.pairs = order.options.number("pieces").value_or(recipe.pairs);
    const std::optional<std::string> goal = order.options.text("goal");
    recipe.goal = goal ? goalFrom(*goal) : Goal{GoalKind::Chain, recipe.pairs + 2};
    return nazo::generate(recipe, control);
}

StandingOf<Placement> NazoGame::standingOf(const Played& played) const {
    const Nazo& nazo = played.position;
    Run soFar = run(nazo, played.moves);
    StandingOf<Placement> standing{.won = soFar.end.fate == Fate::Won};
    if (soFar.end.fate == Fate::Playing) {
        standing.legal = placementsOf(soFar.end.field, std::get<Pair>(nazo.steps[soFar.end.step]));
    }
    standing.timeline = timelineOf(std::move(soFar));
    return standing;
}

AdviceOf<Placement> NazoGame::advise(const Played& played, const Control& control) const {
    Solution found = solveFrom(played.position, run(played.position, played.moves).end, control);
    return {found.status, std::move(found.line)};
}

} // namespace pw::nazo
