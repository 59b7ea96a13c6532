#include "core/contest/detail/program.h"

#include "core/common/detail/text.h"
#include "core/common/files.h"

#include <cstdlib>
#include <sstream>
#include <unistd.h>

namespace pw::contest {
namespace {

namespace fs = std::filesystem;
using Command = std::vector<std::string>;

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

/// One source file on its way to being a command.
struct Build {
    fs::path source;
    fs::path folder;
    const Control& control;

    std::string tool(const std::vector<std::string>& names) const {
        for (const std::string& name : names) {
            if (const std::optional<std::string> found = findProgram(name)) {
                return *found;
            }
        }
        throw Error(source.filename().string() + " needs " + listed(names) + ", which is not installed");
    }

    /// What the tool prints.
    std::string run(const Command& command) const {
        const Execution done = execute(command, "", {.time = std::chrono::minutes(2)}, control);
        if (done.ending != Ending::Stopped && (done.ending != Ending::Exited || done.code != 0)) {
            const char* how = done.ending == Ending::Exited ? " does not compile" : " was too much for its compiler";
            throw CompileError(source.filename().string() + how, done.output + done.errors);
        }
        return done.output;
    }
};

// Judges define ONLINE_JUDGE, and many programs read a file of their own without it.
Command buildNative(const Build& build, const std::vector<std::string>& compilers, const std::string& standard) {
    const std::string program = build.folder / "program";
    build.run({build.tool(compilers), standard, "-O2", "-DONLINE_JUDGE", "-o", program, build.source, "-lm"});
    return {program};
}

Command buildC(const Build& build) {
    return buildNative(build, {"gcc", "cc", "clang"}, "-std=gnu17");
}

Command buildCpp(const Build& build) {
    return buildNative(build, {"g++", "c++", "clang++"}, "-std=gnu++20");
}

/// Finds syntax errors, and the interpreter itself: `python3` may be a slow script that chooses one.
Command buildPython(const Build& build) {
    const std::string script = "import sys\n"
                               "sys.tracebacklimit = 0\n"
                               "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')\n"
                               "print(sys.executable, end='')";
    return {build.run({build.tool({"python3"}), "-c", script, build.source}), "-B", build.source};
}

/// The name of the public class that is not inside another, if there is one.
std::optional<std::string> publicClassIn(std::string_view code) {
    int depth = 0;
    bool isPublic = false;
    std::string_view previous;
    for (std::size_t at = 0; at < code.size();) {
        const std::string_view rest = code.substr(at);
        const auto inName = [](char byte) { return isLetter(byte) || isDigit(byte) || byte == '_' || byte == '$'; };
        const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, inName));
        std::size_t length = std::max<std::size_t>(word.size(), 1);
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            length = std::min(rest.find(rest[1] == '/' ? "\n" : "*/", 2), rest.size());
        } else if (rest[0] == '"' || rest[0] == '\'') {
            for (; length < rest.size() && rest[length] != rest[0]; ++length) {
                length += rest[length] == '\\' ? 1 : 0;
            }
            ++length;
        } else if (word.empty()) {
            depth += rest[0] == '{' ? 1 : rest[0] == '}' ? -1 : 0;
        } else if (depth == 0 && isPublic && previous == "class") {
            return std::string(word);
        } else if (depth == 0) {
            isPublic = isPublic || word == "public";
            previous = word;
        }
        at += length;
    }
    return std::nullopt;
}

/// The class with a `main`, with its package; of several, the one called `favourite`.
std::string mainClassIn(const fs::path& folder, const std::string& favourite) {
    std::vector<fs::path> classes;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const std::string bytes = entry.path().extension() == ".class" ? readFile(entry.path()) : "";
        if (bytes.find("\x04main") != std::string::npos && bytes.find("([Ljava/lang/String;)V") != std::string::npos) {
            classes.push_back(entry.path().lexically_relative(folder).replace_extension());
        }
    }
    std::ranges::sort(classes, {}, [&](const fs::path& name) { return std::pair(name.filename() != favourite, name); });
    std::string name = classes.empty() ? favourite : classes.front().string();
    std::ranges::replace(name, '/', '.');
    return name;
}

Command buildJava(const Build& build) {
    // A public class must be in a file of its name, and judges want Main whatever the file is called.
    const std::string code = readFile(build.source);
    const std::string name = publicClassIn(code).value_or(build.source.stem());
    fs::path file = build.source;
    if (name != file.stem()) {
        file = build.folder / (name + ".java");
        writeFile(file, code);
    }
    build.run({build.tool({"javac"}), "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", build.folder, file});
    return {build.tool({"java"}),  "-XX:+UseSerialGC",
            "-XX:-UsePerfData",    "-Xss64m",
            "-DONLINE_JUDGE=true", "-cp",
            build.folder,          mainClassIn(build.folder, name)};
}

struct Language {
    std::string_view suffix;
    Command (*build)(const Build&);
};

constexpr std::array<Language, 6> kLanguages{{{".c", buildC},
                                              {".cpp", buildCpp},
                                              {".cc", buildCpp},
                                              {".cxx", buildCpp},
                                              {".java", buildJava},
                                              {".py", buildPython}}};

auto languageOf(const fs::path& file) {
    return std::ranges::find(kLanguages, file.extension().string(), &Language::suffix);
}

} // namespace

std::vector<std::string> sourceSuffixes() {
    std::vector<std::string> suffixes;
    suffixes.reserve(kLanguages.size());
    for (const Language& language : kLanguages) {
        suffixes.emplace_back(language.suffix);
    }
    return suffixes;
}

bool isSource(const fs::path& file) {
    return languageOf(file) != kLanguages.end();
}

std::optional<Program> compile(const fs::path& source, const Control& control) {
    if (!isSource(source)) {
        throw Error(source.string() + " is not a source file: expected a name that ends in " +
                    listed(sourceSuffixes()));
    }
    if (std::error_code missing; !fs::is_regular_file(source, missing)) {
        throw Error(source.string() + " cannot be opened: " + (missing ? missing.message() : "it is not a file"));
    }
    const auto folder = std::make_shared<const ScratchFolder>();
    Command command = languageOf(source)->build({fs::absolute(source), folder->path(), control});
    return control.stopped() ? std::nullopt : std::optional(Program{std::move(command), folder});
}

Program commandOf(std::vector<std::string> words) {
    if (words.empty()) {
        throw Error("expected a command to run");
    }
    const std::optional<std::string> program = findProgram(words.front());
    std::error_code unseen;
    if (!program) {
        const std::string& name = words.front();
        const bool here = fs::is_regular_file(name, unseen);
        throw Error(name + " cannot be run: " +
                    (!here                               ? "there is no such program"
                     : ::access(name.c_str(), X_OK) != 0 ? "it is not executable"
                                                         : "write ./" + name + " for the one in this folder"));
    }
    words.front() = *program;
    for (std::string& word : words) {
        if (word.find_first_of("./") != std::string::npos && fs::exists(word, unseen)) {
            word = fs::absolute(word);
        }
    }
    return {std::move(words)};
}

} // namespace pw::contest
