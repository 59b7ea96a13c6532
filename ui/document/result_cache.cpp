#include "ui/document/result_cache.h"

#include "core/collection/jobs.h"
#include "ui/document/rating.h"

namespace pw::ui {

ResultCache::ResultCache(const Document& document, JobRunner& runner) : document_(document), runner_(runner) {
    connect(&document, &Document::modelReset, this, [this] {
        job_ = {};
        summaries_.clear();
        checkResults_.clear();
        requested_.clear();
    });
}

void ResultCache::request(std::deque<int> rows) {
    requested_ = std::move(rows);
    if (!job_.running()) {
        analyzeNext();
    }
}

Job ResultCache::rate(const std::vector<int>& rows, const std::function<void()>& done) {
    std::vector<int> unrated;
    std::ranges::copy_if(rows, std::back_inserter(unrated), [this](int row) {
        const Summary* known = summary(row);
        const bool open = known == nullptr || known->status == Status::Stopped || (!known->exact && !known->level);
        return open && !missing(document_.at(row));
    });
    return analyzeRows(Lane::Foreground, tr("Rating the puzzles"), unrated, kRatingLimit, done);
}

void ResultCache::analyzeNext() {
    std::vector<int> rows;
    for (; !requested_.empty() && std::ssize(rows) < Control::everyCore(); requested_.pop_front()) {
        const int row = requested_.front();
        if (row < document_.rowCount() && summary(row) == nullptr && !missing(document_.at(row))) {
            rows.push_back(row);
        }
    }
    if (!rows.empty()) { // One hard puzzle must not hold up the list; selecting it gives it longer.
        job_ = analyzeRows(Lane::Idle, {}, rows, std::chrono::seconds(3), [this] { analyzeNext(); });
    }
}

Job ResultCache::analyzeRows(Lane lane, const QString& title, const std::vector<int>& rows,
                             Control::Seconds limitForEach, const std::function<void()>& done) {
    struct Batch {
        std::vector<Puzzle> puzzles;
        std::vector<PuzzleId> ids;
    };
    using Part = std::pair<std::size_t, Summary>;
    const auto batch = std::make_shared<Batch>();
    for (const int row : rows) {
        batch->puzzles.push_back(document_.at(row));
        batch->ids.push_back(document_.idAt(row));
    }
    const auto work = [batch, limitForEach](const Control& control, const std::function<void(Part)>& publish) {
        const auto pass = [&](std::size_t index, const Analysis& analysis) {
            throwIfStopped(control);
            publish({index, analysis.summary});
        };
        analyzeEach(batch->puzzles, pass, {}, control, limitForEach);
        throwIfStopped(control);
        return true;
    };
    const auto receive = [this, batch](const std::vector<Part>& parts) {
        for (const auto& [index, found] : parts) {
            keep(batch->ids[index], batch->puzzles[index].position, found);
        }
        emit changed();
    };
    // Nobody waits for an untitled job, so its failure only leaves its puzzles undecided.
    const JobRunner::Failure giveUp = [this, batch, done](const QString&) {
        for (std::size_t index = 0; index < batch->ids.size(); ++index) {
            record(batch->ids[index], batch->puzzles[index].position, Summary());
        }
        done();
    };
    return runner_.startInParts<Part>(
        lane, title, work, receive, [done](bool) { done(); }, title.isEmpty() ? giveUp : JobRunner::Failure());
}

bool ResultCache::keep(PuzzleId id, const AnyValue& position, const Summary& summary) {
    auto& entry = summaries_[id];
    if (entry.first == position && isLessComplete(summary, entry.second)) {
        return false;
    }
    entry = {position, summary};
    return true;
}

void ResultCache::record(PuzzleId id, const AnyValue& position, const Summary& summary) {
    if (keep(id, position, summary)) {
        emit changed();
    }
}

void ResultCache::record(PuzzleId id, const AnyValue& position, CheckResult result) {
    checkResults_[id] = {position, std::move(result)};
    emit changed();
}

} // namespace pw::ui
