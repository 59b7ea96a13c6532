#include "core/game/game.h"

#include "core/common/messages.h"
#include "core/text/encoding.h"

#include <nlohmann/json.hpp>

namespace pw {

std::string Game::canonicalKey(const AnyValue& position) const {
    Json object;
    store(position, object);
    return object.dump();
}

Option rulesOption(std::vector<Option::Choice> choices, std::string defaultValue) {
    return {.name = "rules",
            .title = "Rules",
            .help = "The rules to play by",
            .type = Option::Type::Choice,
            .choices = std::move(choices),
            .defaultValue = std::move(defaultValue),
            .stored = true};
}

Option sizeOption(Size defaultValue, int lowest, int highest) {
    return {.name = "size",
            .title = "Size",
            .help = "Such as 4x4",
            .type = Option::Type::Size,
            .lowest = lowest,
            .highest = highest,
            .defaultValue = std::to_string(defaultValue.rows) + 'x' + std::to_string(defaultValue.columns),
            .tasks = {Task::Generate},
            .required = true};
}

Option difficultyOption() {
    Option option{.name = "difficulty",
                  .title = "Difficulty",
                  .help = "How hard to make them",
                  .type = Option::Type::Choice,
                  .tasks = {Task::Generate}};
    for (const std::string_view name : kDifficultyNames) {
        option.choices.push_back({std::string(name), std::string(name)});
    }
    option.choices.push_back({std::string(kGraded), "graded, in four chapters"});
    return option;
}

std::optional<Difficulty> levelIn(const OptionValues& options) {
    const auto* found = std::ranges::find(kDifficultyNames, options.text("difficulty").value_or(""));
    return found == kDifficultyNames.end() ? std::nullopt
                                           : std::optional(static_cast<Difficulty>(found - kDifficultyNames.begin()));
}

std::string nameAsRead(std::string_view name) {
    const std::string text = decode(printable(name)).text;
    return std::string(Lines(text).peek().text);
}

CheckResult gradeDenial(const Answer& ours, int line) {
    switch (ours.status) {
    case Status::Unsolvable:
        return {.grade = Grade::Accepted, .reason = "there is indeed no solution", .line = line};
    case Status::Solved:
        return {.reason = "there is a solution, in " + counted(ours.timeline.steps, "move"), .line = line};
    case Status::Stopped:
        break;
    }
    return {
        .grade = Grade::Stopped, .reason = "the search stopped before it knew if there is a solution", .line = line};
}

CheckResult gradeAbsence(const AnswerSheet& sheet) {
    return {.reason = "the answer is missing", .line = sheet.lines.peek().number, .pastEnd = sheet.lines.done()};
}

void wordSolutions(Analysis& analysis, std::string_view noun, std::string_view peers) {
    Summary& summary = analysis.summary;
    if (summary.status != Status::Solved) {
        analysis.headline = summary.brief = summary.status == Status::Unsolvable ? "No solution" : "Undecided";
        analysis.text = "no solution";
        return;
    }
    const auto count = static_cast<long long>(summary.solutions.value_or(0));
    summary.ideal = summary.exact && count == 1;
    const std::string uniqueness = summary.ideal   ? "unique"
                                   : summary.exact ? groupedCount(count, "solution")
                                   : count > 1     ? "not unique"
                                                   : "may not be unique";
    const std::string moves = groupedCount(summary.length, "move");
    summary.brief = moves + '\n' + uniqueness;
    analysis.headline = "Solvable in " + moves + " · " + uniqueness;
    analysis.text = "solvable in " + counted(summary.length, "move") + (summary.exact ? ", " : ", at least ") +
                    counted(count, noun);
    if (summary.difficulty && summary.level) {
        const std::string level(kDifficultyNames[static_cast<std::size_t>(*summary.level)]);
        const std::string rating = withDecimals(*summary.difficulty, 2);
        analysis.text += ", difficulty " + rating + " (" + level + ')';
        summary.levelText = capitalized(level) + " for " + std::string(peers);
        summary.brief = summary.levelText + '\n' + moves + " · " + uniqueness;
        analysis.facts.push_back(summary.levelText);
        analysis.measures.push_back("Difficulty rating: " + rating);
    }
}

} // namespace pw
