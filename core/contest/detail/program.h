// The program under test: a source file, compiled by the usual tool, or a command.
#pragma once

#include "core/common/error.h"
#include "core/contest/detail/process.h"

#include <memory>

namespace pw::contest {

/// Copies share what was compiled, which is removed with the last of them.
struct Program {
    std::vector<std::string> command;
    std::shared_ptr<const ScratchFolder> compiled;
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
Program commandOf(std::vector<std::string> words);

} // namespace pw::contest
