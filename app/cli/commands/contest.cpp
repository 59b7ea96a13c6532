// `stress` and `cases`.
#include "app/cli/command.h"
#include "core/collection/command_line.h"
#include "core/common/messages.h"
#include "core/common/parallel.h"
#include "core/contest/report.h"
#include "core/contest/running/compiler.h"

#include <sstream>

namespace pw::cli {
namespace {

namespace fs = std::filesystem;
using namespace contest;

/// The flags that choose the inputs.
class InputFlags {
public:
    explicit InputFlags(int defaultCount) : plan_{.count = defaultCount} {}

    Flags with(const Flags& more) {
        Flags flags{
            required(choiceFlag("KIND", msg("The problem"), contestKinds(), plan_.kind)),
            numberFlag("--cases", msg("How many inputs, instead of {}", plan_.count), 1, kMaxInputs, plan_.count),
            seedFlag(plan_.seed),
            textFlag("--size", "ROWSxCOLUMNS", msg("The largest size, where the problem leaves it open"), size_)};
        flags.insert(flags.end(), more.begin(), more.end());
        return flags;
    }

    TestPlan plan(Invocation& invocation) {
        plan_.options = invocation.arguments().options;
        if (!size_.empty()) {
            plan_.options.set("size", size_);
        }
        const std::vector<Option> used = contestOptions(plan_.kind);
        for (const auto& [name, value] : plan_.options.all()) {
            const auto option = std::ranges::find(used, name, &Option::name);
            if (option == used.end()) {
                invocation.console().log(msg("warning: --{} does nothing for this problem", name));
            } else if (!option->accepted(value)) {
                throw Error(msg("--{}: expected {}, but found {}", name, option->expectation(), inQuotes(value)));
            }
        }
        return plan_;
    }

private:
    TestPlan plan_;
    std::string size_;
};

void warnIfFewer(int count, const TestPlan& plan, Console& console) {
    if (count < plan.count) {
        console.log(msgPlural("warning: only {0} input could be made within this size",
                              "warning: only {0} inputs could be made within this size", count));
    }
}

void save(const fs::path& file, std::string_view text) {
    withErrorPrefix(file.string(), [&] { writeFile(file, text); });
}

class Stress final : public Command {
    Description describe() override {
        const std::string program =
            msg("A source file ({}), or -- and a command. {}", joinWithOr(sourceSuffixes()), noSandboxWarning());
        return {
            "stress", msg("Test a contest program, and find the smallest input that it fails"), Task::Test,
            inputs_.with(
                {{"PROGRAM", "", program, [this](const std::string& word) { words_.push_back(word); },
                  Flag::Arity::Many},
                 switchFlag("--strict", msg("Fail on a layout that is not the contest's to the byte"), judge_.strict),
                 numberFlag("--memory-limit", msg("In MiB of resident size, for each run"), 1, 1 << 24, mebibytes_),
                 textFlag("--save", "FILE", msg("Write the failing input here"), saveFile_)})};
    }

    ExitStatus run(Invocation& invocation) override {
        const Arguments& arguments = invocation.arguments();
        Console& console = invocation.console();
        const TestPlan plan = inputs_.plan(invocation);
        judge_.limits.time = arguments.timeLimit.value_or(judge_.limits.time);
        if (mebibytes_ > 0) {
            judge_.limits.memory = mebibytes_ * kMebibyte;
        }
        requireSafeOutputs(arguments.outputFile);
        const OutputLanguage language(arguments);
        judge_.program = program(invocation);
        const Report report = stress(judge_, plan, invocation.control());
        judge_.program = {}; // Removes what was compiled now, since an interrupt ends this process abruptly.

        console.print(arguments.json ? toJsonLine(report) : textOf(report, repeatLine(judge_, plan, words_)));
        if (report.outcome == Outcome::Passed) {
            console.log(describeSlowest(report));
            warnIfFewer(report.cases, plan, console);
        }
        if (report.failure && !saveFile_.empty()) {
            save(saveFile_, report.failure->smallest.text);
        }
        return report.failure                      ? ExitStatus::NotAccepted
               : report.outcome == Outcome::Passed ? ExitStatus::Answered
                                                   : ExitStatus::Stopped;
    }

    void requireSafeOutputs(const std::string& outputFile) const {
        for (const std::string& written : {saveFile_, outputFile}) {
            if (holdsProgram(written, words_)) {
                throw Error(msg("{} is a program, its source or a file that it is given, and will not be written over",
                                written));
            }
        }
        const auto resolved = [](const fs::path& file) {
            std::error_code ignored;
            return fs::weakly_canonical(fs::absolute(file, ignored), ignored);
        };
        if (!saveFile_.empty() && !outputFile.empty() && !isStream(saveFile_) &&
            resolved(saveFile_) == resolved(outputFile)) {
            throw Error(msg("the report and the failing input cannot both be written to {}", saveFile_));
        }
    }

    Program program(Invocation& invocation) {
        const std::vector<std::string>& command = invocation.arguments().afterDashes;
        if (!command.empty() && command == words_) {
            words_.insert(words_.begin(), "--");
            return commandOf(command);
        }
        if (words_.size() != 1) {
            throw Error(msg("expected one source file, or -- and a command"));
        }
        const fs::path source = words_.front();
        if (!isSource(source)) {
            throw Error(msg("expected a source file ({}), but found {}; to run it as it is, put -- before it",
                            joinWithOr(sourceSuffixes()), inQuotes(source.string())));
        }
        try {
            const std::optional<Program> compiled = compile(source, invocation.control());
            throwIfStopped(invocation.control());
            return *compiled;
        } catch (const CompileError& error) {
            std::istringstream log(excerptOf(error.log(), kMaxLogLines));
            for (std::string line; std::getline(log, line);) {
                invocation.console().log(line);
            }
            throw;
        }
    }

    InputFlags inputs_{kDefaultRuns};
    Judge judge_;
    std::vector<std::string> words_;
    int mebibytes_ = 0;
    std::string saveFile_;
};

class Cases final : public Command {
    Description describe() override {
        return {"cases", msg("Write inputs for a contest program, with their answers"), Task::Test,
                inputs_.with({required(textFlag("FOLDER", "", msg("A new or empty folder"), folder_))})};
    }

    ExitStatus run(Invocation& invocation) override {
        const TestPlan plan = inputs_.plan(invocation);
        if (invocation.arguments().timeLimit) {
            invocation.console().log(msg("warning: --time-limit does nothing here, since no program is run"));
        }
        CaseSource source(plan, RightAnswers::One);
        constexpr int kBatch = 256;
        std::vector<Case> cases = source.take(kBatch);
        makeFolder();
        const bool needsChecker = contestOf(plan.kind).needsChecker();
        if (needsChecker) {
            writeChecker(plan);
        }
        int written = 0;
        for (; !cases.empty(); cases = source.take(kBatch)) {
            forEachInOrder(
                cases.size(), invocation.control().quiet(),
                [&](std::size_t index, const Control& part) { return expectedFor(cases[index].input, part); },
                [&](std::size_t index, const std::string& answer) {
                    throwIfStopped(invocation.control());
                    std::string name = std::to_string(++written);
                    name.insert(0, std::to_string(plan.count).size() - name.size(), '0');
                    save(fs::path(folder_) / (name + ".in"), cases[index].text);
                    save(fs::path(folder_) / (name + ".ans"), answer);
                    if (invocation.arguments().json) {
                        invocation.console().print(toJsonLine(cases[index], name));
                    }
                    invocation.control().report(1.0 * written / plan.count);
                });
        }
        invocation.console().log(
            msgPlural("Wrote {0} input with answers to {1}", "Wrote {0} inputs with answers to {1}", written, folder_));
        if (needsChecker) {
            invocation.console().log(msg("Other answers are right too, so judge with {}.", checkerFile().string()));
        }
        warnIfFewer(written, plan, invocation.console());
        return ExitStatus::Answered;
    }

    fs::path checkerFile() const { return fs::path(folder_) / "check.sh"; }

    void writeChecker(const TestPlan& plan) const {
        std::error_code failure;
        const fs::path self = fs::read_symlink("/proc/self/exe", failure);
        const bool byName = failure || findProgram("puzzle-cli");
        save(checkerFile(), checkerScript(plan, byName ? "puzzle-cli" : self.string()));
        // Adds execute permission wherever there is read permission. If the file system cannot, `sh` can still run it.
        const auto readers = static_cast<unsigned>(fs::status(checkerFile(), failure).permissions()) & 0444U;
        fs::permissions(checkerFile(), static_cast<fs::perms>(readers >> 2), fs::perm_options::add, failure);
    }

    void makeFolder() const {
        std::error_code failure;
        fs::create_directories(folder_, failure);
        const bool empty = !failure && fs::is_empty(folder_, failure);
        if (!empty) {
            throw Error(failure ? msg("{} cannot be used as a folder: {}", folder_, pw::describe(failure))
                                : msg("{} is not empty, and the cases need a new or empty folder", folder_));
        }
    }

    InputFlags inputs_{kDefaultFiles};
    std::string folder_;
};

} // namespace

std::unique_ptr<Command> stressCommand() {
    return std::make_unique<Stress>();
}

std::unique_ptr<Command> casesCommand() {
    return std::make_unique<Cases>();
}

} // namespace pw::cli
