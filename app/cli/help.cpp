#include "app/cli/help.h"

#include "core/collection/command_line.h"
#include "core/collection/jobs.h"

namespace pw::cli {
namespace {

std::vector<HelpRow> rowsOf(const Flags& flags, bool operands) {
    std::vector<HelpRow> rows;
    for (const Flag& flag : flags) {
        if (flag.isOperand() == operands) {
            rows.push_back({operands ? flag.name : flag.name + ' ' + flag.placeholder, flag.help});
        }
    }
    return rows;
}

std::string exitStatuses() {
    return '\n' + helpParagraph(msg("Exit status: 0 answered, 1 an answer was not accepted or a program failed, 2 bad "
                                    "input or usage or no way to write the output, 3 stopped by a limit."));
}

} // namespace

std::string programHelp(std::span<const Command::Description> commands, const Flags& flags) {
    std::vector<std::string> titles;
    std::ranges::transform(kinds(), std::back_inserter(titles), titleOfKind);
    std::vector<HelpRow> rows;
    for (const Command::Description& command : commands) {
        rows.push_back({command.name, command.help});
    }
    return helpParagraph(msg("Solves, checks and makes puzzles: {}.", joinWithAnd(titles))) +
           helpParagraph(msg("Usage: {}", "puzzle-cli [OPTIONS] [COMMAND]")) +
           helpSection(msg("Options"), rowsOf(flags, false)) + helpSection(msg("Commands"), rows) + exitStatuses();
}

std::string commandHelp(const Command::Description& command) {
    std::string usage = "puzzle-cli " + command.name + " [OPTIONS]";
    for (const Flag& flag : command.flags) {
        if (flag.isOperand()) {
            usage += flag.arity == Flag::Arity::Many ? " [" + flag.name + "...]" : ' ' + flag.name;
        }
    }
    return helpParagraph(command.help) + helpParagraph(msg("Usage: {}", usage)) +
           helpSection(msg("Arguments"), rowsOf(command.flags, true)) +
           helpSection(msg("Options"), rowsOf(command.flags, false)) + exitStatuses();
}

} // namespace pw::cli
