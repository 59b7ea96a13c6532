#include "core/nazo/adapter/game.h"

#include "core/common/messages.h"

namespace pw::nazo {
namespace {

std::string partingText(const Nazo& nazo, const Parting& parting) {
    constexpr std::size_t kMaxNamed = 5;
    std::vector<std::string> choices;
    std::ranges::transform(parting.choices, std::back_inserter(choices), [](Placement each) { return toText(each); });
    if (choices.size() > kMaxNamed) {
        choices.resize(kMaxNamed - 1);
        choices.push_back(msg("{} others", parting.choices.size() - choices.size()));
    }
    const std::size_t pair = parting.shared.size();
    return msg("Solutions part at pair {} ({}): {}", pair + 1, toText(nazo.pairs()[pair]), joinWithOr(choices));
}

Analysis analysisOf(const Nazo& nazo, SolutionSet found) {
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
    const auto spare =
        found.lines.empty() ? 0 : std::ssize(nazo.pairs()) - std::ssize(std::ranges::min(found.lines, {}, &Line::size));
    wordSolutions(analysis, msgPlural("{0} pair", "{0} pairs", summary.length),
                  spare > 0 ? msgPlural("{0} pair to spare", "{0} pairs to spare", spare) : "");
    if (found.parting) {
        analysis.measures.push_back(partingText(nazo, *found.parting));
    }
    if (spare > 0) {
        const bool allListed = found.exact && found.solutions == found.lines.size();
        analysis.facts.push_back(allListed ? msgPlural("It can be won with {0} pair to spare",
                                                       "It can be won with {0} pairs to spare", spare)
                                           : msgPlural("It can be won with at least {0} pair to spare",
                                                       "It can be won with at least {0} pairs to spare", spare));
    }
    analysis.details = AnyValue::of(std::move(found));
    return analysis;
}

Completion completeDraft(const Nazo& draft, const Request& request, const Control& control) {
    const std::optional<Nazo> made = complete(draft, request.options.number("pieces"), request.seed, control);
    if (!made) {
        return {};
    }
    Completion completion{.position = AnyValue::of(*made),
                          .outcome = msgPlural("{0} pair, one solution, for the goal {1}",
                                               "{0} pairs, one solution, for the goal {1}", made->pairs().size(),
                                               toText(made->goal))};
    std::ranges::copy_if(kCells, std::back_inserter(completion.added),
                         [&](Cell cell) { return made->field.at(cell) != draft.field.at(cell); });
    return completion;
}

} // namespace

Completer NazoGame::completer() const {
    return kAdapted<completeDraft>;
}

bool NazoGame::playsFreely(const AnyValue& position) const {
    const auto& nazo = position.as<Nazo>();
    return nazo.goal.empty() && !nazo.pairs().empty();
}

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
         .title = msgIn("Nazo Puyo", "Goal"),
         .help = msg("Such as chain=5, chain=9+, clear=all or connection=8,color=G"),
         .type = Option::Type::Text,
         .defaultValue = "chain=5",
         .stored = true},
        {.name = "pieces",
         .title = msg("Pairs"),
         .help = msg("How many pairs fall"),
         .type = Option::Type::Number,
         .lowest = 1,
         .highest = kMaxGeneratedPairs,
         .defaultValue = std::to_string(GeneratorSettings().pairs),
         .tasks = {Task::Generate, Task::Complete},
         .graded = {"2", "3", "4", "5"}},
        {.name = "colors",
         .title = msg("Colours"),
         .help = msg("How many colours a puzzle may use"),
         .type = Option::Type::Number,
         .lowest = 1,
         .highest = static_cast<int>(kColors.size()),
         .tasks = {Task::Generate}},
        difficultyOption(),
        {.name = "any",
         .title = msg("Any solution"),
         .help = msg("Any solution, not the canonical one"),
         .tasks = {Task::Solve}},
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
        lost.push_back(msg("the goal"));
    }
    if (original.attempt != readBack.attempt) {
        lost.push_back(msg("the author's placements"));
    }
    return lost;
}

Answer NazoGame::solve(const Nazo& nazo, const Request& request, const Control& control) const {
    const Solution found =
        request.options.has("any") ? solveAny(nazo, startOf(nazo), control) : nazo::solve(nazo, control);
    if (found.status != Status::Solved) {
        return {found.status, {}, std::string(found.status == Status::Stopped ? "Stopped" : kNoSolution) + '\n'};
    }
    return {found.status, timelineOf(run(nazo, found.line)), answerText(nazo, found.line)};
}

Analysis NazoGame::analyze(const Nazo& nazo, const Request& request, const Control& control) const {
    std::function<void(const SolutionSet&)> onPartial;
    if (request.partial) {
        onPartial = [&](const SolutionSet& soFar) { request.partial(analysisOf(nazo, soFar)); };
    }
    return analysisOf(nazo, findAllSolutions(nazo, control, onPartial));
}

std::vector<Nazo> NazoGame::generatePositions(const Request& request, const Control& control) const {
    GeneratorSettings settings{.colors = request.options.number("colors"),
                               .level = levelIn(request.options),
                               .count = request.count,
                               .seed = request.seed};
    settings.pairs = request.options.number("pieces").value_or(settings.pairs);
    const std::optional<std::string> goal = request.options.text("goal");
    settings.goal = goal ? goalFrom(*goal) : Goal{GoalKind::Chain, settings.pairs + 2};
    return nazo::generate(settings, control);
}

PlayStatusOf<Placement> NazoGame::playStatus(const Played& played) const {
    const Nazo& nazo = played.position;
    Run soFar = run(nazo, played.moves);
    PlayStatusOf<Placement> status{.won = soFar.end.status == GameStatus::Won};
    if (soFar.end.status == GameStatus::Playing) {
        status.legal = placementsOf(soFar.end.field, std::get<Pair>(nazo.steps[soFar.end.step]));
    }
    status.timeline = timelineOf(std::move(soFar));
    return status;
}

AdviceOf<Placement> NazoGame::advise(const Played& played, const Control& control) const {
    Solution found = solveAny(played.position, run(played.position, played.moves).end, control);
    return {found.status, std::move(found.line)};
}

} // namespace pw::nazo
