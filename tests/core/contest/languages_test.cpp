// Sources in each language compile, and run with the stack and the heap that a judge would give them.
#include "core/common/files.h"
#include "core/contest/running/program.h"
#include "tests/core/contest/sources.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

using namespace pw;
using namespace pw::contest;
using namespace pw::test;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

constexpr Limits kJudges{.time = 50s, .memory = 256 * kMebibyte};
const Control kTwoThreads = Control().withThreads(2);

bool installed(const QString& tool) {
    return !QStandardPaths::findExecutable(tool).isEmpty();
}

Program compiled(const fs::path& file, const std::string& code) {
    fs::create_directories(file.parent_path());
    writeFile(file, code);
    return *compile(file, kTwoThreads);
}

/// What it prints for the input 21, on either stream.
std::string outputOf(const Program& program, const Limits& limits = kJudges) {
    const Execution run = execute(program.commandFor(limits), "21\n", limits, {});
    return run.output + run.errors + (run.ending == Ending::Exited ? "" : "(it did not exit)");
}

std::string logOf(const fs::path& file, const std::string& code) {
    try {
        compiled(file, code);
    } catch (const CompileError& error) {
        return error.log();
    }
    return "it compiled";
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void rightProgramsRun_data() { addDialectRows(); }

    void rightProgramsRun() {
        QFETCH(QString, tool);
        QFETCH(QString, name);
        QFETCH(QByteArray, code);
        if (!installed(tool)) {
            QSKIP("Its compiler is not installed.");
        }
        const ScratchFolder folder;
        QCOMPARE(outputOf(compiled(folder.path() / name.toStdString(), code.toStdString())).c_str(), "42\n");
        QCOMPARE(std::distance(fs::directory_iterator(folder.path()), {}), 1);
    }

    void memoryIsAsOnAJudge_data() { addMemoryRows(); }

    void memoryIsAsOnAJudge() {
        if (stackSize(kJudges) < *kJudges.memory) {
            QSKIP("The stack cannot be raised here.");
        }
        rightProgramsRun();
    }

    void mistakesNameTheSource_data() {
        addColumns();
        row("C++", "g++", "a.cpp", "int main() {}");
        row("Python", "python3", "a.py", "pass");
        row("Java", "javac", "a.java", "public class Main {}");
        row("Rust", "rustc", "a.rs", "fn main() {}");
        row("JavaScript", "node", "a.js", "let a = 1;");
    }

    void mistakesNameTheSource() {
        QFETCH(QString, tool);
        QFETCH(QString, name);
        QFETCH(QByteArray, code);
        if (!installed(tool)) {
            QSKIP("Its compiler is not installed.");
        }
        const ScratchFolder folder;
        const fs::path file = folder.path() / name.toStdString();
        const std::string log = logOf(file, code.toStdString() + "\nunfinished(]");
        QVERIFY2(log.find("unfinished(]") != std::string::npos && log.find(file) != std::string::npos, log.c_str());
    }

    void anOldStandardIsNoMistake() {
        const ScratchFolder folder;
        const std::string code = "int main() {\nint concept = 0;\n";
        QCOMPARE(compiled(folder.path() / "a.cpp", code + "}").remark,
                 "It does not compile as C++20, so it was compiled as C++17.");
        const std::string log = logOf(folder.path() / "a.cpp", code + "misspelt(); }");
        QVERIFY2(log.find("misspelt") != std::string::npos &&
                     !QString::fromStdString(log).contains(QRegularExpression("a.cpp:2:.*error")),
                 log.c_str());
    }

    void javaFindsItsHelpers() {
        if (!installed("javac")) {
            QSKIP("Its compiler is not installed.");
        }
        const ScratchFolder folder;
        const fs::path package = folder.path() / "judge";
        fs::create_directory(package);
        writeFile(package / "Aid.java", "package judge; class Aid { static int answer = 42; }");
        writeFile(package / "Scanner.java", "package judge; class Scanner {}");
        const auto printing = [](const std::string& value) {
            return "package judge; import java.util.*; class Main { public static void main(String[] words) { "
                   "System.out.println(" +
                   value + "); } }";
        };
        QCOMPARE(outputOf(compiled(package / "Main.java", printing("Aid.answer"))), "42\n");
        const Program alone = compiled(package / "Main.java", printing("2 * new Scanner(System.in).nextInt()"));
        QCOMPARE(outputOf(alone), "42\n");

        // As a command, it finds its classes in the user's folder.
        const fs::path before = fs::current_path();
        fs::current_path(alone.command[alone.command.size() - 2]);
        qunsetenv("CLASSPATH");
        const Program command = commandOf({"java", "judge.Main"});
        fs::current_path(before);
        QCOMPARE(outputOf(command), "42\n");
    }
};

QTEST_GUILESS_MAIN(LanguagesTest)
#include "languages_test.moc"
