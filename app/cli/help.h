// What --help prints. It is ours because the parser's own cannot be translated whole, and counts bytes as columns.
#pragma once

#include "app/cli/command.h"

namespace pw::cli {

std::string programHelp(std::span<const Command::Description> commands, const Flags& flags);
std::string commandHelp(const Command::Description& command);

} // namespace pw::cli
