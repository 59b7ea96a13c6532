// Compiling a source file: finds the compiler, and tries each dialect of the language until one compiles.
#pragma once

#include "core/contest/running/program.h"

namespace pw::contest {

/// The full path of a program on PATH or, if the name has a slash, at that path.
std::optional<std::string> findProgram(const std::string& name);

/// One way to compile a source. Dialects may be tried at the same time, so each writes files of its own.
struct Dialect {
    std::string name;
    std::vector<CommandLine> steps; ///< Only the first step's warnings are kept: a linker's name temporary files.
};

struct Compiled {
    std::size_t dialect = 0;
    std::string output;
};

/// Builds a Program from one source file.
class Compiler {
public:
    Compiler(const std::filesystem::path& source, const Control& control);

    const std::filesystem::path& source() const { return program_.source; }
    /// The folder for build outputs, which lasts as long as the Program.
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

// Judges differ in their versions of a language, so these accept every common dialect.
Program buildC(Compiler& compiler);
Program buildCpp(Compiler& compiler);
Program buildJava(Compiler& compiler);
Program buildJavaScript(Compiler& compiler);
Program buildPython(Compiler& compiler);
Program buildRust(Compiler& compiler);

/// In MiB, the heap with which Java or Node.js, with its own code and data, stays within the memory limit.
std::uint64_t heapMebibytes(const Limits& limits);

} // namespace pw::contest
