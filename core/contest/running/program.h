// The program under test: a source file, compiled by the usual tool, or a command.
#pragma once

#include "core/common/error.h"
#include "core/contest/running/process.h"

#include <memory>

namespace pw::contest {

using CommandLine = std::vector<std::string>;
/// The flags that tell a runtime, such as Java's, how much stack and heap it has.
using RuntimeFlags = CommandLine (*)(const Limits&);

/// Copies share what was compiled, which is removed with the last of them.
struct Program {
    CommandLine command;
    RuntimeFlags runtimeFlags = nullptr;
    std::shared_ptr<const ScratchFolder> compiled;
    std::filesystem::path source;              ///< Empty for a command.
    std::vector<std::filesystem::path> copies; ///< Copies of the source, for tools that need another name.
    std::string warnings;                      ///< The compiler's.
    std::string remark;                        ///< A sentence, if it only compiled in a second dialect.

    CommandLine commandFor(const Limits& limits) const;
    /// A tool's messages, with the source's path in place of its copy's.
    std::string withSourceName(std::string text) const;
};

class CompileError : public Error {
public:
    CompileError(const std::string& message, std::string log)
        : Error(message), log_(std::make_shared<const std::string>(std::move(log))) {}

    /// As the compiler gave it.
    const std::string& log() const { return *log_; }

private:
    std::shared_ptr<const std::string> log_;
};

/// ".c", ".cpp" and so on.
std::vector<std::string> sourceSuffixes();
bool isSource(const std::filesystem::path& file);

/// Nothing if stopped. Throws CompileError for a mistake in the source, and Error if it or its compiler is missing.
std::optional<Program> compile(const std::filesystem::path& source, const Control& control);

/// It will run in a folder of its own, so arguments such as "main.py" that name a file here become full paths.
/// Throws Error if there is no such program.
Program commandOf(CommandLine words);

/// Whether writing `file` would destroy a program: it is a source file, or one of the words of a command names it.
bool holdsProgram(const std::filesystem::path& file, const CommandLine& words);

} // namespace pw::contest
