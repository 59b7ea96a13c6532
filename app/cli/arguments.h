// What puzzle-cli was asked to do.
#pragma once

#include "core/collection/collection.h"

#include <variant>

namespace pw::cli {

enum class ExitStatus : std::uint8_t { Answered = 0, NotAccepted = 1, BadInput = 2, Stopped = 3 };

enum class Command : std::uint8_t { Solve, Analyze, Check, Convert, Generate };

struct Arguments {
    Command command = Command::Solve;
    std::vector<std::string> files;
    std::string answersFile;
    std::string outputFile;
    std::string form;
    ReadOptions reading;
    SolveOptions solving;
    Recipe recipe;
    std::optional<Control::Seconds> timeLimit;
    bool json = false;
};

/// Gives an exit status when it has already printed help or a mistake.
std::variant<Arguments, ExitStatus> parseArguments(int argc, char** argv);

} // namespace pw::cli
