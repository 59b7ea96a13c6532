// A window's view of the player's progress. A change shows at once, and is written off the window's thread.
#pragma once

#include "ui/common/job_runner.h"
#include "ui/session/progress/progress_file.h"

namespace pw::ui {

class ProgressStore : public QObject {
    Q_OBJECT

public:
    explicit ProgressStore(JobRunner& runner);

    const Progress& progress() const { return progress_; }
    /// For a job that needs the progress as it is on disk just now.
    std::shared_ptr<ProgressFile> file() const { return file_; }

    /// `change` is applied now, and again on another thread to the file's contents.
    void alter(const ProgressFile::Change& change);
    /// Reloads the file, with other windows' changes.
    void refresh();

signals:
    void changed();
    /// Once for each distinct error.
    void errorOccurred(const QString& message);

private:
    JobRunner& runner_;
    std::shared_ptr<ProgressFile> file_;
    Progress progress_;
    QString reportedError_;
    Job readJob_;
};

} // namespace pw::ui
