#include "app/cli/commands.h"

#include <csignal>
#include <iostream>

int main(int argc, char** argv) {
    using namespace pw::cli;
    std::signal(SIGXFSZ, SIG_IGN); // A file-size limit should be a write error that we report, not our death.
    try {
        const auto parsed = parseArguments(argc, argv);
        const auto* arguments = std::get_if<Arguments>(&parsed);
        return static_cast<int>(arguments != nullptr ? run(*arguments) : std::get<ExitStatus>(parsed));
    } catch (const std::bad_alloc&) {
        std::cerr << "puzzle-cli: there is not enough memory for this input\n";
    } catch (const std::exception& error) {
        std::cerr << "puzzle-cli: " << error.what() << '\n';
    }
    return static_cast<int>(ExitStatus::BadInput);
}
