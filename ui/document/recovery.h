// Keeps a copy of unsaved work on disk, and finds the copies that a dead program left behind.
#pragma once

#include "ui/common/services.h"
#include "ui/document/document.h"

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
        Credits credits;
    };

    /// These block on the disk, so call them from jobs, one at a time. The first two throw Error.
    Contents load() const;
    void store(const Contents& contents);
    void discard();

private:
    explicit RecoverySlot(QString stem);
    /// Returns whether the slot is now ours.
    bool claim();

    QString stem_;
    QLockFile lock_;
};

class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Services& services, Document& document);

    /// Puts an orphan's work into the document, and takes its slot over.
    void restore(const std::shared_ptr<RecoverySlot>& orphan);
    /// Call it when the user discards the unsaved work.
    void discard();

private:
    void sync();
    void save();

    Services& services_;
    Document& document_;
    std::shared_ptr<RecoverySlot> slot_ = std::make_shared<RecoverySlot>();
    std::optional<quint64> savedRevision_;
    bool errorReported_ = false;
    QTimer timer_;
    Job saveJob_;
    Job restoreJob_;
};

} // namespace pw::ui
