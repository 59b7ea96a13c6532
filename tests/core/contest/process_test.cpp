// Programs that misbehave, and what a run is given.
#include "core/common/files.h"
#include "core/contest/running/program.h"

#include <QTest>

#include <csignal>
#include <fstream>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace pw;
using namespace pw::contest;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

constexpr Limits kAmple{.time = 50s};

Execution shell(const std::string& script, const Limits& limits = kAmple, const Control& control = {}) {
    return execute({"/bin/sh", "-c", script}, std::string(1 << 20, 'x'), limits, control);
}

/// A script that starts a child, an orphan, and a child in a session of its own, and lists them and itself in a file.
class Children {
public:
    std::string script(const std::string& then) const {
        const std::string note = " echo $! >>" + list().string() + ';';
        return "sleep 55 &" + note + "(setsid sleep 55 &" + note + "); setsid sleep 55 &" + note + "echo $$ >>" +
               list().string() + ';' + then;
    }

    std::vector<pid_t> members() const {
        std::ifstream file(list());
        return {std::istream_iterator<pid_t>(file), {}};
    }

    bool born() const { return members().size() == 4; }
    bool gone() const {
        return born() && std::ranges::all_of(members(), [](pid_t member) { return ::kill(member, 0) != 0; });
    }

private:
    fs::path list() const { return folder_.path() / "members"; }

    ScratchFolder folder_;
};

Program compiled(const ScratchFolder& folder, const std::string& name, const std::string& code) {
    writeFile(folder.path() / name, code);
    return *compile(folder.path() / name, {});
}

} // namespace

class ProcessTest : public QObject {
    Q_OBJECT

private slots:
    void endings_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("ending");
        QTest::addColumn<int>("code");
        const auto row = [](const char* name, const char* script, Ending ending, int code = -1) {
            QTest::newRow(name) << script << static_cast<int>(ending) << code;
        };
        row("reads everything", "test $(wc -c) = 1048576", Ending::Exited, 0);
        row("never reads", "exit 7", Ending::Exited, 7);
        row("starts in an empty folder", "test -z \"$(ls -A)\"", Ending::Exited, 0);
        row("inherits no other files", "test $(ls /proc/self/fd | wc -l) = 4", Ending::Exited, 0);
        row("reads an ordinary file", "cmp - \"$(realpath /dev/stdin)\" && ! echo >&0", Ending::Exited, 0);
        row("has a large stack", "test $(ulimit -s) -gt 100000 || test $(ulimit -s) = $(ulimit -Hs)", Ending::Exited,
            0);
        row("crashes", "kill -SEGV $$", Ending::Signalled, SIGSEGV);
        row("kills its own group", "kill -TERM 0", Ending::Signalled, SIGTERM);
        row("closes its output and ends", "exec >&- 2>&-; sleep 0.05; exit 3", Ending::Exited, 3);
        row("floods its output", "yes", Ending::FloodedOutput);
        row("floods its errors", "yes >&2", Ending::FloodedErrors);
        row("writes a huge file", "truncate -s 256M big; echo more >>big", Ending::FloodedDisk);
        row("writes large files", "truncate -s 100M a b c; sleep 45", Ending::FloodedDisk);
        row("starts many processes", "for n in $(seq 70); do sleep 45 & done; wait", Ending::TooManyProcesses);
    }

    void endings() {
        QFETCH(QString, script);
        QFETCH(int, ending);
        QFETCH(int, code);
        const Execution run = shell(script.toStdString());
        QCOMPARE(static_cast<int>(run.ending), ending);
        QVERIFY(code < 0 || run.code == code);
        QVERIFY(run.output.size() + run.errors.size() < kMaxOutput + kMebibyte);
    }

    void hangsAreEnded() {
        QCOMPARE(shell("trap '' TERM INT; sleep 45", {.time = 50ms}).ending, Ending::OutOfTime);
        QCOMPARE(shell("exec >&- 2>&-; sleep 45", {.time = 50ms}).ending, Ending::OutOfTime);
        QCOMPARE(shell("kill -STOP $$", {.time = 50ms}).ending, Ending::OutOfTime);
    }

    void streamsAreKeptApartAndTheFolderGoes() {
        const Execution run = shell("printf %s \"$PWD\"; mkdir -p a/b; echo oops | tee a/b/c >&2");
        QCOMPARE(run.errors, "oops\n");
        QCOMPARE(run.files, std::vector<std::string>{"a/b/c"});
        QVERIFY(run.output.starts_with('/') && !fs::exists(run.output));
    }

    void nothingOutlivesAnExit() {
        const Children children;
        QCOMPARE(shell(children.script("echo done")).output, "done\n");
        QVERIFY(children.gone());
    }

    void nothingOutlivesAStop() {
        const Children children;
        std::stop_source stop;
        const std::jthread stopper([&] {
            while (!children.born()) {
                std::this_thread::sleep_for(5ms);
            }
            stop.request_stop();
        });
        QCOMPARE(shell(children.script("wait"), kAmple, Control(stop.get_token())).ending, Ending::Stopped);
        QVERIFY(children.gone());
    }

    void nothingOutlivesUs() {
        const Children children;
        const ScratchFolder temporary;
        const pid_t tester = ::fork();
        if (tester == 0) {
            qputenv("TMPDIR", temporary.path().c_str());
            shell(children.script("wait"));
            ::_exit(0);
        }
        QTRY_VERIFY_WITH_TIMEOUT(children.born(), 30'000);
        ::kill(tester, SIGKILL);
        ::waitpid(tester, nullptr, 0);
        QTRY_VERIFY_WITH_TIMEOUT(children.gone(), 30'000);
    }

    void memoryIsMeasuredByResidentSize() {
        const ScratchFolder folder;
        const Program program = compiled(folder, "hog.c", R"(
            #include <stdlib.h>
            #include <unistd.h>
            int main(int count, char** words) {
                volatile char* space = malloc(1 << 30);
                for (int at = 0; at < atoi(words[1]) << 20; at += 1024) space[at] = 1;
                return sleep(atoi(words[2]));
            })");
        const Limits limits{kAmple.time, 32 * kMebibyte};
        QCOMPARE(execute({program.command[0], "1", "0"}, "", limits, {}).ending, Ending::Exited);
        QCOMPARE(execute({program.command[0], "64", "45"}, "", limits, {}).ending, Ending::OutOfMemory);
        QCOMPARE(shell(program.command[0] + " 64 45; exit", limits).ending, Ending::OutOfMemory);
    }

    void commandsAreFoundFromHere() {
        const ScratchFolder folder;
        writeFile(folder.path() / "script.sh", "echo \"$1\"");
        const fs::path before = fs::current_path();
        fs::current_path(folder.path());
        const Program program = commandOf({"sh", "script.sh", "$HOME; *"});
        writeFile("plain", "echo \"$1\"");
        const Program withoutSuffix = commandOf({"sh", "plain", "plain"});
        fs::current_path(before);
        QCOMPARE(execute(withoutSuffix.command, "", kAmple, {}).output, "plain\n");
        QCOMPARE(execute(program.command, "", kAmple, {}).output, "$HOME; *\n");
        QVERIFY_THROWS_EXCEPTION(Error, commandOf({"./absent"}));
        QVERIFY_THROWS_EXCEPTION(Error, execute({folder.path() / "script.sh"}, "", kAmple, {}));
        QVERIFY_THROWS_EXCEPTION(Error, compile(folder.path() / "script.sh", {}));
    }

    void programsAreToldFromOtherFiles() {
        const ScratchFolder folder;
        const auto file = [&](const char* name) {
            writeFile(folder.path() / name, "");
            return (folder.path() / name).string();
        };
        const std::string program = file("mine");
        fs::create_symlink(program, folder.path() / "link");
        fs::create_hard_link(program, folder.path() / "twin");
        QVERIFY(holdsProgram(program, {program}));
        QVERIFY(holdsProgram(folder.path() / "link", {program}) && holdsProgram(folder.path() / "twin", {program}));
        QVERIFY(holdsProgram(program, {"sh", program}) &&
                holdsProgram(program, {"sh", "-c", "exec " + program + " 1"}));
        QVERIFY(holdsProgram(program, {"run", "--script=" + program}));
        QVERIFY(holdsProgram(commandOf({"sh"}).command.front(), {"sh"}));
        QVERIFY(holdsProgram(file("mine.cpp"), {program}));
        QVERIFY(!holdsProgram(file("failing.in"), {program}) && !holdsProgram("", {program}));
    }
};

QTEST_GUILESS_MAIN(ProcessTest)
#include "process_test.moc"
