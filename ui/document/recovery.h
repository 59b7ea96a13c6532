// Keeps a copy of unsaved work on disk, and finds the copies that a dead program left behind.
#pragma once

#include "ui/document/document.h"
#include "ui/document/job_runner.h"

#include <QLockFile>
#include <QTimer>

namespace pw::ui {

/// The files of one window's copy. Its lock says that the window is alive, so no other program touches it.
class RecoverySlot {
public:
    RecoverySlot();
    /// Those whose program has died, now locked for the caller.
    static std::vector<std::shared_ptr<RecoverySlot>> orphans();

    struct Contents {
        std::vector<Puzzle> puzzles;
        Origin origin;
    };

    /// These may be called from any thread. The first two throw Error.
    Contents load() const;
    /// Does nothing if `control` has stopped, so that a cancelled save cannot undo a later `discard`.
    void store(const Contents& contents, const Control& control);
    void discard();

private:
    explicit RecoverySlot(QString stem);

    QString stem_;
    QLockFile lock_;
    std::mutex mutex_;
};

class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, JobRunner& runner);

    /// Puts an orphan's work into the document, and takes its slot over.
    void restore(const std::shared_ptr<RecoverySlot>& orphan);
    /// The user has let go of whatever is unsaved.
    void discard();

signals:
    void restored();
    void failed(const QString& message);

private:
    void sync();
    void save();

    Document& document_;
    JobRunner& runner_;
    std::shared_ptr<RecoverySlot> slot_ = std::make_shared<RecoverySlot>();
    std::optional<quint64> savedRevision_;
    bool complained_ = false;
    QTimer timer_;
    Job saveJob_;
    Job restoreJob_;
};

} // namespace pw::ui
