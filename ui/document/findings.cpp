#include "ui/document/findings.h"

#include "core/collection/jobs.h"

namespace pw::ui {

Findings::Findings(const Document& document, JobRunner& runner) : document_(document), runner_(runner) {
    connect(&document, &Document::modelReset, this, [this] {
        job_ = {};
        summaries_.clear();
        verdicts_.clear();
        requested_.clear();
    });
}

void Findings::request(int row) {
    constexpr std::size_t kScreenful = 64; // Older requests have been scrolled past.
    std::erase(requested_, row);
    requested_.push_front(row);
    requested_.resize(std::min(requested_.size(), kScreenful));
    if (!job_.running()) {
        analyzeNext();
    }
}

void Findings::analyzeNext() {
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
        job_ = runner_.start(Priority::Idle, {}, work, finish, [finish](const QString&) { finish({}); });
        return;
    }
}

void Findings::record(PuzzleId id, const Opaque& position, const Summary& summary) {
    auto& entry = summaries_[id];
    if (entry.first != position || summary.status != Status::Stopped) {
        entry = {position, summary};
        emit changed();
    }
}

void Findings::record(PuzzleId id, const Opaque& position, Verdict verdict) {
    verdicts_[id] = {position, std::move(verdict)};
    emit changed();
}

} // namespace pw::ui
