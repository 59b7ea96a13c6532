// `generate`.
#include "app/cli/command.h"
#include "core/collection/default_form.h"
#include "core/collection/jobs.h"
#include "core/common/messages.h"
#include "core/contest/inputs.h"

namespace pw::cli {
namespace {

class Generate final : public Command {
    Description describe() override {
        return {"generate",
                msg("Make new puzzles"),
                Task::Generate,
                {required(choiceFlag("KIND", msg("The game"), kinds(), recipe_.kind)),
                 numberFlag("--count", msg("How many different puzzles"), 1, kMaxPuzzles, recipe_.count),
                 seedFlag(recipe_.seed), formatFlag(form_)}};
    }

    ExitStatus run(Invocation& invocation) override {
        const Arguments& arguments = invocation.arguments();
        const std::vector<std::string> forms = formatsOf(recipe_.kind);
        const std::string form = form_.empty() ? forms.front() : form_;
        if (std::ranges::find(forms, form) == forms.end()) {
            throw Error(msg("the form \"{}\" cannot hold {} puzzles", form, recipe_.kind));
        }
        invocation.warnOfUnusedOptions([options = optionsOf(recipe_.kind)](const std::string& name) {
            const auto found = std::ranges::find(options, name, &Option::name);
            return found != options.end() && found->serves(Task::Generate);
        });
        const bool forJudge = (arguments.json ? form_ : form) == contest::kContestFormatName;
        const Contest* contest = forJudge ? &contest::contestOf(recipe_.kind) : nullptr;
        recipe_.values = contest ? contest->forGenerating(arguments.options) : arguments.options;
        const auto limit = arguments.timeLimit ? std::optional(*arguments.timeLimit * recipe_.count) : std::nullopt;
        std::vector<Puzzle> puzzles;
        const Status status = generateInto(puzzles, recipe_, invocation.control().within(limit));
        for (Puzzle& puzzle : puzzles) {
            puzzle = contest ? contest->conformed(puzzle) : puzzle;
        }
        if (!puzzles.empty()) {
            print(puzzles, invocation);
        }
        if (status != Status::Stopped) {
            return ExitStatus::Answered;
        }
        invocation.console().log(msg("Stopped after {} of {} puzzles", puzzles.size(), recipe_.count));
        return ExitStatus::Stopped;
    }

    /// The names only number the puzzles, so they are no loss.
    void print(const std::vector<Puzzle>& puzzles, Invocation& invocation) const {
        std::vector<Puzzle> unnamed = puzzles;
        for (Puzzle& puzzle : unnamed) {
            puzzle.name.clear();
        }
        const std::string form = form_.empty() ? defaultFormatFor(unnamed) : form_;
        std::vector<std::string> losses = invocation.printPuzzles(puzzles, form);
        std::erase(losses, msg("names"));
        invocation.warnOfLosses(form, losses);
        invocation.warnOfInvalidInput(form_, puzzles);
    }

    Recipe recipe_;
    std::string form_;
};

} // namespace

std::unique_ptr<Command> generateCommand() {
    return std::make_unique<Generate>();
}

} // namespace pw::cli
