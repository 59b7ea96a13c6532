#include "ui/session/progress/progress_file.h"

#include "core/common/error.h"
#include "core/common/files.h"
#include "core/common/messages.h"
#include "ui/common/file_names.h"
#include "ui/common/own_folders.h"

#include <QDir>
#include <QLockFile>

namespace pw::ui {

void ProgressFile::add(Change change) {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(change));
}

std::vector<ProgressFile::Change> ProgressFile::waiting() {
    const std::scoped_lock lock(mutex_);
    return waiting_;
}

QString ProgressFile::lastError() {
    const std::scoped_lock lock(mutex_);
    return lastError_;
}

void ProgressFile::setError(const QString& message) {
    const std::scoped_lock lock(mutex_);
    lastError_ = message;
}

// A file is replaced whole, so reading it needs no lock.
ParsedProgress ProgressFile::load() const {
    std::error_code error;
    if (!exists(pathOf(path_), error) && !error) {
        return {};
    }
    return parseProgress(QByteArray::fromStdString(readFile(pathOf(path_))));
}

Progress ProgressFile::read() {
    const std::scoped_lock lock(diskMutex_);
    Progress progress;
    try {
        progress = load().progress;
    } catch (const Error&) {
        progress = {}; // `flush` reports the same error.
    }
    for (const Change& change : waiting()) {
        change(progress);
    }
    return progress;
}

void ProgressFile::flush() {
    try {
        if (!waiting().empty() || load().status != ParseStatus::Ok) {
            writeChanges();
        }
    } catch (const Error& error) {
        setError(tr("Your progress is not being saved in %1: %2.").arg(readableName(path_), error.what()));
    }
}

void ProgressFile::writeChanges() {
    constexpr std::chrono::seconds kLockTimeout(3);
    makePrivateFolder(QFileInfo(path_).path());
    QLockFile fileLock(path_ + ".lock");
    // Qt removes a lock only if its owner has died, whatever the lock's file says.
    if (!fileLock.tryLock(kLockTimeout) && !(fileLock.removeStaleLockFile() && fileLock.tryLock())) {
        throw Error(fileLock.error() == QLockFile::LockFailedError
                        ? msg("it is locked by another window")
                        : msg("it is in a folder that cannot be written to"));
    }
    const std::scoped_lock diskLock(diskMutex_);
    ParsedProgress stored = load();
    if (stored.status == ParseStatus::Newer) {
        throw Error(msg("it is from a newer version of this program, and is left as it is"));
    }
    if (stored.status == ParseStatus::Damaged) {
        setAside();
    }
    const std::vector<Change> changes = waiting();
    if (changes.empty()) {
        return;
    }
    for (const Change& change : changes) {
        change(stored.progress);
    }
    writeFile(pathOf(path_), toJson(stored.progress).toStdString());
    const std::scoped_lock lock(mutex_);
    waiting_.erase(waiting_.begin(), waiting_.begin() + std::ssize(changes));
}

void ProgressFile::setAside() {
    const QString aside = unusedName(path_ + ".damaged", {});
    std::error_code error;
    rename(pathOf(path_), pathOf(aside), error);
    if (error) {
        throw Error(msg("it is damaged, and cannot be set aside: {}", describe(error)));
    }
    setError(tr("The file that holds your progress was damaged, so a new one has been started. The old one is kept "
                "as %1.")
                 .arg(readableName(aside)));
}

} // namespace pw::ui
