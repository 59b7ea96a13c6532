#include "core/contest/trial.h"

#include "core/collection/jobs.h"
#include "core/common/messages.h"
#include "core/contest/inputs.h"
#include "core/text/lines.h"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <sstream>

namespace pw::contest {
namespace {

constexpr std::size_t kMostKept = 64 << 10;

std::string mebibytes(std::uint64_t bytes) {
    return grouped(static_cast<long long>(bytes / kMebibyte)) + " MiB";
}

std::string describeSignal(int number, const Program& program) {
    const char* name = ::sigabbrev_np(number);
    const std::string signal =
        "it was ended by the signal " + (name != nullptr ? "SIG" + std::string(name) : std::to_string(number));
    // An optimised function that lacks its `return` runs on into other code, which may raise any signal.
    if (program.warnings.find("-Wreturn-type") != std::string::npos) {
        return signal + ", and the compiler warns of a function that may end without a return";
    }
    return signal + (number == SIGSEGV || number == SIGBUS ? ", as by a bad index or pointer, or endless recursion"
                     : number == SIGABRT ? ", as by a failed assertion or an exception that nothing caught"
                     : number == SIGFPE  ? ", as by a division by zero"
                                         : "");
}

std::string describeFiles(const std::vector<std::string>& files) {
    constexpr std::size_t kListed = 3;
    std::vector<std::string> names;
    for (const std::string& file : std::span(files).first(std::min(files.size(), kListed))) {
        names.push_back(inQuotes(file));
    }
    if (files.size() > kListed) {
        names.push_back(grouped(static_cast<long long>(files.size() - kListed)) + " more");
    }
    return std::string(files.size() == 1 ? "it wrote the file " : "it wrote the files ") + listed(names, "and") +
           ", but only standard output is judged";
}

/// Passed, if it ended as it should.
std::pair<Outcome, std::string> judgeEnding(const Execution& run, const Program& program, const Limits& limits) {
    switch (run.ending) {
    case Ending::Exited:
        return {run.code == 0 ? Outcome::Passed : Outcome::Crashed,
                run.code == 0 ? "" : "it ended with the exit status " + std::to_string(run.code)};
    case Ending::Signalled:
        return {Outcome::Crashed, describeSignal(run.code, program)};
    case Ending::OutOfTime: {
        std::ostringstream words;
        words << "it was still running after " << limits.time.count() << " s";
        return {Outcome::TimedOut, words.str()};
    }
    case Ending::OutOfMemory:
        return {Outcome::Crashed, "it used more than " + mebibytes(limits.memory.value_or(spareMemory())) +
                                      " of memory" +
                                      (limits.memory ? "" : ", which is all that this machine can spare")};
    case Ending::TooManyProcesses:
        return {Outcome::Crashed, "it had more than " + std::to_string(kMostProcesses) + " processes at once"};
    case Ending::FloodedOutput:
        return {Outcome::Flooded, "it printed more than " + mebibytes(kMostOutput)};
    case Ending::FloodedErrors:
        return {Outcome::Flooded, "it printed more than " + mebibytes(kMostOutput) + " on standard error"};
    case Ending::FloodedDisk:
        return {Outcome::Flooded,
                "it filled its folder with " + mebibytes(kMostDisk) + " or " + groupedCount(kMostFiles, "file")};
    case Ending::Stopped:
        break;
    }
    return {Outcome::Stopped, ""};
}

Outcome outcomeOf(const CheckResult& verdict, bool strict) {
    constexpr std::array kByGrade{Outcome::Passed, Outcome::Suboptimal, Outcome::Wrong, Outcome::Stopped};
    const Outcome outcome = kByGrade[static_cast<std::size_t>(verdict.grade)];
    return outcome == Outcome::Passed && strict && !verdict.exactFormat ? Outcome::Layout : outcome;
}

std::string startAndEndOf(const std::string& text) {
    constexpr std::size_t kHalf = kMostKept / 2;
    return text.size() <= kMostKept ? text : text.substr(0, kHalf) + "\n…\n" + text.substr(text.size() - kHalf);
}

} // namespace

Trial Judge::operator()(const Input& input, const Control& control) const {
    Execution run =
        execute(program.commandFor(limits), contestOf(input.puzzles.front().kind).textOf(input), limits, control);
    Trial trial{.output = run.output.substr(0, kMostKept), .time = run.time};
    // Where a flood is cut off varies from run to run.
    trial.errors = run.ending == Ending::FloodedErrors ? run.errors.substr(0, kMostKept) : startAndEndOf(run.errors);
    trial.errors = program.withSourceName(std::move(trial.errors));
    std::tie(trial.outcome, trial.reason) = judgeEnding(run, program, limits);
    if (trial.outcome == Outcome::Stopped) {
        return trial;
    }
    const bool endedWell = trial.outcome == Outcome::Passed;
    const auto keep = [&](std::size_t index, const CheckResult& verdict) {
        trial.verdicts.push_back(verdict);
        trial.expected += textInTurn(input.puzzles, index, verdict.expected);
    };
    check(input.puzzles, endedWell ? std::move(run.output) : trial.output, keep, control);
    if (control.stopped()) {
        return {};
    }

    const auto untidy = std::ranges::find(trial.verdicts, false, &CheckResult::exactFormat);
    trial.layoutFault = untidy != trial.verdicts.end() ? untidy->layoutFault : "";
    const auto faulted = std::ranges::find_if(trial.verdicts, [&](const CheckResult& verdict) {
        return outcomeOf(verdict, strict && endedWell) != Outcome::Passed;
    });
    trial.culprit = std::min<std::size_t>(faulted - trial.verdicts.begin(), trial.verdicts.size() - 1);
    CheckResult& verdict = trial.verdicts[trial.culprit];
    if (!endedWell) {
        verdict = {.reason = trial.reason, .expected = verdict.expected};
    } else if (faulted != trial.verdicts.end()) {
        trial.outcome = outcomeOf(verdict, strict);
        trial.reason = trial.outcome == Outcome::Layout ? verdict.layoutFault : verdict.reason;
    }
    const bool answerIsElsewhere = trial.outcome == Outcome::Wrong || (trial.failed() && trial.output.empty());
    if (answerIsElsewhere && !run.files.empty()) {
        trial.reason += "; " + describeFiles(run.files);
    }
    return trial;
}

} // namespace pw::contest
