#include "core/cascade/adapter/game.h"

#include "core/common/messages.h"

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

std::string titleOf(Rules rules) {
    if (rules.puyo || rules.shape == Shape::Square) {
        return rules.puyo ? "Puyo" : "2×2 squares";
    }
    return (rules.shape == Shape::Group ? "Groups of " : "Lines of ") + std::to_string(rules.matchSize);
}

struct Totals {
    long long cleared = 0;
    long long score = 0;
};

Totals totalsOf(const Chain& chain) {
    Totals totals;
    for (const Step& step : chain.steps) {
        totals.cleared += step.cleared;
        totals.score += step.score;
    }
    return totals;
}

bool isEmpty(const Blocks& settled) {
    for (Cell cell{settled.size().rows, 1}; cell.column <= settled.size().columns; ++cell.column) {
        if (settled.at(cell) != kEmpty) {
            return false;
        }
    }
    return true;
}

void addTotals(const Field& field, const Run& run, std::vector<std::string>& facts) {
    const Chain& chain = *run.chain;
    const auto [cleared, score] = totalsOf(chain);
    facts.push_back("Blocks cleared: " + grouped(cleared));
    if (run.scored) {
        facts.push_back("Score: " + grouped(score));
    }
    if (field.rules.puyo && chain.length() > 0) {
        facts.push_back("Garbage sent: " + groupedCount(score / blocks::kPointsPerGarbage, "block"));
        if (isEmpty(chain.after(chain.length()))) {
            facts.emplace_back("All clear: no block is left");
        }
    }
}

void wordChain(const Field& field, const Run& run, Analysis& analysis) {
    const auto [cleared, score] = totalsOf(*run.chain);
    const int length = run.chain->length();
    const bool longest = length == run.bound;
    const bool onlyFound = run.built && !longest;
    analysis.text = counted(length, "step") + (onlyFound ? " (best found)" : "") + ", proven limit " +
                    std::to_string(run.bound) + ", " + counted(cleared, "block") + " cleared" +
                    (run.scored ? ", score " + std::to_string(score) : "");

    const std::string steps = groupedCount(length, "step");
    analysis.headline = length == 0 ? "Nothing matches"
                        : longest   ? steps + " · the longest possible"
                                    : "A chain of " + steps;
    analysis.summary.brief = steps + (longest ? "\nlongest possible" : "\nlimit " + grouped(run.bound));
    analysis.summary.ideal = longest && length > 0 && run.chain->status == Status::Solved;
    if (run.chain->status == Status::Stopped) {
        analysis.headline = analysis.summary.brief = "Undecided";
    }
    if (onlyFound) {
        analysis.facts.emplace_back("This is only the best found.");
    }
    analysis.measures.push_back("Proven limit for this size: " + groupedCount(run.bound, "step"));
    addTotals(field, run, analysis.measures);
}

/// Makes the verdict on a grid at rest that of its best trigger.
void addTrigger(const Field& field, Analysis& analysis, const Control& control) {
    const auto [trigger, exact] = detail::bestTrigger(field, control);
    analysis.summary.exact = exact;
    if (!trigger) {
        const std::string lead =
            exact ? "No drop of up to three equal blocks sets it off." : "Not every drop was tried.";
        analysis.facts.insert(analysis.facts.begin(), lead);
        return;
    }
    analysis.lines = {timelineOf(field, *trigger)};
    const std::string steps = groupedCount(trigger->steps, "step");
    analysis.headline = "One drop sets off " + steps;
    analysis.summary.brief = "at rest\n" + (exact ? steps : "at least " + steps) + " if set off";
    analysis.facts = {exact ? "Nothing matches until then, and no other drop does better."
                            : "Nothing matches until then. This is the best found: not every drop was tried."};
    analysis.measures = {capitalized(toText(*trigger, field.rules)) +
                             (trigger->blocks == 1 ? " sets off " : " set off ") + steps,
                         analysis.measures.front()};
    addTotals(field, CascadeGame::stepsOf(analysis.lines.front()), analysis.measures);
}

} // namespace

bool isCutShort(const Run& run) {
    return run.chain->status == Status::Stopped && !run.built;
}

Chain chainOf(const Field& field, std::uint64_t seed, const Control& control) {
    return field.blocks ? replay(field, control) : build(field, seed, control);
}

Timeline timelineOf(const Field& field, Chain chain, bool built) {
    built = built && !(field.blocks && chain.status == Status::Stopped); // Half a replay is not a built chain.
    const int steps = chain.length();
    Field unrestricted = field;
    if (!built) { // A grid that we were given may use any letters.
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
         .title = "Hidden rows",
         .help = "Top rows that never match",
         .type = Option::Type::Number,
         .highest = kMaxSide,
         .stored = true},
        {.name = "colors",
         .title = "Colours",
         .help = "How many letters a built grid may use",
         .type = Option::Type::Number,
         .lowest = 1,
         .highest = static_cast<int>(alphabetOf({}).size()),
         .stored = true},
        {.name = "seed",
         .title = "Seed",
         .help = "Chooses among built grids",
         .type = Option::Type::Seed,
         .tasks = {Task::Solve, Task::Analyze}},
    };
}

std::span<const Format> CascadeGame::forms() const {
    static const std::array kForms{kGridFormat, kSizesFormat, kPuyoNexusFormat, kPuyopFormat, kIshikawaFormat};
    return kForms;
}

void CascadeGame::configure(Field& field, const OptionValues& options) const {
    field.rules = rulesNamed(options.text("rules").value_or("")).value_or(field.rules);
    field.hiddenRows = options.has("hidden-rows") ? options.number("hidden-rows") : field.hiddenRows;
    field.colors = options.has("colors") ? options.number("colors") : field.colors;
    const auto letters = std::ssize(alphabetOf(field.rules));
    if (!field.blocks && (field.colors.value_or(1) < 1 || field.colors.value_or(1) > letters)) {
        throw Error("expected from 1 to " + counted(letters, "colour") + " under " + nameOf(field.rules) +
                    ", but found " + std::to_string(*field.colors));
    }
}

bool CascadeGame::usesOption(const Field& field, std::string_view option, Task task) const {
    const bool replays = field.blocks && (task == Task::Solve || task == Task::Analyze || task == Task::Check);
    return !replays || (option != "colors" && option != "seed");
}

std::vector<std::string> CascadeGame::losses(const Field& original, const Field& readBack) const {
    std::vector<std::string> lost;
    if (original.rules != readBack.rules) {
        lost.emplace_back("rules");
    }
    if (original.hidden() != readBack.hidden()) {
        lost.emplace_back("hidden rows");
    }
    if (original.colors != readBack.colors) {
        lost.emplace_back("the number of colours");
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
    answer.text = isCutShort(run) ? "Stopped\n"
                                  : std::to_string(chain.length()) + '\n' +
                                        textOf(run.built ? chain.start : chain.after(chain.length()));
    return answer;
}

Analysis CascadeGame::analyze(const Field& field, const Request& request, const Control& control) const {
    const Timeline timeline =
        timelineOf(field, chainOf(field, request.options.seed(), control), field.answeredByBuild());
    const Run& run = stepsOf(timeline);
    if (isCutShort(run)) {
        return {.summary = {.exact = false, .bound = run.bound, .brief = "Undecided"},
                .details = timeline.moves,
                .headline = "Undecided"};
    }
    const Status status = run.chain->status;
    Analysis analysis{
        {.status = status, .length = timeline.steps, .exact = status == Status::Solved, .bound = run.bound},
        timeline.moves,
        {timeline}};
    wordChain(field, run, analysis);
    if (field.blocks && timeline.steps == 0 && !isEmpty(run.chain->start)) {
        addTrigger(field, analysis, control.quiet());
    }
    return analysis;
}

std::vector<Field> CascadeGame::generatePositions(const Request& order, const Control& control) const {
    Field field{*order.options.size("size")};
    configure(field, order.options);
    std::vector<Field> fields;
    for (const Chain& chain : cascade::generate(field, order.count, order.seed, control)) {
        fields.emplace_back(field).blocks = chain.start;
    }
    return fields;
}

} // namespace pw::cascade
