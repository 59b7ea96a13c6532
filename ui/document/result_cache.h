// What is known about each puzzle of the document. A result holds only while its puzzle's position is unchanged.
#pragma once

#include "ui/common/job_runner.h"
#include "ui/document/document.h"

#include <deque>
#include <unordered_map>

namespace pw::ui {

class ResultCache : public QObject {
    Q_OBJECT

public:
    ResultCache(const Document& document, JobRunner& runner);

    const Summary* summary(int row) const { return lookUp(summaries_, row); }
    /// Null unless an answer to the puzzle has been checked.
    const CheckResult* checkResult(int row) const { return lookUp(checkResults_, row); }

    /// Has these rows analysed, in order, when nothing else is running. Earlier requests are dropped.
    void request(std::deque<int> rows);
    /// Analyses those of the rows that have no verdict yet, with progress and Stop. `done` runs unless it is stopped;
    /// what was found by then is kept.
    [[nodiscard]] Job rate(const std::vector<int>& rows, const std::function<void()>& done);
    void record(PuzzleId id, const AnyValue& position, const Summary& summary);
    void record(PuzzleId id, const AnyValue& position, CheckResult result);

signals:
    void changed();

private:
    template <typename Result>
    using Results = std::unordered_map<PuzzleId, std::pair<AnyValue, Result>>;

    template <typename Result>
    const Result* lookUp(const Results<Result>& results, int row) const {
        const auto found = results.find(document_.idAt(row));
        return found != results.end() && found->second.first == document_.at(row).position ? &found->second.second
                                                                                           : nullptr;
    }

    Job analyzeRows(Lane lane, const QString& title, const std::vector<int>& rows, Control::Seconds limitForEach,
                    const std::function<void()>& done);
    void analyzeNext();
    bool keep(PuzzleId id, const AnyValue& position, const Summary& summary);

    const Document& document_;
    JobRunner& runner_;
    Results<Summary> summaries_;
    Results<CheckResult> checkResults_;
    std::deque<int> requested_;
    Job job_;
};

} // namespace pw::ui
