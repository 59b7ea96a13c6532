// How each language but Java is compiled and run.
#include "core/contest/running/compiler.h"
#include "core/text/lines.h"

namespace pw::contest {
namespace {

struct Standard {
    std::string name;
    CommandLine flags;
};

Program buildNative(Compiler& compiler, const std::vector<std::string>& tools, const std::vector<Standard>& standards) {
    const std::string tool = compiler.tool(tools);
    const auto programOf = [&](std::size_t index) -> std::string {
        return compiler.folder() / ("program" + std::to_string(index));
    };
    std::vector<Dialect> dialects;
    for (const auto& [name, flags] : standards) {
        const std::string program = programOf(dialects.size());
        // Judges define ONLINE_JUDGE, and many programs read a file of their own without it.
        CommandLine compile{tool, "-O2", "-DONLINE_JUDGE", "-c", "-o", program + ".o", compiler.source()};
        // Style warnings would hide those that explain a failure.
        compile.insert(compile.end(), {"-Wall", "-Wno-unused", "-Wno-unused-result", "-Wno-sign-compare",
                                       "-Wno-char-subscripts", "-Wno-unknown-pragmas"});
        compile.insert(compile.end(), flags.begin(), flags.end());
        dialects.push_back({name, {std::move(compile), {tool, "-o", program, program + ".o", "-lm", "-pthread"}}});
    }
    return compiler.finish({programOf(compiler.compile(dialects).dialect)});
}

/// C++14 removed `gets`, but the C library still has it, and some judges still declare it. This is a template so that
/// overload resolution prefers a program's own `gets`.
constexpr std::string_view kGetsHeader = R"(#if __cplusplus >= 201402L
extern "C" char* __library_gets(char*) __asm__("gets");
template <typename = void> char* gets(char* line) { return __library_gets(line); }
#endif
)";

bool callsGets(std::string_view code) {
    for (std::size_t at = code.find("gets"); at != std::string::npos; at = code.find("gets", at + 1)) {
        const std::size_t next = code.find_first_not_of(" \t", at + 4);
        if (at > 0 && !isLetter(code[at - 1]) && next != std::string::npos && code[next] == '(') {
            return true;
        }
    }
    return false;
}

CommandLine nodeFlags(const Limits& limits) {
    const std::uint64_t heap = heapMebibytes(limits);
    // The young generation takes three times this.
    const std::uint64_t semiSpace = std::clamp<std::uint64_t>(heap / 32, 1, 16);
    // Node.js must reach its own limit before the system's, or it crashes without a message.
    return {"--stack-size=" + std::to_string((stackSize(limits) - kMebibyte) >> 10),
            "--max-old-space-size=" + std::to_string(heap - 3 * semiSpace),
            "--max-semi-space-size=" + std::to_string(semiSpace)};
}

} // namespace

std::uint64_t heapMebibytes(const Limits& limits) {
    constexpr std::uint64_t kRuntime = 56;
    constexpr std::uint64_t kLeast = 8;
    const std::uint64_t memory = std::min(limits.memory.value_or(spareMemory()), installedMemory()) / kMebibyte;
    return std::max(memory, kRuntime + kLeast) - kRuntime;
}

Program buildC(Compiler& compiler) {
    return buildNative(compiler, {"gcc", "cc", "clang"},
                       {{"C17", {"-std=gnu17"}}, {"C23", {"-std=gnu2x"}}, {"C89", {"-std=gnu89"}}});
}

Program buildCpp(Compiler& compiler) {
    std::vector<Standard> standards{{"C++20", {"-std=gnu++20"}}, {"C++23", {"-std=gnu++2b"}},
                                    {"C++17", {"-std=gnu++17"}}, {"C++14", {"-std=gnu++14"}},
                                    {"C++11", {"-std=gnu++11"}}, {"C++98", {"-std=gnu++98"}}};
    if (callsGets(compiler.code())) {
        const std::string header = compiler.folder() / "gets.h";
        writeScratchFile(header, kGetsHeader);
        standards.insert(standards.begin(), Standard(standards.front()));
        for (auto standard = standards.begin() + 1; standard->name != "C++11"; ++standard) {
            standard->name = msg("{} with gets", standard->name);
            standard->flags.insert(standard->flags.end(), {"-include", header});
        }
    }
    return buildNative(compiler, {"g++", "c++", "clang++"}, standards);
}

/// Node.js takes the kind of module from the suffix, or else from a package.json nearby, which a judge would not have.
Program buildJavaScript(Compiler& compiler) {
    const std::string node = compiler.tool({"node", "nodejs"});
    const std::string code = compiler.code();
    const CommandLine files{compiler.copyAs("program.cjs", code), compiler.copyAs("program.mjs", code)};
    const Compiled compiled = compiler.compile(
        {{"JavaScript", {{node, "--check", files[0]}}}, {"JavaScript", {{node, "--check", files[1]}}}});
    return compiler.finish({node, files[compiled.dialect]}, nodeFlags);
}

/// Finds syntax errors, and the interpreter itself: `python3` may be a slow script that chooses one.
Program buildPython(Compiler& compiler) {
    const std::string script = "import sys\n"
                               "sys.tracebacklimit = 0\n"
                               "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')\n"
                               "print(sys.executable, end='')";
    const CommandLine check{compiler.tool({"python3"}), "-c", script, compiler.source()};
    return compiler.finish({compiler.compile({{"Python 3", {check}}}).output, "-B", compiler.source()});
}

Program buildRust(Compiler& compiler) {
    const std::string rustc = compiler.tool({"rustc"});
    const CommandLine editions{"2021", "2024", "2018", "2015"};
    std::vector<Dialect> dialects;
    for (const std::string& edition : editions) {
        std::filesystem::create_directory(compiler.folder() / edition);
        CommandLine command{rustc, "-O", "--edition", edition, "--crate-name", "program"};
        command.insert(command.end(), {"-Aunused", "-Anonstandard-style", "--out-dir", compiler.folder() / edition,
                                       compiler.source()});
        dialects.push_back({"Rust " + edition, {command}});
    }
    return compiler.finish({compiler.folder() / editions[compiler.compile(dialects).dialect] / "program"});
}

} // namespace pw::contest
