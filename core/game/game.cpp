#include "core/game/game.h"

#include "core/common/messages.h"
#include "core/text/encoding.h"
#include "core/text/wrapping.h"

#include <nlohmann/json.hpp>

namespace pw {

std::string Game::canonicalKey(const AnyValue& position) const {
    Json object;
    store(position, object);
    return object.dump();
}

Option rulesOption(std::vector<Option::Choice> choices, std::string defaultValue) {
    return {.name = "rules",
            .title = msg("Rules"),
            .help = msg("The rules to play by"),
            .type = Option::Type::Choice,
            .choices = std::move(choices),
            .defaultValue = std::move(defaultValue),
            .stored = true};
}

Option sizeOption(Size defaultValue, int lowest, int highest) {
    return {.name = "size",
            .title = msg("Size"),
            .help = msg("Such as 4x4"),
            .type = Option::Type::Size,
            .lowest = lowest,
            .highest = highest,
            .defaultValue = std::to_string(defaultValue.rows) + 'x' + std::to_string(defaultValue.columns),
            .tasks = {Task::Generate},
            .required = true};
}

Option difficultyOption() {
    Option option{.name = "difficulty",
                  .title = msg("Difficulty"),
                  .help = msg("How hard to make them"),
                  .type = Option::Type::Choice,
                  .tasks = {Task::Generate}};
    for (std::size_t level = 0; level < kDifficultyNames.size(); ++level) {
        option.choices.push_back({std::string(kDifficultyNames[level]), wordFor(static_cast<Difficulty>(level))});
    }
    option.choices.push_back({std::string(kGraded), msg("graded, in four chapters")});
    return option;
}

Explanation explainedByTrying(Status status) {
    if (status == Status::Stopped) {
        return {};
    }
    return {status,
            {{kSearchRule, status == Status::Solved ? msg("We know that there is a solution only by trying.")
                                                    : msg("We know only by trying every way that none wins.")}}};
}

std::optional<Difficulty> levelIn(const OptionValues& options) {
    const auto* found = std::ranges::find(kDifficultyNames, options.text("difficulty").value_or(""));
    return found == kDifficultyNames.end() ? std::nullopt
                                           : std::optional(static_cast<Difficulty>(found - kDifficultyNames.begin()));
}

std::string nameAsRead(std::string_view name) {
    std::string text = decode(printable(name));
    blankFences(text);
    return std::string(Lines(text).peek().text);
}

CheckResult gradeNoSolutionClaim(const Answer& ours, int line) {
    switch (ours.status) {
    case Status::Unsolvable:
        return {.grade = Grade::Accepted, .reason = msg("there is indeed no solution"), .line = line};
    case Status::Solved:
        return {.reason = msgPlural("there is a solution, in {0} move", "there is a solution, in {0} moves",
                                    ours.timeline.steps),
                .line = line};
    case Status::Stopped:
        break;
    }
    return {.grade = Grade::Stopped,
            .reason = msg("the search stopped before it knew if there is a solution"),
            .line = line};
}

CheckResult gradeMissingAnswer(const AnswerSheet& sheet) {
    return {.reason = msg("the answer is missing"), .line = sheet.lines.peek().number, .pastEnd = sheet.lines.done()};
}

void wordSolutions(Analysis& analysis, std::string_view peers, const std::string& flaw) {
    Summary& summary = analysis.summary;
    if (summary.status != Status::Solved) {
        analysis.headline = summary.brief =
            summary.status == Status::Unsolvable ? msg("No solution") : msg("Undecided");
        return;
    }
    const Count count = summary.solutions.value_or(0);
    const bool unique = summary.exact && count == 1;
    summary.ideal = unique && flaw.empty();
    const std::string uniqueness = summary.ideal   ? msg("unique")
                                   : unique        ? flaw
                                   : summary.exact ? msgPlural("{0} solution", "{0} solutions", count)
                                   : count > 1     ? msg("not unique")
                                                   : msg("may not be unique");
    analysis.headline =
        msgPlural("Solvable in {0} move · {1}", "Solvable in {0} moves · {1}", summary.length, uniqueness);
    summary.brief = msgPlural("{0} move\n{1}", "{0} moves\n{1}", summary.length, uniqueness);
    if (!summary.exact && count > 1) {
        analysis.measures.push_back(msgPlural("At least {0} solution", "At least {0} solutions", count));
    }
    if (summary.difficulty && summary.level) {
        summary.levelText =
            std::array{msg("Easy for {}", peers), msg("Medium for {}", peers), msg("Hard for {}", peers),
                       msg("Expert for {}", peers)}[static_cast<std::size_t>(*summary.level)];
        summary.brief =
            msgPlural("{1}\n{0} move · {2}", "{1}\n{0} moves · {2}", summary.length, summary.levelText, uniqueness);
        analysis.facts.push_back(summary.levelText);
        analysis.measures.push_back(msg("Difficulty rating: {:.2f}", *summary.difficulty));
    }
}

} // namespace pw
