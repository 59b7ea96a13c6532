#include "core/contest/report.h"

#include "core/common/messages.h"
#include "core/text/record.h"

#include <nlohmann/json.hpp>

namespace pw::contest {
namespace {

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
    }
    return lines;
}

/// A program may print any bytes.
std::string toJsonText(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string visible(std::string_view line) {
    constexpr std::size_t kMaxLength = 1200;
    std::string text;
    for (const char byte : line.substr(0, kMaxLength)) {
        const bool control = static_cast<unsigned char>(byte) < ' ' && byte != '\t';
        text += control ? std::string{'^', static_cast<char>('@' + byte)} : byte == '\t' ? "    " : std::string{byte};
    }
    return printable(Json::parse(toJsonText(text)).get<std::string>()) + (line.size() > kMaxLength ? "…" : "");
}

std::string section(const std::string& title, std::string_view body, int mostLines) {
    std::string text = '\n' + (body.empty() ? msg("{}: nothing", title) : msg("{}:", title)) + '\n';
    const std::string excerpt = excerptOf(body, mostLines);
    for (const std::string_view line : linesOf(excerpt)) {
        text.append(line.empty() ? "" : "    ").append(line).push_back('\n');
    }
    return text;
}

std::vector<std::string> remarksOnTimeout(const Report& report) {
    const Failure& failure = *report.failure;
    const Contest& contest = contestOf(report.kind);
    const std::vector<Puzzle>& puzzles = failure.smallest.input.puzzles;
    constexpr std::size_t kManyPuzzles = 6;
    const bool large = puzzles.size() >= kManyPuzzles ||
                       std::ranges::any_of(puzzles, [&](const Puzzle& puzzle) { return contest.isLarge(puzzle); });
    std::vector<std::string> remarks;
    if (failure.overflowsStack) {
        remarks.push_back(
            msg("With a stack of {} MiB it crashes instead, so look for endless recursion.", kSmallStack / kMebibyte));
    } else if (large) {
        remarks.push_back(msg("This input is a worst case. It is valid, but a contest's own inputs are often far "
                              "easier, so a judge may still accept the program."));
    } else {
        remarks.push_back(
            msg("This input is too small to be a worst case, so look for an endless loop or a slow start."));
    }
    remarks.push_back(msgPlural("Of {0} input, it passed {1} and reached the time limit on {2}.",
                                "Of {0} inputs, it passed {1} and reached the time limit on {2}.", report.cases,
                                grouped(report.cases - report.slow - report.cutShort), grouped(report.slow)));
    if (report.cutShort > 0) {
        remarks.back() = joinSentences(
            {remarks.back(), msg("To save time, it was not waited for on the other {}.", grouped(report.cutShort))});
    }
    if (!report.allTried) {
        remarks.back() = joinSentences({remarks.back(), msg("The remaining inputs were not tried.")});
    }
    return remarks;
}

std::vector<std::string> remarksOnFailure(const Report& report) {
    const Failure& failure = *report.failure;
    std::vector<std::string> remarks;
    if (report.outcome == Outcome::TimedOut) {
        remarks = remarksOnTimeout(report);
    } else if (report.slow > 0) {
        remarks.push_back(msgPlural("It also reached the time limit on {0} input.",
                                    "It also reached the time limit on {0} inputs.", report.slow));
    }
    if (report.outcome == Outcome::Layout) {
        remarks.push_back(
            msg("The answer is right. Some judges reject such a layout, and others ignore case and spacing."));
    }
    const auto lines = std::ranges::count(failure.smallest.text, '\n');
    const std::string family = inQuotes(translated(failure.smallest.family));
    remarks.push_back(lines < failure.originalLines ? msg("Found among {}, and shrunk from {} lines to {}.", family,
                                                          grouped(failure.originalLines), grouped(lines))
                                                    : msg("Found among {}.", family));
    if (failure.shrinking == Shrinking::Stopped) {
        remarks.push_back(msg("The shrinking was stopped, so a smaller input may fail too."));
    } else if (failure.shrinking == Shrinking::OutOfTime) {
        remarks.push_back(msg("The shrinking ran out of time, so a smaller input may fail too."));
    }
    if (!failure.deterministic) {
        remarks.push_back(msg("The program does not do the same each time on this input. Look for a variable that is "
                              "never set, an index out of range, or a use of chance or the clock."));
    }
    if (failure.smallest.input.order != 0 && failure.shrinking == Shrinking::Finished && failure.deterministic) {
        remarks.push_back(
            msg("It does not fail like this when the same input is sorted, and the problem promises no order."));
    }
    return remarks;
}

} // namespace

std::string_view nameOf(Outcome outcome) {
    constexpr std::array<std::string_view, 8> kNames{"passed",  "wrong",     "suboptimal", "layout",
                                                     "crashed", "timed_out", "flooded",    "stopped"};
    return kNames[static_cast<std::size_t>(outcome)];
}

std::string noSandboxWarning() {
    return msg("The program runs with your own rights: this is no sandbox.");
}

std::string headlineOf(const Report& report) {
    const std::string number = grouped(report.failure ? report.failure->number : 0);
    switch (report.outcome) {
    case Outcome::Passed:
        return msgPlural("Passed {0} input", "Passed {0} inputs", report.cases);
    case Outcome::Wrong:
        return msg("Wrong answer on input {}", number);
    case Outcome::Suboptimal:
        return msg("Not the best answer on input {}", number);
    case Outcome::Layout:
        return msg("Wrong layout on input {}", number);
    case Outcome::Crashed:
        return msg("Crashed on input {}", number);
    case Outcome::TimedOut:
        return msg("Timed out on input {}", number);
    case Outcome::Flooded:
        return msg("Too much output on input {}", number);
    case Outcome::Stopped:
        break;
    }
    return msgPlural("Stopped after {0} input", "Stopped after {0} inputs", report.cases);
}

std::string reasonOf(const Trial& trial) {
    const std::size_t answers = trial.checkResults.size();
    const bool answered = trial.outcome == Outcome::Wrong || trial.outcome == Outcome::Suboptimal;
    const std::optional<int> step = answered ? trial.checkResults[trial.culprit].step : std::nullopt;
    const std::string reason = printable(trial.reason);
    if (answered && answers > 1) {
        return step ? msg("In answer {} of {}, at move {}, {}.", trial.culprit + 1, answers, *step, reason)
                    : msg("In answer {} of {}, {}.", trial.culprit + 1, answers, reason);
    }
    return step ? msg("At move {}, {}.", *step, reason) : msg("{}.", capitalized(reason));
}

std::vector<std::string> remarksOn(const Report& report) {
    std::vector<std::string> remarks = report.failure ? remarksOnFailure(report) : std::vector<std::string>();
    if (report.outcome == Outcome::Stopped && !report.failure) {
        remarks.push_back(msg("None of those failed, but the rest were not tried."));
    }
    if (!report.layoutFault.empty() && !report.failure) {
        remarks.push_back(msg("Some judges would reject its layout, and a strict test shows where. The first "
                              "difference was in {}.",
                              printable(report.layoutFault)));
    }
    if (!report.buildRemark.empty()) {
        remarks.push_back(report.buildRemark);
    }
    return remarks;
}

std::string describeSlowest(const Report& report) {
    if (report.slowestNumber == 0) {
        return "";
    }
    return msg("The slowest was input {}, among {}, at {:.3f} s.", grouped(report.slowestNumber),
               inQuotes(translated(report.slowest.family)), report.slowestTime.count());
}

std::string excerptOf(std::string_view text, int mostLines) {
    const std::vector<std::string_view> lines = linesOf(text);
    const std::ptrdiff_t skipped = std::ssize(lines) - mostLines;
    const int head = mostLines - mostLines / 4;
    std::string excerpt;
    for (std::ptrdiff_t index = 0; index < std::ssize(lines); ++index) {
        if (index == head && skipped > 1) {
            excerpt += "…\n";
            index += skipped;
        }
        excerpt.append(visible(lines[index])).push_back('\n');
    }
    return excerpt;
}

std::string shellLine(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        const bool plain = !word.empty() && std::ranges::all_of(word, [](char byte) {
            return isLetter(byte) || isDigit(byte) ||
                   std::string_view("+,-./:=@_").find(byte) != std::string_view::npos;
        });
        line.append(line.empty() ? "" : " ").append(plain ? "" : "'");
        for (const char byte : word) {
            line += byte == '\'' ? "'\\''" : std::string{byte};
        }
        line.append(plain ? "" : "'");
    }
    return printable(line);
}

std::string repeatLine(const Judge& judge, const TestPlan& plan, const std::vector<std::string>& program) {
    std::vector<std::string> words{"puzzle-cli", "stress", plan.kind, "--seed", std::to_string(plan.seed)};
    if (plan.count != kDefaultRuns) {
        words.insert(words.end(), {"--cases", std::to_string(plan.count)});
    }
    for (const Option& option : contestOptions(plan.kind)) {
        if (const std::optional<std::string> value = plan.options.text(option.name)) {
            words.insert(words.end(), {"--" + option.name, *value});
        }
    }
    if (judge.limits.time != Limits().time) {
        words.insert(words.end(), {"--time-limit", toJsonText(judge.limits.time.count())});
    }
    if (judge.limits.memory) {
        words.insert(words.end(), {"--memory-limit", std::to_string(*judge.limits.memory / kMebibyte)});
    }
    if (judge.strict) {
        words.emplace_back("--strict");
    }
    words.insert(words.end(), program.begin(), program.end());
    return shellLine(words);
}

std::string checkerScript(const TestPlan& plan, const std::string& puzzleCli) {
    std::vector<std::string> words{"check", "--kind", plan.kind};
    // Rules with their default value are included, so that the script keeps its meaning if a default changes.
    for (const Option& option : contestOptions(plan.kind)) {
        const bool hasDefault = option.type == Option::Type::Choice;
        const std::string value = plan.options.text(option.name).value_or(hasDefault ? option.defaultValue : "");
        if (option.stored && !value.empty()) {
            words.insert(words.end(), {"--" + option.name, option.accepted(value).value_or(value)});
        }
    }
    return "#!/bin/sh\n"
           "# Usage: check.sh INPUT [OUTPUT]\n"
           "# Many answers are right, so NAME.ans is only an example. This judges a program's output, from the file\n"
           "# or else from standard input, and exits with 0 if it is accepted and with 1 if it is not.\n"
           "program=${PUZZLE_CLI:-" +
           shellLine({puzzleCli}) + "}\nexec \"$program\" " + shellLine(words) + " -- \"$1\" \"${2:--}\"\n";
}

std::string textOf(const Report& report, const std::string& repeat) {
    constexpr int kMaxLines = 40;
    std::string text = msg("{}.", headlineOf(report)) + '\n';
    if (const std::optional<Failure>& failure = report.failure) {
        const int everyLine = std::numeric_limits<int>::max();
        const int answerLines = kMaxLines + static_cast<int>(std::ranges::count(failure->trial.expected, '\n'));
        text += reasonOf(failure->trial) + '\n' + section(msg("Input"), failure->smallest.text, everyLine) +
                section(msg("Your program printed"), failure->trial.output, answerLines) +
                section(msg("Our answer"), failure->trial.expected, everyLine);
        text +=
            failure->trial.errors.empty() ? "" : section(msg("Its standard error"), failure->trial.errors, kMaxLines);
        text += report.warnings.empty() ? "" : section(msg("The compiler's warnings"), report.warnings, 2 * kMaxLines);
        text += '\n';
    }
    for (const std::string& remark : remarksOn(report)) {
        text.append(remark).push_back('\n');
    }
    return report.failure ? text + msg("To repeat this: {}", repeat) + '\n' : text;
}

std::string toJsonLine(const Report& report) {
    Json object{{"kind", report.kind}, {"verdict", nameOf(report.outcome)}, {"cases", report.cases}};
    if (const std::optional<Failure>& failure = report.failure) {
        object["input"] = failure->smallest.text;
        object["output"] = failure->trial.output;
        object["expected"] = failure->trial.expected;
        object["reason"] = failure->trial.reason;
        object["stderr"] = failure->trial.errors;
        object["family"] = failure->smallest.family;
        object["steady"] = failure->deterministic;
        object["shrunk"] = failure->shrinking == Shrinking::Finished;
        object["slow"] = report.slow;
        object["warnings"] = excerptOf(report.warnings, kMaxLogLines);
        object["remarks"] = remarksOn(report);
    }
    return object.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

std::string toJsonLine(const Case& written, const std::string& name) {
    return toJsonText({{"kind", written.input.puzzles.front().kind}, {"name", name}, {"family", written.family}}) +
           '\n';
}

} // namespace pw::contest
