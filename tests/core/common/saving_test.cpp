// What saving keeps: who may read a file, its contents through a kill, and earlier copies.
#include "core/common/backups.h"
#include "core/common/files.h"

#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <linux/posix_acl.h>
#include <linux/posix_acl_xattr.h>
#include <set>
#include <sstream>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

using namespace pw;
namespace fs = std::filesystem;

namespace {

constexpr const char* kAcl = "system.posix_acl_access";
constexpr const char* kDefaultAcl = "system.posix_acl_default";

/// When above 0, the process is killed at that call of fsync.
int syncsUntilKill = 0;

/// Says whether the save was killed before it ended.
bool saveUntilSync(int sync, const fs::path& path, const std::string& bytes) {
    const pid_t child = ::fork();
    if (child == 0) {
        syncsUntilKill = sync;
        writeFile(path, bytes);
        ::_exit(0);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    return WIFSIGNALED(status);
}

/// As another program would see them.
std::string rawBytesOf(const fs::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path).rdbuf();
    return bytes.str();
}

std::string attributeOf(const fs::path& path, const char* name) {
    std::string value(1000, '\0');
    value.resize(std::max<ssize_t>(::getxattr(path.c_str(), name, value.data(), value.size()), 0));
    return value;
}

bool setAttribute(const fs::path& path, const char* name, const std::string& value) {
    return ::setxattr(path.c_str(), name, value.data(), value.size(), 0) == 0;
}

/// One other user may read, and the file's group may not.
std::string aclForOneReader() {
    constexpr auto kNobody = static_cast<std::uint32_t>(ACL_UNDEFINED_ID);
    const struct {
        posix_acl_xattr_header header{POSIX_ACL_XATTR_VERSION};
        std::array<posix_acl_xattr_entry, 5> entries{{{ACL_USER_OBJ, ACL_READ | ACL_WRITE, kNobody},
                                                      {ACL_USER, ACL_READ, 54321},
                                                      {ACL_GROUP_OBJ, 0, kNobody},
                                                      {ACL_MASK, ACL_READ, kNobody},
                                                      {ACL_OTHER, 0, kNobody}}};
    } acl;
    return {reinterpret_cast<const char*>(&acl), sizeof acl};
}

} // namespace

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): it takes the place of the C library's.
extern "C" int fsync(int descriptor) {
    if (--syncsUntilKill == 0) {
        std::raise(SIGKILL);
    }
    return static_cast<int>(::syscall(SYS_fsync, descriptor));
}

class SavingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> temporary_;
    fs::path folder_;
    fs::path file_;

private slots:
    void init() {
        folder_ = temporary_.emplace().path().toStdString();
        file_ = folder_ / "file";
        writeFile(file_, "old");
    }

    void attributesAndTheAclGoToTheFileAndItsCopies() {
        if (!setAttribute(file_, "user.tag", "club") || !setAttribute(file_, kAcl, aclForOneReader())) {
            QSKIP("This file system has no extended attributes or ACLs.");
        }
        const fs::path backup = keepBackup(file_);
        writeFile(file_, "new");
        for (const fs::path& path : {file_, backup, writePartial(file_, "some")}) {
            QCOMPARE(attributeOf(path, "user.tag"), "club");
            QCOMPARE(attributeOf(path, kAcl), aclForOneReader());
            QCOMPARE(fs::status(path).permissions(), fs::perms{0640});
        }
    }

    void theFoldersDefaultAclLetsNobodyNewIn() {
        fs::permissions(file_, fs::perms{0640});
        if (!setAttribute(folder_, kDefaultAcl, aclForOneReader())) {
            QSKIP("This file system has no ACLs.");
        }
        writeFile(file_, "new");
        for (const fs::path& path : {file_, keepBackup(file_), writePartial(file_, "some")}) {
            QCOMPARE(attributeOf(path, kAcl), "");
            QCOMPARE(fs::status(path).permissions(), fs::perms{0640});
        }
        writeFile(folder_ / "fresh", "new");
        QCOMPARE(attributeOf(folder_ / "fresh", kAcl), aclForOneReader());
    }

    void aKilledSaveIsRepairedThroughAnyLink_data() {
        QTest::addColumn<int>("newSize");
        for (const int size : {0, 10, 5000, 9000}) {
            QTest::addRow("%d", size) << size;
        }
    }

    void aKilledSaveIsRepairedThroughAnyLink() {
        QFETCH(int, newSize);
        const std::string old(5000, 'o');
        const std::string fresh(newSize, 'n');
        const fs::path link = folder_ / "elsewhere/link";
        fs::create_directory(link.parent_path());
        fs::create_hard_link(file_, link);
        std::set<std::string> outcomes;
        for (int sync = 1; writeFile(file_, old), saveUntilSync(sync, file_, fresh); ++sync) {
            QCOMPARE(std::distance(fs::recursive_directory_iterator(folder_), {}),
                     3); // No copy that others could read.
            const std::string found = readFile(link);
            QCOMPARE(rawBytesOf(file_), found);
            outcomes.insert(found);
        }
        QCOMPARE(outcomes, (std::set{old, fresh}));
        QCOMPARE(rawBytesOf(link), fresh);
    }

    void aHalfOverwrittenFileIsReadWhole() {
        constexpr int kOnceTheCopyIsWhole = 3;
        fs::create_hard_link(file_, folder_ / "link");
        QVERIFY(saveUntilSync(kOnceTheCopyIsWhole, file_, "new text"));
        std::fstream(file_) << "ne";
        QVERIFY(rawBytesOf(file_).starts_with("ned"));

        // Standard input cannot be repaired.
        const int saved = ::dup(STDIN_FILENO);
        QVERIFY(std::freopen(file_.c_str(), "r", stdin) != nullptr);
        const std::string redirected = readStandardInput();
        ::dup2(saved, STDIN_FILENO);
        ::close(saved);
        QCOMPARE(redirected, "new text");

        // The next save starts from the repaired file.
        QVERIFY(saveUntilSync(4, file_, "newer"));
        QCOMPARE(readFile(file_), "new text");
    }

    void backupsAreNumberedAndReplaceNothing() {
        QCOMPARE(keepBackup(file_), folder_ / "file~");
        writeFile(file_, "second");
        fs::create_symlink("absent", folder_ / "file.~2~");
        QCOMPARE(keepBackup(file_), folder_ / "file.~3~");
        QCOMPARE(readFile(folder_ / "file~"), "old");
        QCOMPARE(readFile(folder_ / "file.~3~"), "second");
        QVERIFY(!fs::exists(folder_ / "absent"));
    }

    void anEarlierPartialOutputIsKept() {
        QCOMPARE(writePartial(file_, "much"), folder_ / "file.partial");
        QCOMPARE(readFile(writePartial(file_, "little")), "little");
        QCOMPARE(readFile(folder_ / "file.partial~"), "much");
        QCOMPARE(readFile(file_), "old");
    }
};

QTEST_APPLESS_MAIN(SavingTest)
#include "saving_test.moc"
