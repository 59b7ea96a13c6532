#include "core/contest/running/compiler.h"

#include "core/common/files.h"
#include "core/common/parallel.h"
#include "core/text/lines.h"

#include <cstdlib>
#include <set>
#include <sstream>
#include <unistd.h>

namespace pw::contest {
namespace {

namespace fs = std::filesystem;

bool succeeded(const Execution& run) {
    return run.ending == Ending::Exited && run.code == 0;
}

/// The step that failed, or else the first.
Execution runSteps(const Dialect& dialect, const Control& control) {
    std::vector<Execution> runs;
    for (const CommandLine& step : dialect.steps) {
        if (!succeeded(runs.emplace_back(execute(step, "", {.time = std::chrono::minutes(2)}, control)))) {
            return runs.back();
        }
    }
    return runs.front();
}

std::set<std::string> errorsIn(const std::string& log, const fs::path& source) {
    std::set<std::string> errors;
    std::istringstream lines(log);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(source.string()) && line.find("error") != std::string::npos) {
            errors.insert(line);
        }
    }
    return errors;
}

/// The first dialect's log, unless another has a subset of its errors: the others then come from the wrong dialect.
std::string bestLog(const std::vector<std::string>& logs, const fs::path& source) {
    std::string best = logs.front();
    for (const std::string& log : logs) {
        const std::set<std::string> errors = errorsIn(log, source);
        const std::set<std::string> before = errorsIn(best, source);
        if (errors.size() < before.size() && std::ranges::includes(before, errors)) {
            best = log;
        }
    }
    return best;
}

} // namespace

std::optional<std::string> findProgram(const std::string& name) {
    const char* path = std::getenv("PATH");
    const bool searched = name.find('/') == std::string::npos;
    std::istringstream folders(!searched ? "." : path != nullptr ? path : "/usr/bin:/bin");
    for (std::string folder; std::getline(folders, folder, ':');) {
        std::error_code missing;
        const fs::path file = fs::absolute(fs::path(folder) / name, missing);
        if (fs::is_regular_file(file, missing) && ::access(file.c_str(), X_OK) == 0) {
            return file.string();
        }
    }
    return std::nullopt;
}

Compiler::Compiler(const fs::path& source, const Control& control)
    : program_{.compiled = std::make_shared<const ScratchFolder>(), .source = fs::absolute(source)},
      control_(control) {}

std::string Compiler::code() const {
    try {
        return readFile(source());
    } catch (const Error& error) {
        throw Error(fmt::format("{} {}", source().filename().string(), error.what()));
    }
}

std::string Compiler::tool(const std::vector<std::string>& names) const {
    for (const std::string& name : names) {
        if (const std::optional<std::string> found = findProgram(name)) {
            return *found;
        }
    }
    throw Error(msg("{} needs {}, which is not installed", source().filename().string(), joinWithOr(names)));
}

fs::path Compiler::copyAs(const std::string& name, std::string_view code) {
    writeScratchFile(folder() / name, code);
    return program_.copies.emplace_back(folder() / name);
}

Compiled Compiler::compile(const std::vector<Dialect>& dialects) {
    const std::string name = source().filename();
    std::optional<Compiled> compiled;
    std::vector<std::string> logs;
    const auto receive = [&](std::size_t, const Execution& run) {
        if (succeeded(run) || run.ending == Ending::Stopped) {
            compiled = {logs.size(), run.output};
            const bool warned = run.errors.find("arning") != std::string::npos; // Python's is "SyntaxWarning".
            program_.warnings = warned ? program_.withSourceName(run.errors) : "";
            return false;
        }
        logs.push_back(program_.withSourceName(run.output + run.errors));
        if (run.ending != Ending::Exited) {
            throw CompileError(msg("{} was too much for its compiler", name), logs.back());
        }
        return true;
    };
    // Most sources compile in the first dialect, so the others start only if it fails.
    if (receive(0, runSteps(dialects.front(), control_))) {
        forEachInOrder(
            dialects.size() - 1, control_.quiet().withThreads(std::min(control_.threads(), Control::everyCore())),
            [&](std::size_t index, const Control& part) { return runSteps(dialects[index + 1], part); }, receive);
    }
    if (!compiled) {
        throw CompileError(msg("{} does not compile", name), bestLog(logs, source()));
    }
    if (const std::string& used = dialects[compiled->dialect].name; used != dialects.front().name) {
        program_.remark = msg("It does not compile as {}, so it was compiled as {}.", dialects.front().name, used);
    }
    return *compiled;
}

Program Compiler::finish(CommandLine command, RuntimeFlags flags) {
    program_.command = std::move(command);
    program_.runtimeFlags = flags;
    return std::move(program_);
}

} // namespace pw::contest
