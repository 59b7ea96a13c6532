// Turns the program's arguments into a command and its flags' values.
#pragma once

#include "app/cli/command.h"

#include <variant>

namespace pw::cli {

/// Gives an exit status instead when it has printed help or a mistake.
std::variant<Command*, ExitStatus> parse(std::span<char*> words, std::span<const std::unique_ptr<Command>> commands,
                                         Arguments& arguments);

} // namespace pw::cli
