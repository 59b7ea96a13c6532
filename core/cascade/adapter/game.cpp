#include "core/cascade/adapter/game.h"

#include "core/cascade/making/triggers.h"
#include "core/common/messages.h"

namespace pw::cascade {
namespace {

std::string caveatOf(const Run& run) {
    if (!run.built || run.chain->length() == run.bound) {
        return "";
    }
    if (run.chain->status == Status::Stopped) {
        return msgPlural("{0} step is the best found before the search stopped; the proven limit is {1}",
                         "{0} steps is the best found before the search stopped; the proven limit is {1}",
                         run.chain->length(), grouped(run.bound));
    }
    return msgPlural("{0} step is the best found; the proven limit is {1}",
                     "{0} steps is the best found; the proven limit is {1}", run.chain->length(), grouped(run.bound));
}

std::string titleOf(Rules rules) {
    if (rules.puyo || rules.shape == Shape::Square) {
        return rules.puyo ? msg("Puyo") : msg("2×2 squares");
    }
    return rules.shape == Shape::Group ? msg("Groups of {}", rules.matchSize) : msg("Lines of {}", rules.matchSize);
}

void addTotals(const Field& field, const Run& run, std::vector<std::string>& facts) {
    const Chain& chain = *run.chain;
    const auto [cleared, score] = totalsOf(chain);
    facts.push_back(msg("Blocks cleared: {}", grouped(cleared)));
    if (run.scored) {
        facts.push_back(msg("Score: {}", grouped(score)));
    }
    if (field.rules.puyo && chain.length() > 0) {
        facts.push_back(
            msgPlural("Garbage sent: {0} block", "Garbage sent: {0} blocks", score / blocks::kPointsPerGarbage));
        if (settled(field, chain.after(chain.length())).blockCount() == 0) {
            facts.push_back(msg("All clear: no block is left"));
        }
    }
}

void describeChain(const Field& field, const Run& run, Analysis& analysis) {
    const int length = run.chain->length();
    const bool longest = length == run.bound;
    if (longest) {
        analysis.headline = msgPlural("{0} step · the longest possible", "{0} steps · the longest possible", length);
        analysis.summary.brief = msgPlural("{0} step\nlongest possible", "{0} steps\nlongest possible", length);
    } else {
        analysis.headline = msgPlural("A chain of {0} step", "A chain of {0} steps", length);
        analysis.summary.brief = msgPlural("{0} step\nlimit {1}", "{0} steps\nlimit {1}", length, grouped(run.bound));
    }
    if (length == 0) {
        analysis.headline = msg("Nothing matches");
    }
    analysis.summary.ideal = longest && length > 0 && run.chain->status == Status::Solved;
    if (run.chain->status == Status::Stopped) {
        analysis.headline = analysis.summary.brief = msg("Undecided");
    }
    if (run.built && !longest) {
        analysis.facts.push_back(msg("This is only the best found."));
    }
    analysis.measures.push_back(
        msgPlural("Proven limit for this size: {0} step", "Proven limit for this size: {0} steps", run.bound));
    addTotals(field, run, analysis.measures);
}

/// Describes a grid without a match by its best trigger.
void addTrigger(const Field& field, Analysis& analysis, const Control& control) {
    const auto [trigger, exact] = bestTrigger(field, control);
    analysis.summary.exact = exact;
    if (!trigger) {
        analysis.facts.insert(analysis.facts.begin(), exact ? msg("No drop of up to three equal blocks sets it off.")
                                                            : msg("Not every drop was tried."));
        return;
    }
    analysis.lines = {timelineOf(field, *trigger)};
    const int steps = trigger->steps;
    analysis.headline = msgPlural("One drop sets off {0} step", "One drop sets off {0} steps", steps);
    analysis.summary.brief =
        exact ? msgPlural("at rest\n{0} step if set off", "at rest\n{0} steps if set off", steps)
              : msgPlural("at rest\nat least {0} step if set off", "at rest\nat least {0} steps if set off", steps);
    analysis.facts = {exact ? msg("Nothing matches until then, and no other drop does better.")
                            : msg("Nothing matches until then. This is the best found: not every drop was tried.")};
    const std::string drop = capitalized(toText(*trigger, field.rules));
    analysis.measures = {trigger->blocks == 1
                             ? msgPlural("{1} sets off {0} step", "{1} sets off {0} steps", steps, drop)
                             : msgPlural("{1} set off {0} step", "{1} set off {0} steps", steps, drop),
                         analysis.measures.front()};
    addTotals(field, CascadeGame::stepsOf(analysis.lines.front()), analysis.measures);
}

} // namespace

Totals totalsOf(const Chain& chain) {
    Totals totals;
    for (const Step& step : chain.steps) {
        totals.cleared += step.cleared;
        totals.score += step.score;
    }
    return totals;
}

bool isStoppedReplay(const Run& run) {
    return run.chain->status == Status::Stopped && !run.built;
}

Chain chainOf(const Field& field, std::uint64_t seed, const Control& control) {
    return field.blocks ? replay(field, control) : build(field, seed, control);
}

Timeline timelineOf(const Field& field, Chain chain, bool built) {
    built = built && !(field.blocks && chain.status == Status::Stopped); // Half a replay is not a built chain.
    const int steps = chain.length();
    Field unrestricted = field;
    if (!built) { // A given grid may use any letters.
        unrestricted.rules.puyo = false;
        unrestricted.hiddenRows = field.hidden();
        unrestricted.colors.reset();
    }
    return {
        steps,
        AnyValue::of(Run{
            .chain = std::move(chain), .bound = bound(unrestricted), .built = built, .scored = field.rules.scored()})};
}

std::vector<Option> CascadeGame::options() const {
    std::vector<Option::Choice> rules;
    for (const Rules one : allRules()) {
        rules.push_back({nameOf(one), titleOf(one)});
    }
    return {
        rulesOption(rules, nameOf(Rules())),
        sizeOption({8, 6}, 1, kMaxSide),
        {.name = "hidden-rows",
         .title = msg("Hidden rows"),
         .help = msg("Top rows that never match"),
         .type = Option::Type::Number,
         .highest = kMaxSide,
         .stored = true},
        {.name = "colors",
         .title = msg("Colours"),
         .help = msg("How many letters a built grid may use"),
         .type = Option::Type::Number,
         .lowest = 1,
         .highest = static_cast<int>(alphabetOf({}).size()),
         .stored = true},
        {.name = "links",
         .title = msg("Links to add"),
         .help = msg("Add just so many, and leave the trigger open"),
         .type = Option::Type::Number,
         .lowest = 1,
         .highest = 1000,
         .tasks = {Task::Complete}},
        {.name = "seed",
         .title = msg("Seed"),
         .help = msg("Chooses among built grids"),
         .type = Option::Type::Seed,
         .tasks = {Task::Solve, Task::Analyze}},
    };
}

std::span<const Format> CascadeGame::formats() const {
    static const std::array kFormats{kGridFormat, kSizesFormat, kPuyoNexusFormat, kPuyopFormat, kIshikawaFormat};
    return kFormats;
}

void CascadeGame::configure(Field& field, const OptionValues& options) const {
    field.rules = rulesNamed(options.text("rules").value_or("")).value_or(field.rules);
    field.hiddenRows = options.has("hidden-rows") ? options.number("hidden-rows") : field.hiddenRows;
    field.colors = options.has("colors") ? options.number("colors") : field.colors;
    const auto letters = std::ssize(alphabetOf(field.rules));
    if (!field.blocks && (field.colors.value_or(1) < 1 || field.colors.value_or(1) > letters)) {
        throw Error(
            msg("expected from 1 to {} colours under {}, but found {}", letters, nameOf(field.rules), *field.colors));
    }
}

bool CascadeGame::usesOption(const Field& field, std::string_view option, Task task) const {
    const bool replays = field.blocks && (task == Task::Solve || task == Task::Analyze || task == Task::Check);
    return !replays || (option != "colors" && option != "seed");
}

std::vector<std::string> CascadeGame::losses(const Field& original, const Field& readBack) const {
    std::vector<std::string> lost;
    if (original.rules != readBack.rules) {
        lost.push_back(msg("rules"));
    }
    if (original.hidden() != readBack.hidden()) {
        lost.push_back(msg("hidden rows"));
    }
    if (original.colors != readBack.colors) {
        lost.push_back(msg("the number of colours"));
    }
    return lost;
}

Answer CascadeGame::solve(const Field& field, const Request& request, const Control& control) const {
    Answer answer{.timeline =
                      timelineOf(field, chainOf(field, request.options.seed(), control), field.answeredByBuild())};
    const Run& run = stepsOf(answer.timeline);
    const Chain& chain = *run.chain;
    answer.status = chain.status;
    answer.caveat = caveatOf(run);
    answer.text = isStoppedReplay(run) ? "Stopped\n"
                                       : std::to_string(chain.length()) + '\n' +
                                             textOf(run.built ? chain.start : chain.after(chain.length()));
    return answer;
}

Analysis CascadeGame::analyze(const Field& field, const Request& request, const Control& control) const {
    const Timeline timeline =
        timelineOf(field, chainOf(field, request.options.seed(), control), field.answeredByBuild());
    const Run& run = stepsOf(timeline);
    if (isStoppedReplay(run)) {
        return {.summary = {.exact = false, .bound = run.bound, .brief = msg("Undecided")},
                .details = timeline.moves,
                .headline = msg("Undecided")};
    }
    const Status status = run.chain->status;
    Analysis analysis{
        {.status = status, .length = timeline.steps, .exact = status == Status::Solved, .bound = run.bound},
        timeline.moves,
        {timeline}};
    describeChain(field, run, analysis);
    if (field.blocks && timeline.steps == 0 && settled(field).blockCount() > 0) {
        addTrigger(field, analysis, control.quiet());
    }
    return analysis;
}

std::vector<Field> CascadeGame::generatePositions(const Request& request, const Control& control) const {
    Field field{*request.options.size("size")};
    configure(field, request.options);
    std::vector<Field> fields;
    for (const Chain& chain : cascade::generate(field, request.count, request.seed, control)) {
        fields.emplace_back(field).blocks = chain.start;
    }
    return fields;
}

} // namespace pw::cascade
