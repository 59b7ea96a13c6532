#include "ui/session/progress/progress_store.h"

#include "ui/common/own_folders.h"

namespace pw::ui {

ProgressStore::ProgressStore(JobRunner& runner)
    : runner_(runner), file_(std::make_shared<ProgressFile>(dataFolder() + "/progress.json")) {
    refresh();
}

void ProgressStore::alter(const ProgressFile::Change& change) {
    change(progress_);
    file_->add(change);
    refresh();
    emit changed();
}

void ProgressStore::refresh() {
    runner_.post([shared = file_] { shared->flush(); });
    // A change replaces this job, so what it delivers is never behind the window.
    readJob_ = runner_.start(
        Lane::Upkeep, {}, [shared = file_](const Control&) { return shared->read(); },
        [this](Progress stored) {
            if (stored != progress_) {
                progress_ = std::move(stored);
                emit changed();
            }
            if (const QString trouble = file_->trouble(); trouble != std::exchange(told_, trouble)) {
                emit troubled(trouble);
            }
        });
}

} // namespace pw::ui
