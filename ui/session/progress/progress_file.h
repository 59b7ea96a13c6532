// The progress file that all windows and processes share. Each submits changes, which are applied to the file's current
// contents under a lock, so none overwrites another's.
#pragma once

#include "ui/session/progress/progress.h"

#include <QCoreApplication>

#include <mutex>

namespace pw::ui {

/// Any thread may use it. All but `add` wait for the disk.
class ProgressFile {
    Q_DECLARE_TR_FUNCTIONS(ProgressFile)

public:
    using Change = std::function<void(Progress&)>;

    explicit ProgressFile(QString path) : path_(std::move(path)) {}

    void add(Change change);
    /// Writes the changes, after setting a damaged file aside. Those that cannot be written wait for the next time.
    void flush();
    /// With the changes that are still waiting.
    Progress read();
    /// The message for the user about the latest flush that failed or found a damaged file.
    QString lastError();

private:
    ParsedProgress load() const;
    void writeChanges();
    void setAside();
    std::vector<Change> waiting();
    void setError(const QString& message);

    const QString path_;
    std::mutex diskMutex_; ///< While it is held, a change is either in the file or waiting, and never both.
    std::mutex mutex_;     ///< Guards what follows, and is never held for long.
    std::vector<Change> waiting_;
    QString lastError_;
};

} // namespace pw::ui
