// `solve`, `analyze` and `explain`.
#include "app/cli/command.h"
#include "core/collection/jobs.h"
#include "core/common/messages.h"
#include "core/common/parallel.h"

namespace pw::cli {
namespace {

/// A command that gives a result for each puzzle of its files.
class PerPuzzleCommand : public Command {
protected:
    /// Called before a result is printed.
    void note(Status status, const Invocation& invocation) {
        if (status == Status::Stopped) {
            throwIfStopped(invocation.control());
            exitStatus = ExitStatus::Stopped;
        }
    }

    std::vector<std::string> files;
    ExitStatus exitStatus = ExitStatus::Answered;
};

class Solve final : public PerPuzzleCommand {
    Description describe() override {
        return {"solve", msg("Print each puzzle's answer"), Task::Solve, {filesOperand(files)}};
    }

    ExitStatus run(Invocation& invocation) override {
        const Arguments& arguments = invocation.arguments();
        const std::vector<Puzzle> puzzles = invocation.readPuzzles(files).puzzles;
        const auto print = [&](std::size_t index, const Answer& answer) {
            note(answer.status, invocation);
            invocation.console().print(arguments.json ? toJsonLine(puzzles[index], answer)
                                                      : textWithSeparator(puzzles, index, answer));
            if (!answer.caveat.empty()) {
                invocation.console().log(labelOf(puzzles[index], index) + ": " + answer.caveat);
            }
        };
        solveEach(puzzles, print, {.values = arguments.options}, invocation.control(), arguments.timeLimit);
        return exitStatus;
    }
};

class Analyze final : public PerPuzzleCommand {
    Description describe() override {
        return {"analyze", msg("Count solutions and rate difficulty"), Task::Analyze, {filesOperand(files)}};
    }

    ExitStatus run(Invocation& invocation) override {
        const Arguments& arguments = invocation.arguments();
        const std::vector<Puzzle> puzzles = invocation.readPuzzles(files).puzzles;
        // A search that has found some solutions is Solved, whether its own budget or a limit of the user's ended it.
        const auto work = [&](std::size_t index, const Control& part) {
            const Control control = part.within(arguments.timeLimit);
            Analysis analysis = analyze(puzzles[index], {.values = arguments.options}, control);
            const Status status =
                !analysis.summary.exact && control.stopped() ? Status::Stopped : analysis.summary.status;
            return std::pair(std::move(analysis), status);
        };
        const auto print = [&](std::size_t index, const std::pair<Analysis, Status>& result) {
            const auto& [analysis, status] = result;
            note(status, invocation);
            invocation.console().print(arguments.json
                                           ? toJsonLine(puzzles[index], analysis)
                                           : labelOf(puzzles[index], index) + ": " + pw::describe(analysis) + '\n');
        };
        forEachInOrder(puzzles.size(), invocation.control(), work, print);
        return exitStatus;
    }
};

class Explain final : public PerPuzzleCommand {
    Description describe() override {
        return {"explain", msg("Give the reasons for each puzzle's answer"), Task::Analyze, {filesOperand(files)}};
    }

    static std::string textOf(const std::string& label, const Explanation& explanation) {
        std::string text = label + '\n' + (explanation.status == Status::Stopped ? "  " + msg("Stopped") + '\n' : "");
        for (int number = 0; const Reason& reason : explanation.reasons) {
            text += fmt::format("{:3}. {}\n", ++number, reason.text);
        }
        return text;
    }

    ExitStatus run(Invocation& invocation) override {
        const Arguments& arguments = invocation.arguments();
        const std::vector<Puzzle> puzzles = invocation.readPuzzles(files).puzzles;
        const auto print = [&](std::size_t index, const Explanation& explanation) {
            note(explanation.status, invocation);
            invocation.console().print(arguments.json ? toJsonLine(puzzles[index], explanation)
                                                      : (index > 0 ? "\n" : "") +
                                                            textOf(labelOf(puzzles[index], index), explanation));
        };
        const OutputLanguage language(arguments);
        explainEach(puzzles, print, {.values = arguments.options}, invocation.control(), arguments.timeLimit);
        return exitStatus;
    }
};

} // namespace

std::unique_ptr<Command> explainCommand() {
    return std::make_unique<Explain>();
}

std::unique_ptr<Command> solveCommand() {
    return std::make_unique<Solve>();
}

std::unique_ptr<Command> analyzeCommand() {
    return std::make_unique<Analyze>();
}

} // namespace pw::cli
