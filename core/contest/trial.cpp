#include "core/contest/trial.h"

#include "core/collection/collection.h"
#include "core/collection/jobs.h"
#include "core/common/messages.h"
#include "core/contest/inputs.h"

#include <algorithm>
#include <csignal>
#include <cstring>

namespace pw::contest {
namespace {

constexpr std::size_t kMaxKeptBytes = 64 << 10;

std::string mebibytes(std::uint64_t bytes) {
    return msg("{} MiB", grouped(static_cast<long long>(bytes / kMebibyte)));
}

std::string describeSignal(int number, const Program& program) {
    const char* name = ::sigabbrev_np(number);
    const std::string signal = name != nullptr ? "SIG" + std::string(name) : std::to_string(number);
    // An optimised function that lacks its `return` runs on into other code, which may raise any signal.
    if (program.warnings.find("-Wreturn-type") != std::string::npos) {
        return msg("it was ended by the signal {}, and the compiler warns of a function that may end without a return",
                   signal);
    }
    switch (number) {
    case SIGSEGV:
    case SIGBUS:
        return msg("it was ended by the signal {}, as by a bad index or pointer, or endless recursion", signal);
    case SIGABRT:
        return msg("it was ended by the signal {}, as by a failed assertion or an exception that nothing caught",
                   signal);
    case SIGFPE:
        return msg("it was ended by the signal {}, as by a division by zero", signal);
    default:
        return msg("it was ended by the signal {}", signal);
    }
}

std::string describeFiles(const std::vector<std::string>& files) {
    constexpr std::size_t kListed = 3;
    std::vector<std::string> names;
    for (const std::string& file : std::span(files).first(std::min(files.size(), kListed))) {
        names.push_back(inQuotes(file));
    }
    if (files.size() > kListed) {
        names.push_back(msg("{} more", grouped(static_cast<long long>(files.size() - kListed))));
    }
    return msgPlural("it wrote the file {1}, but only standard output is judged",
                     "it wrote the files {1}, but only standard output is judged", files.size(), joinWithAnd(names));
}

/// The outcome and its reason. Passed means only that the program exited normally.
std::pair<Outcome, std::string> judgeEnding(const Execution& run, const Program& program, const Limits& limits) {
    switch (run.ending) {
    case Ending::Exited:
        return {run.code == 0 ? Outcome::Passed : Outcome::Crashed,
                run.code == 0 ? "" : msg("it ended with the exit status {}", run.code)};
    case Ending::Signalled:
        return {Outcome::Crashed, describeSignal(run.code, program)};
    case Ending::OutOfTime:
        return {Outcome::TimedOut, msg("it was still running after {:g} s", limits.time.count())};
    case Ending::OutOfMemory:
        return {Outcome::Crashed, limits.memory
                                      ? msg("it used more than {} of memory", mebibytes(*limits.memory))
                                      : msg("it used more than {} of memory, which is all that this machine can spare",
                                            mebibytes(spareMemory()))};
    case Ending::TooManyProcesses:
        return {Outcome::Crashed, msg("it had more than {} processes at once", kMaxProcesses)};
    case Ending::FloodedOutput:
        return {Outcome::Flooded, msg("it printed more than {}", mebibytes(kMaxOutput))};
    case Ending::FloodedErrors:
        return {Outcome::Flooded, msg("it printed more than {} on standard error", mebibytes(kMaxOutput))};
    case Ending::FloodedDisk:
        return {Outcome::Flooded,
                msg("it filled its folder with {} or {} files", mebibytes(kMaxDisk), grouped(kMaxFiles))};
    case Ending::Stopped:
        break;
    }
    return {Outcome::Stopped, ""};
}

Outcome outcomeOf(const CheckResult& result, bool strict) {
    constexpr std::array kByGrade{Outcome::Passed, Outcome::Suboptimal, Outcome::Wrong, Outcome::Stopped};
    const Outcome outcome = kByGrade[static_cast<std::size_t>(result.grade)];
    return outcome == Outcome::Passed && strict && !result.exactFormat ? Outcome::Layout : outcome;
}

std::string startAndEndOf(const std::string& text) {
    constexpr std::size_t kHalf = kMaxKeptBytes / 2;
    return text.size() <= kMaxKeptBytes ? text : text.substr(0, kHalf) + "\n…\n" + text.substr(text.size() - kHalf);
}

} // namespace

Trial Judge::operator()(const Input& input, const Control& control) const {
    Execution run =
        execute(program.commandFor(limits), contestOf(input.puzzles.front().kind).textOf(input), limits, control);
    Trial trial{.output = run.output.substr(0, kMaxKeptBytes), .time = run.time};
    // Where excess output is cut off varies between runs, so only its start is kept.
    trial.errors =
        run.ending == Ending::FloodedErrors ? run.errors.substr(0, kMaxKeptBytes) : startAndEndOf(run.errors);
    trial.errors = program.withSourceName(std::move(trial.errors));
    std::tie(trial.outcome, trial.reason) = judgeEnding(run, program, limits);
    if (trial.outcome == Outcome::Stopped) {
        return trial;
    }
    const bool endedWell = trial.outcome == Outcome::Passed;
    const auto keep = [&](std::size_t index, const CheckResult& result) {
        trial.checkResults.push_back(result);
        trial.expected += textWithSeparator(input.puzzles, index, result.expected);
    };
    check(input.puzzles, endedWell ? std::move(run.output) : trial.output, keep, control);
    if (control.stopped()) {
        return {};
    }

    const auto inexact = std::ranges::find(trial.checkResults, false, &CheckResult::exactFormat);
    trial.layoutFault = inexact != trial.checkResults.end() ? inexact->layoutFault : "";
    const auto faulted = std::ranges::find_if(trial.checkResults, [&](const CheckResult& result) {
        return outcomeOf(result, strict && endedWell) != Outcome::Passed;
    });
    trial.culprit = std::min<std::size_t>(faulted - trial.checkResults.begin(), trial.checkResults.size() - 1);
    CheckResult& result = trial.checkResults[trial.culprit];
    if (!endedWell) {
        result = {.reason = trial.reason, .expected = result.expected};
    } else if (faulted != trial.checkResults.end()) {
        trial.outcome = outcomeOf(result, strict);
        trial.reason = trial.outcome == Outcome::Layout ? result.layoutFault : result.reason;
    }
    const bool answerIsElsewhere = trial.outcome == Outcome::Wrong || (trial.failed() && trial.output.empty());
    if (answerIsElsewhere && !run.files.empty()) {
        trial.reason = msg("{}; {}", trial.reason, describeFiles(run.files));
    }
    return trial;
}

Input sampleOf(std::string_view kind) {
    return {read(std::string(contestOf(kind).sample())).puzzles};
}

std::optional<std::string> findProblem(const Judge& judge, std::string_view likely, const Control& control) {
    std::vector<std::string> kinds = contestKinds();
    std::ranges::stable_partition(kinds, [&](const std::string& kind) { return kind == likely; });
    for (const std::string& kind : kinds) {
        const Outcome outcome = judge(sampleOf(kind), control.quiet()).outcome;
        if (outcome == Outcome::Passed || outcome == Outcome::Suboptimal || outcome == Outcome::Layout) {
            return kind;
        }
        if (outcome == Outcome::Stopped) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace pw::contest
