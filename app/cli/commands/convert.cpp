// `convert`.
#include "app/cli/command.h"
#include "core/common/messages.h"

namespace pw::cli {
namespace {

class Convert final : public Command {
    Description describe() override {
        return {"convert",
                msg("Write puzzles in another form"),
                Task::Convert,
                {filesOperand(files_), required(formatFlag(form_))}};
    }

    ExitStatus run(Invocation& invocation) override {
        const Input input = invocation.readPuzzles(files_, Drafts::Allowed);
        invocation.warnOfLosses(form_, invocation.printPuzzles(input.puzzles, form_, input.credits));
        invocation.warnOfInvalidInput(form_, input.puzzles);
        return ExitStatus::Answered;
    }

    std::vector<std::string> files_;
    std::string form_;
};

} // namespace

std::unique_ptr<Command> convertCommand() {
    return std::make_unique<Convert>();
}

} // namespace pw::cli
