#include "ui/session/result_cache.h"

#include "core/collection/jobs.h"

namespace pw::ui {

ResultCache::ResultCache(const Document& document, JobRunner& runner) : document_(document), runner_(runner) {
    connect(&document, &Document::modelReset, this, [this] {
        job_ = {};
        summaries_.clear();
        verdicts_.clear();
        requested_.clear();
    });
}

void ResultCache::request(std::deque<int> rows) {
    requested_ = std::move(rows);
    if (!job_.running()) {
        analyzeNext();
    }
}

void ResultCache::analyzeNext() {
    while (!requested_.empty()) {
        const int row = requested_.front();
        requested_.pop_front();
        if (row >= document_.rowCount() || summary(row) != nullptr || missing(document_.at(row))) {
            continue;
        }
        const auto finish = [this, id = document_.idAt(row),
                             position = document_.at(row).position](const Summary& found) {
            record(id, position, found);
            analyzeNext();
        };
        // One hard puzzle must not hold up the list; selecting it analyses it without a limit.
        const auto work = [puzzle = document_.at(row)](const Control& control) {
            return analyze(puzzle, {}, control.within(std::chrono::seconds(3))).summary;
        };
        job_ = runner_.start(Lane::Idle, {}, work, finish, [finish](const QString&) { finish({}); });
        return;
    }
}

void ResultCache::record(PuzzleId id, const Opaque& position, const Summary& summary) {
    auto& entry = summaries_[id];
    if (entry.first != position || summary.status != Status::Stopped) {
        entry = {position, summary};
        emit changed();
    }
}

void ResultCache::record(PuzzleId id, const Opaque& position, Verdict verdict) {
    verdicts_[id] = {position, std::move(verdict)};
    emit changed();
}

} // namespace pw::ui
