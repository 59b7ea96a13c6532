// Java: the name that the file must have, its encoding, its helper classes, and the class to start.
#include "core/common/files.h"
#include "core/contest/running/compiler.h"
#include "core/text/encoding.h"
#include "core/text/lines.h"

#include <fmt/format.h>
#include <utility>

namespace pw::contest {
namespace {

namespace fs = std::filesystem;

/// The words and semicolons that are outside all braces, comments and quotes.
std::vector<std::string_view> topLevelWords(std::string_view code) {
    const auto inName = [](char byte) { return isLetter(byte) || isDigit(byte) || byte == '_' || byte == '$'; };
    std::vector<std::string_view> words;
    int depth = 0;
    for (std::size_t at = 0; at < code.size();) {
        const std::string_view rest = code.substr(at);
        const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, inName));
        std::size_t length = std::max<std::size_t>(word.size(), 1);
        if (rest.starts_with("//")) {
            length = std::min(rest.find_first_of("\r\n"), rest.size());
        } else if (rest.starts_with("/*")) {
            length = std::min(rest.find("*/", 2), rest.size()) + 2;
        } else if (rest[0] == '"' || rest[0] == '\'') {
            const std::string_view quote = rest.substr(0, rest.starts_with(R"(""")") ? 3 : 1);
            for (length = quote.size(); length < rest.size() && !rest.substr(length).starts_with(quote); ++length) {
                length += rest[length] == '\\' ? 1 : 0;
            }
            length += quote.size();
        } else if (word.empty() && rest[0] != ';') {
            depth += rest[0] == '{' ? 1 : rest[0] == '}' ? -1 : 0;
        } else if (depth == 0) {
            words.push_back(rest.substr(0, length));
        }
        at += length;
    }
    return words;
}

struct Outline {
    std::vector<std::string> package;
    std::vector<std::string> types; ///< Those that are not inside another, in order.
    std::optional<std::string> publicType;
};

Outline outlineOf(std::string code) {
    std::erase(code, '\0'); // Leaves the names of a source in UTF-16 readable.
    Outline outline;
    bool inPackage = false;
    bool isPublic = false;
    std::string_view previous;
    for (const std::string_view word : topLevelWords(code)) {
        inPackage = word != ";" && (inPackage || previous == "package");
        if (inPackage) {
            outline.package.emplace_back(word);
        } else if (previous == "class" || previous == "interface" || previous == "enum" || previous == "record") {
            outline.types.emplace_back(word);
            if (std::exchange(isPublic, false) && !outline.publicType) {
                outline.publicType = word;
            }
        }
        isPublic = isPublic || word == "public";
        previous = word;
    }
    return outline;
}

/// Reads just enough of a class file to list its methods (The Java Virtual Machine Specification, chapter 4).
class ClassFile {
public:
    explicit ClassFile(std::string bytes) : bytes_(std::move(bytes)) {}

    bool declaresMain() {
        take(8); // The magic number and the version.
        const std::vector<std::string_view> texts = takeConstants();
        take(6); // The flags, the class and its superclass.
        take(2 * number(2));
        bool found = false;
        for (int table = 0; table < 2; ++table) { // Fields and methods are laid out alike.
            for (std::size_t members = number(2); members > 0; --members) {
                constexpr std::size_t kPublicStatic = 0x9;
                const bool publicStatic = (number(2) & kPublicStatic) == kPublicStatic;
                const std::string_view name = texts.at(number(2));
                const std::string_view type = texts.at(number(2));
                found = found || (publicStatic && name == "main" && type == "([Ljava/lang/String;)V");
                for (std::size_t attributes = number(2); attributes > 0; --attributes) {
                    take(2);
                    take(number(4));
                }
            }
        }
        return found;
    }

private:
    /// The constants by their index; those that are no text are empty.
    std::vector<std::string_view> takeConstants() {
        constexpr std::size_t kTextTag = 1;
        constexpr std::array<std::size_t, 21> kSizeByTag{0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        std::vector<std::string_view> texts(number(2));
        for (std::size_t index = 1; index < texts.size(); ++index) {
            if (const std::size_t tag = number(1); tag == kTextTag) {
                texts[index] = take(number(2));
            } else if (take(kSizeByTag.at(tag)).size() == 8) {
                ++index; // A long or a double has two indices.
            }
        }
        return texts;
    }

    std::string_view take(std::size_t count) {
        const std::string_view taken = std::string_view(bytes_).substr(at_, count);
        at_ += taken.size();
        return taken;
    }

    std::size_t number(std::size_t bytes) {
        std::size_t value = 0;
        for (const char byte : take(bytes)) {
            value = value << 8 | static_cast<unsigned char>(byte);
        }
        return value;
    }

    std::string bytes_;
    std::size_t at_ = 0;
};

/// The qualified name of the class to start. If several have a `main`, the first among `preferred`.
std::string mainClassIn(const fs::path& classes, const Outline& outline, const std::vector<std::string>& preferred) {
    std::vector<fs::path> found;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(classes)) {
        if (entry.path().extension() == ".class" && ClassFile(readFile(entry.path())).declaresMain()) {
            found.push_back(entry.path().lexically_relative(classes).replace_extension());
        }
    }
    if (found.empty()) { // Java may accept another form of `main`, and otherwise reports the error.
        found.push_back(fs::path(fmt::to_string(fmt::join(outline.package, "/"))) / preferred.front());
    }
    std::string name = std::ranges::min(found, {}, [&](const fs::path& path) {
        return std::pair(std::ranges::find(preferred, path.filename().string()), path);
    });
    std::ranges::replace(name, '/', '.');
    return name;
}

std::vector<std::string> preferredClasses(const Outline& outline, const std::string& stem) {
    std::vector<std::string> names = outline.types.empty() ? std::vector{stem} : outline.types;
    std::ranges::stable_sort(names, {}, [&](const std::string& name) {
        return name == outline.publicType ? 0 : name == "Main" ? 1 : name == stem ? 2 : 3;
    });
    return names;
}

/// The encodings to try. Latin-1 is enough for comments, unless a Japanese or Chinese character contains a backslash.
std::vector<std::string> encodingsOf(std::string_view code) {
    if (code.starts_with("\xFF\xFE") || code.starts_with("\xFE\xFF")) {
        return {"UTF-16"};
    }
    if (isUtf8(code)) {
        return {"UTF-8"};
    }
    return {"ISO-8859-1", "windows-31j", "GBK"};
}

/// The source's folder, and the root of its package.
std::string sourcePathOf(const fs::path& source, const Outline& outline) {
    fs::path root = source.parent_path();
    for (auto part = outline.package.rbegin(); part != outline.package.rend() && root.filename() == *part; ++part) {
        root = root.parent_path();
    }
    return root.string() + ':' + source.parent_path().string();
}

CommandLine javaFlags(const Limits& limits) {
    constexpr std::uint64_t kLargestStack = 1024; // Java refuses more.
    const std::uint64_t heap = heapMebibytes(limits);
    // A large array must fit in the old generation, so the young one is kept small.
    const std::uint64_t young = std::clamp<std::uint64_t>(heap / 8, 2, 64);
    return {"-Xss" + std::to_string(std::min(stackSize(limits) / kMebibyte, kLargestStack)) + 'm',
            "-Xmx" + std::to_string(heap) + 'm', "-Xmn" + std::to_string(young) + 'm'};
}

} // namespace

Program buildJava(Compiler& compiler) {
    const std::string javac = compiler.tool({"javac"});
    const std::string java = compiler.tool({"java"});
    std::string code = compiler.code();
    code.erase(0, code.starts_with("\xEF\xBB\xBF") ? 3 : 0); // javac refuses a byte-order mark.
    const Outline outline = outlineOf(code);
    const std::vector<std::string> preferred = preferredClasses(outline, compiler.source().stem());
    // A public class must be in a file of its name, whatever the user's is called.
    const std::string file = compiler.copyAs(preferred.front() + ".java", code);

    std::vector<Dialect> dialects;
    const auto classesOf = [&](std::size_t index) { return compiler.folder() / std::to_string(index); };
    const auto add = [&](const std::string& name, const std::string& encoding, const std::string& sourcePath) {
        const fs::path classes = classesOf(dialects.size());
        fs::create_directory(classes);
        CommandLine command{javac, "-J-XX:-UsePerfData", "-J-Duser.language=en", "-proc:none", "-encoding", encoding};
        command.insert(command.end(), {"-cp", classes, "-sourcepath", sourcePath, "-d", classes, file});
        dialects.push_back({name, {command}});
    };
    std::vector<std::string> encodings = encodingsOf(code);
    for (const std::string& encoding : encodings) {
        add(msg("a single file"), encoding, classesOf(dialects.size()));
    }
    // Other files come second: an unrelated Scanner.java would hide the class that the source imports.
    if (encodings.front() == "UTF-8") {
        encodings.emplace_back("ISO-8859-1");
    }
    for (const std::string& encoding : encodings) {
        add(msg("one program with the sources beside it"), encoding, sourcePathOf(compiler.source(), outline));
    }
    const fs::path classes = classesOf(compiler.compile(dialects).dialect);
    return compiler.finish({java, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-Duser.language=en",
                            "-Duser.country=US", "-cp", classes, mainClassIn(classes, outline, preferred)},
                           javaFlags);
}

} // namespace pw::contest
