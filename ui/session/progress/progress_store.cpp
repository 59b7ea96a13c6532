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
    // Each change replaces this job, so its result is never older than `progress_`.
    readJob_ = runner_.start(
        Lane::Storage, {}, [shared = file_](const Control&) { return shared->read(); },
        [this](Progress stored) {
            if (stored != progress_) {
                progress_ = std::move(stored);
                emit changed();
            }
            if (const QString error = file_->lastError(); error != std::exchange(reportedError_, error)) {
                emit errorOccurred(error);
            }
        });
}

} // namespace pw::ui
