#include "core/common/error.h"
#include "core/common/files.h"

#include <QTemporaryDir>
#include <QTest>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <grp.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace pw;
namespace fs = std::filesystem;

namespace {

constexpr uid_t kUser = 54321;
constexpr uid_t kOtherUser = 54322;

class Folder {
public:
    Folder() { ::chmod(path().c_str(), 0777); }
    ~Folder() { ::chmod(path().c_str(), 0700); }

    fs::path path() const { return folder_.path().toStdString(); }
    fs::path operator/(const char* name) const { return path() / name; }
    std::ptrdiff_t entries() const { return std::distance(fs::directory_iterator(path()), {}); }

private:
    QTemporaryDir folder_;
};

struct stat statusOf(const fs::path& path) {
    struct stat status{};
    ::stat(path.c_str(), &status);
    return status;
}

/// Writes in a child process that is not root, since root ignores permissions. Gives the error, or nothing.
QString writeAsUser(const fs::path& path, const std::string& bytes, rlim_t sizeLimit = 0) {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) {
        return "no pipe";
    }
    const pid_t child = ::fork();
    if (child == 0) {
        if (::geteuid() == 0 && (::setgroups(0, nullptr) != 0 || ::setgid(kUser) != 0 || ::setuid(kUser) != 0)) {
            ::_exit(1);
        }
        if (sizeLimit != 0) {
            const rlimit limit{sizeLimit, sizeLimit};
            std::signal(SIGXFSZ, SIG_IGN);
            ::setrlimit(RLIMIT_FSIZE, &limit);
        }
        try {
            writeFile(path, bytes);
        } catch (const Error& error) {
            ::dprintf(ends[1], "%s", error.what());
        }
        ::_exit(0);
    }
    ::close(ends[1]);
    const std::string message = readFile("/dev/fd/" + std::to_string(ends[0]));
    ::close(ends[0]);
    int status = -1;
    ::waitpid(child, &status, 0);
    return status == 0 ? QString::fromStdString(message) : "the child failed";
}

/// Puts another open file in the place of a standard descriptor, for as long as it lives.
class Redirection {
public:
    Redirection(int standard, int other) : standard_(standard), saved_(::dup(standard)) {
        ::dup2(other, standard);
        ::close(other);
    }
    ~Redirection() {
        ::dup2(saved_, standard_);
        ::close(saved_);
    }

private:
    int standard_;
    int saved_;
};

Control briefly() {
    return Control().within(Control::Seconds(0.1));
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aShortWriteLeavesTheOldFileWhole_data() {
        QTest::addColumn<int>("folderMode");
        QTest::addColumn<int>("oldSize");
        QTest::newRow("replaced") << 0777 << 3;
        QTest::newRow("overwritten, growing") << 0555 << 3;
        QTest::newRow("overwritten, shrinking") << 0555 << 2000;
    }

    void aShortWriteLeavesTheOldFileWhole() {
        QFETCH(int, folderMode);
        QFETCH(int, oldSize);
        const Folder folder;
        const std::string old(oldSize, 'o');
        QCOMPARE(writeAsUser(folder / "kept", old), "");
        ::chmod(folder.path().c_str(), folderMode);
        const QString message = writeAsUser(folder / "kept", std::string(1000, 'x'), 100);
        QVERIFY2(message.contains("left as it was: File too large"), qPrintable(message));
        QCOMPARE(readFile(folder / "kept"), old);
        QCOMPARE(folder.entries(), 1);
    }

    void replacingKeepsLinksAndPermissions() {
        const Folder folder;
        writeFile(folder / "target", "old");
        ::chmod((folder / "target").c_str(), 0640);
        fs::create_symlink(folder / "target", folder / "link");
        const ino_t before = statusOf(folder / "target").st_ino;
        writeFile(folder / "link", "new");
        QVERIFY(fs::is_symlink(folder / "link"));
        QCOMPARE(readFile(folder / "target"), "new");
        QCOMPARE(statusOf(folder / "target").st_mode & 07777, 0640U);
        QVERIFY(statusOf(folder / "target").st_ino != before);
    }

    void theOwnerAndGroupStayWhoeverSaves() {
        if (::geteuid() != 0) {
            QSKIP("Only root can give a file away.");
        }
        const Folder folder;
        const fs::path path = folder / "shared";
        writeFile(path, "old");
        QCOMPARE(::chown(path.c_str(), kOtherUser, kOtherUser), 0);
        ::chmod(path.c_str(), 0666);
        writeFile(path, "by root");
        for (const mode_t folderMode : {0777U, 01777U}) {
            ::chmod(folder.path().c_str(), folderMode);
            QCOMPARE(writeAsUser(path, std::to_string(folderMode)), "");
            QCOMPARE(readFile(path), std::to_string(folderMode));
            QCOMPARE(statusOf(path).st_uid, kOtherUser);
            QCOMPARE(statusOf(path).st_gid, kOtherUser);
            QCOMPARE(folder.entries(), 1);
        }
    }

    void theFilesPermissionDecidesAndNotTheFolders() {
        const Folder folder;
        QCOMPARE(writeAsUser(folder / "open", "old"), "");
        QCOMPARE(writeAsUser(folder / "locked", "old"), "");
        ::chmod((folder / "locked").c_str(), 0444);
        QVERIFY(writeAsUser(folder / "locked", "new").contains("left as it was: Permission denied"));
        QCOMPARE(readFile(folder / "locked"), "old");

        ::chmod(folder.path().c_str(), 0555);
        for (const std::string bytes : {"much longer", "short", ""}) {
            QCOMPARE(writeAsUser(folder / "open", bytes), "");
            QCOMPARE(readFile(folder / "open"), bytes);
        }
        QCOMPARE(writeAsUser(folder / "absent", "new"), "it cannot be written: Permission denied");
    }

    void hardLinksStayOneFile() {
        const Folder folder;
        writeFile(folder / "first", "the old text");
        fs::create_hard_link(folder / "first", folder / "second");
        writeFile(folder / "first", "new");
        QCOMPARE(readFile(folder / "second"), "new");
        QCOMPARE(folder.entries(), 2);
    }

    void danglingLinksGetTheirTarget() {
        const Folder folder;
        fs::create_directory(folder / "inner");
        fs::create_symlink("inner/second", folder / "first");
        fs::create_symlink("../target", folder / "inner/second");
        QVERIFY(!isStream(folder / "first"));
        writeFile(folder / "first", "new");
        QVERIFY(fs::is_symlink(folder / "first") && fs::is_symlink(folder / "inner/second"));
        QCOMPARE(readFile(folder / "target"), "new");

        fs::create_symlink("loop", folder / "loop");
        QVERIFY_THROWS_EXCEPTION(Error, writeFile(folder / "loop", "new"));
        QVERIFY(fs::is_symlink(folder / "loop"));
    }

    void aDescriptorsNameAddsToItsLog_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("descriptor");
        QTest::newRow("stdout") << "/dev/stdout" << 1;
        QTest::newRow("stderr") << "/dev/stderr" << 2;
        QTest::newRow("fd") << "/dev/fd/2" << 2;
        QTest::newRow("proc") << "/proc/self/fd/1" << 1;
        QTest::newRow("thread") << "/proc/thread-self/fd/1" << 1;
    }

    void aDescriptorsNameAddsToItsLog() {
        QFETCH(QString, name);
        QFETCH(int, descriptor);
        const Folder folder;
        fs::create_symlink(name.toStdString(), folder / "link");
        bool streams = false;
        {
            const Redirection toLog(descriptor, ::creat((folder / "log").c_str(), 0600));
            streams = isStream(name.toStdString()) && isStream(folder / "link") && !isStream(folder / "log");
            ::dprintf(descriptor, "before ");
            writeFile(name.toStdString(), "named ");
            writeFile(folder / "link", "linked ");
            ::dprintf(descriptor, "after");
        }
        QVERIFY(streams);
        QCOMPARE(readFile(folder / "log"), "before named linked after");
    }

    void aFifoIsReadUntilItsWriterCloses() {
        const Folder folder;
        const fs::path fifo = folder / "fifo";
        QCOMPARE(::mkfifo(fifo.c_str(), 0600), 0);
        QVERIFY(isStream(fifo));
        const std::string half(200'000, 'x');
        const std::jthread writer([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            const OutputStream stream(fifo);
            stream.write(half);
            stream.write(half);
        });
        QCOMPARE(readFile(fifo).size(), 2 * half.size());
    }

    void aReadThatWaitsCanBeStopped() {
        const Folder folder;
        QCOMPARE(::mkfifo((folder / "fifo").c_str(), 0600), 0);
        QVERIFY_THROWS_EXCEPTION(Interrupted, readFile(folder / "fifo", briefly()));

        std::array<int, 2> ends{};
        QCOMPARE(::pipe(ends.data()), 0);
        const Redirection fromPipe(STDIN_FILENO, ends[0]);
        ::dprintf(ends[1], "so far");
        QVERIFY_THROWS_EXCEPTION(Interrupted, readStandardInput(briefly()));
        ::close(ends[1]);
    }

    void whatIsNoFileIsAnError() {
        const Folder folder;
        QVERIFY_THROWS_EXCEPTION(Error, readFile(folder.path()));
        QVERIFY_THROWS_EXCEPTION(Error, readFile(folder / "absent"));
        QVERIFY_THROWS_EXCEPTION(Error, writeFile(folder.path(), ""));
        QVERIFY_THROWS_EXCEPTION(Error, writeFile(folder / "absent/file", ""));
        QVERIFY_THROWS_EXCEPTION(Error, writeFile("/dev/fd/999", ""));
    }
};

QTEST_APPLESS_MAIN(FilesTest)
#include "files_test.moc"
