// A command of puzzle-cli. Each is in a file of its own under commands/, and is listed in main.cpp.
#pragma once

#include "app/cli/invocation.h"

#include <memory>

namespace pw::cli {

class Command {
public:
    struct Description {
        std::string name;
        std::string help;
        Task task = Task::Solve; ///< Decides which of the games' options it takes.
        Flags flags;             ///< Besides those, and those that every command has.
    };

    virtual ~Command() = default;

    /// The flags store their values in the command.
    virtual Description describe() = 0;
    /// Throws Error for bad usage, and for output that cannot be written.
    virtual ExitStatus run(Invocation& invocation) = 0;
};

std::unique_ptr<Command> solveCommand();
std::unique_ptr<Command> analyzeCommand();
std::unique_ptr<Command> explainCommand();
std::unique_ptr<Command> checkCommand();
std::unique_ptr<Command> convertCommand();
std::unique_ptr<Command> generateCommand();
std::unique_ptr<Command> suggestCommand();
std::unique_ptr<Command> completeCommand();
std::unique_ptr<Command> stressCommand();
std::unique_ptr<Command> casesCommand();

} // namespace pw::cli
