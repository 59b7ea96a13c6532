#include "core/contest/running/program.h"

#include "core/contest/running/compiler.h"
#include "core/text/lines.h"

#include <cstdlib>
#include <unistd.h>

namespace pw::contest {
namespace {

namespace fs = std::filesystem;

struct Language {
    std::string_view suffix;
    Program (*build)(Compiler&);
};

constexpr std::array<Language, 8> kLanguages{{{".c", buildC},
                                              {".cpp", buildCpp},
                                              {".cc", buildCpp},
                                              {".cxx", buildCpp},
                                              {".java", buildJava},
                                              {".py", buildPython},
                                              {".rs", buildRust},
                                              {".js", buildJavaScript}}};

auto languageOf(const fs::path& file) {
    return std::ranges::find(kLanguages, file.extension().string(), &Language::suffix);
}

/// The program runs in an empty folder, so it is given full paths for what it would look for in this one.
void resolvePaths(CommandLine& words, bool installed) {
    const fs::path name = fs::path(words.front()).filename();
    const auto isOption = [](const std::string& word) { return word.starts_with('-'); };
    // A program on PATH is usually an interpreter, and its first operand a script, which may have no suffix.
    const auto script = std::find_if_not(words.begin() + 1, words.end(), isOption);
    std::error_code ignored;
    for (auto word = words.begin() + 1; word != words.end(); ++word) {
        const bool isScript = installed && word == script && name != "java" && fs::is_regular_file(*word, ignored);
        if (isScript || (word->find_first_of("./") != std::string::npos && fs::exists(*word, ignored))) {
            *word = fs::absolute(*word);
        }
    }
    // A later class path, or a jar, takes the place of this one.
    if (name == "java" && std::getenv("CLASSPATH") == nullptr) {
        words.insert(words.begin() + 1, {"-cp", fs::current_path()});
    }
}

} // namespace

CommandLine Program::commandFor(const Limits& limits) const {
    CommandLine words = command;
    if (runtimeFlags != nullptr) {
        const CommandLine flags = runtimeFlags(limits);
        words.insert(words.begin() + 1, flags.begin(), flags.end());
    }
    return words;
}

std::string Program::withSourceName(std::string text) const {
    for (const fs::path& copy : copies) {
        const std::string& from = copy.native();
        for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at)) {
            text.replace(at, from.size(), source.native());
            at += source.native().size();
        }
    }
    return text;
}

std::vector<std::string> sourceSuffixes() {
    std::vector<std::string> suffixes(kLanguages.size());
    std::ranges::transform(kLanguages, suffixes.begin(), &Language::suffix);
    return suffixes;
}

bool isSource(const fs::path& file) {
    return languageOf(file) != kLanguages.end();
}

std::optional<Program> compile(const fs::path& source, const Control& control) {
    if (!isSource(source)) {
        throw Error(msg("{} is not a source file: expected a name that ends in {}", source.string(),
                        joinWithOr(sourceSuffixes())));
    }
    if (std::error_code missing; !fs::is_regular_file(source, missing)) {
        throw Error(missing ? msg("{} cannot be opened: {}", source.string(), describe(missing))
                            : msg("{} cannot be opened: it is not a file", source.string()));
    }
    Compiler compiler(source, control);
    Program program = languageOf(source)->build(compiler);
    return control.stopped() ? std::nullopt : std::optional(std::move(program));
}

Program commandOf(CommandLine words) {
    if (words.empty()) {
        throw Error(msg("expected a command to run"));
    }
    const std::optional<std::string> program = findProgram(words.front());
    if (!program) {
        const std::string& name = words.front();
        if (std::error_code ignored; !fs::is_regular_file(name, ignored)) {
            throw Error(msg("{} cannot be run: there is no such program", name));
        }
        throw Error(::access(name.c_str(), X_OK) != 0
                        ? msg("{} cannot be run: it is not executable", name)
                        : msg("{0} cannot be run: write ./{0} for the one in this folder", name));
    }
    const bool installed = words.front().find('/') == std::string::npos;
    words.front() = *program;
    resolvePaths(words, installed);
    return {std::move(words)};
}

bool holdsProgram(const fs::path& file, const CommandLine& words) {
    std::error_code absent;
    if (!fs::is_regular_file(file, absent)) {
        return false;
    }
    CommandLine names = words;
    if (!words.empty()) {
        names.push_back(findProgram(words.front()).value_or(""));
    }
    // A path may also be part of a word: an option's value, a class path, or a line for a shell.
    for (const std::string& word : words) {
        for (std::size_t start = 0; start < word.size();) {
            const std::size_t end = std::min(word.find_first_of(" =:;&|'\"", start), word.size());
            names.push_back(word.substr(start, end - start));
            start = end + 1;
        }
    }
    return isSource(fs::canonical(file, absent)) ||
           std::ranges::any_of(names, [&](const std::string& name) { return fs::equivalent(name, file, absent); });
}

} // namespace pw::contest
