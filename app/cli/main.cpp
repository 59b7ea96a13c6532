#include "app/cli/parsing.h"
#include "app/cli/signals.h"
#include "core/collection/command_line.h"

#include <iostream>

namespace pw::cli {
namespace {

ExitStatus runProgram(std::span<char*> words) {
    const std::array commands{
        solveCommand(),    analyzeCommand(), explainCommand(),  checkCommand(),  convertCommand(),
        generateCommand(), suggestCommand(), completeCommand(), stressCommand(), casesCommand(),
    };
    setLanguage(languageAmong(words).value_or(languageOfLocale()));
    Arguments arguments;
    const auto parsed = parse(words, commands, arguments);
    if (const auto* status = std::get_if<ExitStatus>(&parsed)) {
        return *status;
    }
    Invocation invocation(std::move(arguments));
    ExitStatus status{};
    try {
        status = std::get<Command*>(parsed)->run(invocation);
    } catch (const InputRejected&) {
        status = ExitStatus::BadInput;
    } catch (const Interrupted&) {
        status = ExitStatus::Stopped;
    } catch (const std::exception&) {
        invocation.finish(ExitStatus::BadInput);
        throw;
    }
    invocation.finish(status);
    return status;
}

} // namespace
} // namespace pw::cli

int main(int argc, char** argv) {
    using namespace pw::cli;
    catchSignals();
    ExitStatus status = ExitStatus::BadInput;
    try {
        status = runProgram(std::span(argv, argc).subspan(argc > 0 ? 1 : 0));
    } catch (const std::bad_alloc&) {
        std::cerr << "puzzle-cli: " << pw::msg("there is not enough memory for this input") << '\n';
    } catch (const std::exception& error) {
        std::cerr << "puzzle-cli: " << pw::printable(error.what()) << '\n';
    }
    dieIfInterrupted();
    return static_cast<int>(status);
}
