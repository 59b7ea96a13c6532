// What is known about each puzzle of the document. A finding holds only while its puzzle's position is unchanged.
#pragma once

#include "ui/document/document.h"
#include "ui/document/job_runner.h"

#include <deque>
#include <unordered_map>

namespace pw::ui {

class Findings : public QObject {
    Q_OBJECT

public:
    Findings(const Document& document, JobRunner& runner);

    const Summary* summary(int row) const { return lookUp(summaries_, row); }
    /// On someone's answer to the puzzle.
    const Verdict* verdict(int row) const { return lookUp(verdicts_, row); }

    /// Has a puzzle analysed when nothing else is running. The latest to be asked for goes first.
    void request(int row);
    void record(PuzzleId id, const Opaque& position, const Summary& summary);
    void record(PuzzleId id, const Opaque& position, Verdict verdict);

signals:
    void changed();

private:
    template <typename Finding>
    using Shelf = std::unordered_map<PuzzleId, std::pair<Opaque, Finding>>;

    template <typename Finding>
    const Finding* lookUp(const Shelf<Finding>& shelf, int row) const {
        const auto found = shelf.find(document_.idAt(row));
        return found != shelf.end() && found->second.first == document_.at(row).position ? &found->second.second
                                                                                         : nullptr;
    }

    void analyzeNext();

    const Document& document_;
    JobRunner& runner_;
    Shelf<Summary> summaries_;
    Shelf<Verdict> verdicts_;
    std::deque<int> requested_;
    Job job_;
};

} // namespace pw::ui
