#include "app/cli/invocation.h"

#include "app/cli/output_file.h"
#include "core/collection/command_line.h"
#include "core/collection/jobs.h"
#include "core/common/messages.h"
#include "core/contest/inputs.h"
#include "core/text/encoding.h"

namespace pw::cli {
namespace {

std::string shownName(const std::string& file) {
    return file == "-" ? "<stdin>" : file;
}

} // namespace

Flags programFlags(Arguments& arguments) {
    return {choiceFlag("--language", msg("Of messages, instead of the locale's"),
                       {kLanguageCodes.begin(), kLanguageCodes.end()}, arguments.language),
            switchFlag("-h,--help", msg("Show this help"), arguments.help)};
}

Flags commonFlags(Arguments& arguments) {
    constexpr int kMaxJobs = 1024;
    const auto takeLimit = [&arguments](const std::string& text) {
        const double seconds = parseDecimal<double>(text).value_or(0);
        if (!(seconds > 0 && seconds <= std::numeric_limits<double>::max())) {
            throw Error(msg("expected a number of seconds above 0, but found {}", inQuotes(text)));
        }
        arguments.timeLimit = Control::Seconds(seconds);
    };
    Flags flags{
        choiceFlag("--kind", msg("The game, where the text does not tell"), kinds(), arguments.kind),
        textFlag("--encoding", "NAME", msg("Of input that is not Unicode, such as shift_jis or windows-1252"),
                 arguments.encoding),
        {"--time-limit", "SECONDS", msg("For each puzzle"), takeLimit},
        numberFlag("--jobs", msg("How many cores to use, instead of all; it never changes the output"), 1, kMaxJobs,
                   arguments.jobs),
        switchFlag("--json", msg("One JSON object a line, one for each puzzle"), arguments.json),
        textFlag("-o,--output", "FILE", msg("Write here instead of to standard output"), arguments.outputFile),
    };
    std::ranges::move(programFlags(arguments), std::back_inserter(flags));
    return flags;
}

OutputLanguage::OutputLanguage(const Arguments& arguments) {
    if (arguments.json && arguments.language.empty()) {
        setLanguage(Language::English);
    }
}

Invocation::Invocation(Arguments arguments)
    : arguments_(std::move(arguments)),
      console_(arguments_.outputFile),
      control_(console_.control().withThreads(arguments_.jobs)) {}

std::string Invocation::bytesOf(const std::string& file) {
    inputs_.emplace_back(file == "-" ? "/dev/stdin" : file);
    return withErrorPrefix(shownName(file),
                           [&] { return file == "-" ? readStandardInput(control_) : readFile(file, control_); });
}

std::string Invocation::answersIn(const std::string& file) {
    std::string bytes = bytesOf(file);
    return arguments_.encoding.empty() || isUtf8(bytes) ? bytes : toUtf8(bytes, arguments_.encoding);
}

Input Invocation::readPuzzles(const std::vector<std::string>& files, Drafts drafts) {
    const ReadOptions options{arguments_.kind.empty() ? std::nullopt : std::optional(arguments_.kind),
                              arguments_.options, arguments_.encoding};
    Input input;
    bool good = true;
    for (const std::string& file : files.empty() ? std::vector<std::string>{"-"} : files) {
        Reading reading = read(bytesOf(file), options, control_.quiet());
        for (std::size_t index = 0; index < reading.puzzles.size() && drafts == Drafts::Refused; ++index) {
            if (const std::optional<std::string> reason = missing(reading.puzzles[index])) {
                reading.problems.push_back({reading.places[index], *reason});
            }
        }
        report(reading.warnings, shownName(file), Severity::Warning);
        report(reading.problems, shownName(file), Severity::Error);
        good = good && reading.problems.empty();
        if (input.credits == Credits()) {
            input.credits = reading.credits;
        } else if (reading.credits != Credits() && reading.credits != input.credits &&
                   (arguments_.task == Task::Convert || arguments_.task == Task::Complete)) {
            console_.log(
                msg("{}: warning: its title, author and texts give way to those of an earlier file", shownName(file)));
        }
        std::ranges::move(reading.puzzles, std::back_inserter(input.puzzles));
    }
    if (!good) {
        throw InputRejected();
    }
    if (input.puzzles.empty()) {
        throw Error(msg("the input is an empty collection, with no puzzle in it"));
    }
    requireFit(input.puzzles, options);
    warnOfUnusedOptions([&](const std::string& option) {
        return std::ranges::any_of(input.puzzles,
                                   [&](const Puzzle& puzzle) { return usesOption(puzzle, option, arguments_.task); });
    });
    return input;
}

void Invocation::warnOfUnusedOptions(const std::function<bool(const std::string&)>& matters) {
    for (const auto& [option, value] : arguments_.options.all()) {
        if (!matters(option)) {
            console_.log(msg("warning: --{} does nothing for these puzzles", option));
        }
    }
}

void Invocation::report(const std::vector<Problem>& problems, const std::string& file, Severity severity) {
    constexpr std::size_t kShown = 20;
    for (Problem problem : std::span(problems).first(std::min(kShown, problems.size()))) {
        problem.message = severity == Severity::Warning ? msg("warning: {}", problem.message) : problem.message;
        console_.log(describeWithFlag(problem, file));
    }
    if (problems.size() > kShown) {
        console_.log(msg("{}: and {} more", file, problems.size() - kShown));
    }
}

std::vector<std::string> Invocation::printPuzzles(std::span<const Puzzle> puzzles, const std::string& form,
                                                  const std::optional<Credits>& credits) {
    // Only what came from a file is written as one, with its names and notes.
    Writing writing = credits ? write(puzzles, form, *credits) : write(puzzles, form);
    if (arguments_.json) {
        for (const Puzzle& puzzle : puzzles) {
            console_.print(toJsonLine(puzzle));
        }
        return {};
    }
    console_.print(writing.text);
    for (const std::string& warning : writing.warnings) {
        console_.log(msg("warning: {}", warning));
    }
    return std::move(writing.losses);
}

void Invocation::warnOfInvalidInput(const std::string& form, std::span<const Puzzle> puzzles) {
    constexpr std::size_t kShown = 10;
    if (form != contest::kContestFormatName) {
        return;
    }
    const std::vector<std::string> invalid = contest::describeInvalid(puzzles, arguments_.options.size("size"));
    for (const std::string& message : std::span(invalid).first(std::min(kShown, invalid.size()))) {
        console_.log(msg("warning: {}", message));
    }
    if (invalid.size() > kShown) {
        console_.log(msg("warning: and {} more", invalid.size() - kShown));
    }
}

void Invocation::warnOfLosses(const std::string& form, const std::vector<std::string>& losses) {
    for (const std::string& loss : losses) {
        console_.log(msg("warning: the form {} drops {}", inQuotes(form), loss));
    }
}

void Invocation::finish(ExitStatus status) {
    const std::optional<std::string> output = console_.finish();
    if (!output) {
        return;
    }
    if (incomplete_ || status == ExitStatus::BadInput || status == ExitStatus::Stopped || control_.stopped()) {
        saveIncompleteOutput(arguments_.outputFile, *output, console_);
    } else {
        saveOutput(arguments_.outputFile, *output, inputs_, console_);
    }
}

} // namespace pw::cli
