// `suggest` and `complete`.
#include "core/collection/designing.h"

#include "app/cli/command.h"
#include "core/collection/command_line.h"
#include "core/collection/default_form.h"
#include "core/collection/jobs.h"
#include "core/common/messages.h"
#include "core/common/parallel.h"

namespace pw::cli {
namespace {

/// Runs `work(puzzle, control)` for each puzzle, and names the puzzle in any Error from it.
template <typename Work, typename Receive>
void forEachPuzzle(const std::vector<Puzzle>& puzzles, const Invocation& invocation, Work work, Receive receive) {
    const auto named = [&](std::size_t index, const Control& control) {
        return withErrorPrefix(labelOf(puzzles[index], index),
                               [&] { return work(puzzles[index], control.within(invocation.arguments().timeLimit)); });
    };
    forEachInOrder(puzzles.size(), invocation.control(), named, receive);
}

std::string inWords(const Suggestions& found) {
    std::string text = describe(found) + '\n';
    for (const Suggestion& suggestion : found.best) {
        text.append("  ").append(describe(suggestion)).append("\n");
    }
    if (found.nearest) {
        text.append("  ").append(describe(*found.nearest)).append("\n");
    }
    return text;
}

class Suggest final : public Command {
    Description describe() override {
        constexpr int kMaxCount = 1'000'000;
        return {"suggest",
                msg("List edits that make a better puzzle, best first"),
                Task::Suggest,
                {filesOperand(files_),
                 numberFlag("--count", msg("How many to list, instead of ten"), 1, kMaxCount, options_.count)}};
    }

    ExitStatus run(Invocation& invocation) override {
        const std::vector<Puzzle> puzzles = invocation.readPuzzles(files_).puzzles;
        const OutputLanguage language(invocation.arguments());
        ExitStatus status = ExitStatus::Answered;
        forEachPuzzle(
            puzzles, invocation,
            [this](const Puzzle& puzzle, const Control& control) {
                Suggestions found = suggest(puzzle, options_, control);
                const bool stopped = !found.exact && control.stopped();
                return std::pair(std::move(found), stopped);
            },
            [&](std::size_t index, const std::pair<Suggestions, bool>& result) {
                const auto& [found, stopped] = result;
                invocation.console().print(invocation.arguments().json
                                               ? toJsonLine(puzzles[index], found)
                                               : labelOf(puzzles[index], index) + ": " + inWords(found));
                if (stopped) {
                    throwIfStopped(invocation.control());
                    status = ExitStatus::Stopped;
                }
            });
        return status;
    }

    std::vector<std::string> files_;
    SuggestOptions options_;
};

class Complete final : public Command {
    Description describe() override {
        return {"complete",
                msg("Finish a sketch, keeping what is there"),
                Task::Complete,
                {filesOperand(files_), seedFlag(seed_), formatFlag(form_)}};
    }

    ExitStatus run(Invocation& invocation) override {
        const Input input = invocation.readPuzzles(files_, Drafts::Allowed);
        const std::vector<Puzzle>& puzzles = input.puzzles;
        std::vector<Puzzle> finished;
        ExitStatus status = ExitStatus::Answered;
        forEachPuzzle(
            puzzles, invocation,
            [&](const Puzzle& puzzle, const Control& control) {
                Completion completion = complete(puzzle, invocation.arguments().options, seed_, control);
                return std::pair(std::move(completion), control.stopped());
            },
            [&](std::size_t index, const std::pair<Completion, bool>& result) {
                const auto& [completion, stopped] = result;
                invocation.console().log(labelOf(puzzles[index], index) + ": " +
                                         (completion.position ? completion.outcome : msg("Stopped")));
                status = stopped ? ExitStatus::Stopped : status;
                if (completion.position) {
                    finished.emplace_back(puzzles[index]).position = completion.position;
                }
                return !invocation.control().stopped();
            });
        if (!finished.empty()) {
            const std::string form = form_.empty() ? defaultFormatFor(finished, input.credits) : form_;
            invocation.warnOfLosses(form, invocation.printPuzzles(finished, form, input.credits));
            invocation.warnOfInvalidInput(form_, finished);
        }
        return finished.size() < puzzles.size() ? ExitStatus::Stopped : status;
    }

    std::vector<std::string> files_;
    std::uint64_t seed_ = 0;
    std::string form_;
};

} // namespace

std::unique_ptr<Command> suggestCommand() {
    return std::make_unique<Suggest>();
}

std::unique_ptr<Command> completeCommand() {
    return std::make_unique<Complete>();
}

} // namespace pw::cli
