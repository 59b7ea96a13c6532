// What the languages share: finding a compiler, and trying a source in each dialect until one compiles.
#pragma once

#include "core/contest/running/program.h"

namespace pw::contest {

/// The full path of a program on PATH or, if the name has a slash, at that path.
std::optional<std::string> findProgram(const std::string& name);

/// One way to compile a source. Dialects may be tried at the same time, so each writes files of its own.
struct Dialect {
    std::string name;
    std::vector<CommandLine> steps; ///< Only the first one's warnings are kept: a linker's name temporary files.
};

struct Compiled {
    std::size_t dialect = 0;
    std::string output;
};

/// One source file on its way to being a Program.
class Compiler {
public:
    Compiler(const std::filesystem::path& source, const Control& control);

    const std::filesystem::path& source() const { return program_.source; }
    /// Where to write; it lasts as long as the program.
    const std::filesystem::path& folder() const { return program_.compiled->path(); }

    /// Throws Error if the source cannot be read.
    std::string code() const;
    /// The first of these that is installed. Throws Error if none is.
    std::string tool(const std::vector<std::string>& names) const;
    /// Writes the code under a name that its tools require. Their messages will name the source in its place.
    std::filesystem::path copyAs(const std::string& name, std::string_view code);
    /// Finds the first dialect that compiles. Throws CompileError if none does.
    Compiled compile(const std::vector<Dialect>& dialects);
    Program finish(CommandLine command, RuntimeFlags flags = nullptr);

private:
    Program program_;
    const Control& control_;
};

} // namespace pw::contest
