#include "core/common/error.h"
#include "core/common/files.h"

#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <sys/resource.h>

using namespace pw;
namespace fs = std::filesystem;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aShortWriteLeavesTheOldFileWhole() {
        const QTemporaryDir folder;
        const fs::path path = folder.filePath("kept.txt").toStdString();
        writeFile(path, "old");

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        QString message;
        try {
            writeFile(path, std::string(1000, 'x'));
        } catch (const Error& error) {
            message = error.what();
        }
        setrlimit(RLIMIT_FSIZE, &usual);

        QVERIFY2(message.contains("left as it was"), qPrintable(message));
        QCOMPARE(readFile(path), "old");
        QCOMPARE(std::distance(fs::directory_iterator(path.parent_path()), {}), 1);
    }

    void replacingKeepsLinksAndPermissions() {
        const QTemporaryDir folder;
        const fs::path target = folder.filePath("target").toStdString();
        const fs::path link = folder.filePath("link").toStdString();
        writeFile(target, "old");
        fs::permissions(target, fs::perms::owner_read | fs::perms::owner_write);
        fs::create_symlink(target, link);
        writeFile(link, "new");
        QVERIFY(fs::is_symlink(link));
        QCOMPARE(readFile(target), "new");
        QVERIFY(fs::status(target).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    }

    void whatIsNoFileIsAnError() {
        const QTemporaryDir folder;
        QVERIFY_THROWS_EXCEPTION(Error, readFile(folder.path().toStdString()));
        QVERIFY_THROWS_EXCEPTION(Error, readFile(folder.filePath("absent").toStdString()));
        QVERIFY_THROWS_EXCEPTION(Error, writeFile(folder.filePath("absent/file").toStdString(), ""));
    }
};

QTEST_APPLESS_MAIN(FilesTest)
#include "files_test.moc"
