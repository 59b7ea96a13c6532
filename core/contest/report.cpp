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
std::string dumped(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string visible(std::string_view line) {
    constexpr std::size_t kLongest = 1200;
    std::string text;
    for (const char byte : line.substr(0, kLongest)) {
        const bool control = static_cast<unsigned char>(byte) < ' ' && byte != '\t';
        text += control ? std::string{'^', static_cast<char>('@' + byte)} : byte == '\t' ? "    " : std::string{byte};
    }
    return printable(Json::parse(dumped(text)).get<std::string>()) + (line.size() > kLongest ? "…" : "");
}

std::string section(std::string_view title, std::string_view body, int mostLines) {
    std::string text = '\n' + std::string(title) + (body.empty() ? ": nothing\n" : ":\n");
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
        remarks.push_back("With a stack of " + std::to_string(kSmallStack / kMebibyte) +
                          " MiB it crashes instead, so look for endless recursion.");
    } else if (large) {
        remarks.emplace_back("This input is a worst case. It is valid, but a contest's own inputs are often far "
                             "easier, so a judge may still accept the program.");
    } else {
        remarks.emplace_back(
            "This input is too small to be a worst case, so look for an endless loop or a slow start.");
    }
    const int answered = report.cases - report.slow - report.cutShort;
    remarks.push_back("Of " + groupedCount(report.cases, "input") + ", it passed " + grouped(answered) +
                      " and reached the time limit on " + grouped(report.slow) + '.');
    if (report.cutShort > 0) {
        remarks.back() += " To save time, it was not waited for on the other " + grouped(report.cutShort) + '.';
    }
    if (!report.allTried) {
        remarks.back() += " The remaining inputs were not tried.";
    }
    return remarks;
}

std::vector<std::string> remarksOnFailure(const Report& report) {
    const Failure& failure = *report.failure;
    std::vector<std::string> remarks;
    if (report.outcome == Outcome::TimedOut) {
        remarks = remarksOnTimeout(report);
    } else if (report.slow > 0) {
        remarks.push_back("It also reached the time limit on " + groupedCount(report.slow, "input") + '.');
    }
    if (report.outcome == Outcome::Layout) {
        remarks.emplace_back(
            "The answer is right. Some judges reject such a layout, and others ignore case and spacing.");
    }
    const auto lines = std::ranges::count(failure.smallest.text, '\n');
    remarks.push_back("Found among " + inQuotes(failure.smallest.family));
    if (lines < failure.linesAtFirst) {
        remarks.back() += ", and shrunk from " + grouped(failure.linesAtFirst) + " lines to " + grouped(lines);
    }
    remarks.back() += '.';
    if (failure.shrinking == Shrinking::Stopped) {
        remarks.emplace_back("The shrinking was stopped, so a smaller input may fail too.");
    } else if (failure.shrinking == Shrinking::OutOfTime) {
        remarks.emplace_back("The shrinking ran out of time, so a smaller input may fail too.");
    }
    if (!failure.steady) {
        remarks.emplace_back("The program does not do the same each time on this input. Look for a variable that is "
                             "never set, an index out of range, or a use of chance or the clock.");
    }
    if (failure.smallest.input.order != 0 && failure.shrinking == Shrinking::Finished && failure.steady) {
        remarks.emplace_back(
            "It does not fail like this when the same input is sorted, and the problem promises no order.");
    }
    return remarks;
}

/// With each rule, even one that is the default, so that a command means the same in any version.
std::vector<std::string> ruleFlags(const TestPlan& plan) {
    std::vector<std::string> words;
    for (const Option& option : contestOptions(plan.kind)) {
        const bool hasDefault = option.type == Option::Type::Choice;
        const std::string value = plan.options.text(option.name).value_or(hasDefault ? option.defaultValue : "");
        if (option.stored && !value.empty()) {
            words.insert(words.end(), {"--" + option.name, option.accepted(value).value_or(value)});
        }
    }
    return words;
}

} // namespace

std::string_view nameOf(Outcome outcome) {
    constexpr std::array<std::string_view, 8> kNames{"passed",  "wrong",     "suboptimal", "layout",
                                                     "crashed", "timed_out", "flooded",    "stopped"};
    return kNames[static_cast<std::size_t>(outcome)];
}

std::string_view titleOf(Outcome outcome) {
    constexpr std::array<std::string_view, 8> kTitles{"Passed",  "Wrong answer", "Not the best answer", "Wrong layout",
                                                      "Crashed", "Timed out",    "Too much output",     "Stopped"};
    return kTitles[static_cast<std::size_t>(outcome)];
}

std::string headlineOf(const Report& report) {
    const std::string title(titleOf(report.outcome));
    if (report.failure) {
        return title + " on input " + grouped(report.failure->number);
    }
    return title + (report.outcome == Outcome::Stopped ? " after " : " ") + groupedCount(report.cases, "input");
}

std::string reasonOf(const Trial& trial) {
    const std::size_t answers = trial.verdicts.size();
    const bool answered = trial.outcome == Outcome::Wrong || trial.outcome == Outcome::Suboptimal;
    std::string where;
    if (answered && answers > 1) {
        where = "in answer " + std::to_string(trial.culprit + 1) + " of " + std::to_string(answers) + ", ";
    }
    if (const std::optional<int> step = trial.verdicts[trial.culprit].step; answered && step) {
        where += "at move " + std::to_string(*step) + ", ";
    }
    return capitalized(printable(where + trial.reason)) + '.';
}

std::vector<std::string> remarksOn(const Report& report) {
    std::vector<std::string> remarks;
    if (report.failure) {
        remarks = remarksOnFailure(report);
    } else {
        if (report.outcome == Outcome::Stopped) {
            remarks.emplace_back("None of those failed, but the rest were not tried.");
        }
        if (!report.layoutFault.empty()) {
            remarks.push_back("Some judges would reject its layout, and a strict test shows where. The first "
                              "difference was in " +
                              printable(report.layoutFault) + '.');
        }
    }
    if (!report.howBuilt.empty()) {
        remarks.push_back(report.howBuilt);
    }
    return remarks;
}

std::string describeSlowest(const Report& report) {
    if (report.slowestNumber == 0) {
        return "";
    }
    return "The slowest was input " + grouped(report.slowestNumber) + ", among " + inQuotes(report.slowest.family) +
           ", at " + withDecimals(report.slowestTime.count(), 3) + " s.";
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
    if (plan.count != kUsualRuns) {
        words.insert(words.end(), {"--cases", std::to_string(plan.count)});
    }
    for (const Option& option : contestOptions(plan.kind)) {
        if (const std::optional<std::string> value = plan.options.text(option.name)) {
            words.insert(words.end(), {"--" + option.name, *value});
        }
    }
    if (judge.limits.time != Limits().time) {
        words.insert(words.end(), {"--time-limit", dumped(judge.limits.time.count())});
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
    std::vector<std::string> words = ruleFlags(plan);
    words.insert(words.begin(), {"check", "--kind", plan.kind});
    return "#!/bin/sh\n"
           "# Usage: check.sh INPUT [OUTPUT]\n"
           "# Many answers are right, so NAME.ans is only an example. This judges a program's output, from the file\n"
           "# or else from standard input, and exits with 0 if it is accepted and with 1 if it is not.\n"
           "program=${PUZZLE_CLI:-" +
           shellLine({puzzleCli}) + "}\nexec \"$program\" " + shellLine(words) + " -- \"$1\" \"${2:--}\"\n";
}

std::string textOf(const Report& report, const std::string& repeat) {
    constexpr int kMostLines = 40;
    std::string text = headlineOf(report) + ".\n";
    if (const std::optional<Failure>& failure = report.failure) {
        const int everyLine = std::numeric_limits<int>::max();
        const int answerLines = kMostLines + static_cast<int>(std::ranges::count(failure->trial.expected, '\n'));
        text += reasonOf(failure->trial) + '\n' + section("Input", failure->smallest.text, everyLine) +
                section("Your program printed", failure->trial.output, answerLines) +
                section("Our answer", failure->trial.expected, everyLine);
        text += failure->trial.errors.empty() ? "" : section("Its standard error", failure->trial.errors, kMostLines);
        text += report.warnings.empty() ? "" : section("The compiler's warnings", report.warnings, 2 * kMostLines);
        text += '\n';
    }
    for (const std::string& remark : remarksOn(report)) {
        text.append(remark).push_back('\n');
    }
    return report.failure ? text + "To repeat this: " + repeat + '\n' : text;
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
        object["steady"] = failure->steady;
        object["shrunk"] = failure->shrinking == Shrinking::Finished;
        object["slow"] = report.slow;
        object["warnings"] = excerptOf(report.warnings, kMostLogLines);
        object["remarks"] = remarksOn(report);
    }
    return object.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

std::string toJsonLine(const Case& written, const std::string& name) {
    return dumped({{"kind", written.input.puzzles.front().kind}, {"name", name}, {"family", written.family}}) + '\n';
}

} // namespace pw::contest
