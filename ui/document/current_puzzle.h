// The puzzle being worked on, and its live analysis, which an edit starts again.
#pragma once

#include "ui/common/services.h"
#include "ui/document/result_cache.h"

namespace pw::ui {

class GameUi;

/// How the current puzzle differs from the one before. Each value implies the earlier ones.
enum class PuzzleChange : std::uint8_t { Remarks, Name, Position, Another };

class CurrentPuzzle : public QObject {
    Q_OBJECT

public:
    CurrentPuzzle(Services& services, Document& document, ResultCache& results);

    const Document& document() const { return document_; }
    /// -1 and null for an empty document.
    int row() const { return row_; }
    const Puzzle* puzzle() const { return row_ >= 0 ? &puzzle_ : nullptr; }
    const GameUi* game() const;
    /// The puzzle as the solver should get it; there must be one.
    Puzzle solverInput() const;
    void select(int row);

    /// Each makes an undo step; see Document::change.
    void change(Puzzle edited, const QString& undoText, bool merge = false);
    void addAfter(std::vector<Puzzle> puzzles, const QString& undoText);

    /// Null for a draft, and until something is known. While `analysing`, it is only what has been found so far.
    const Analysis* analysis() const { return analysis_ ? &*analysis_ : nullptr; }
    bool analysing() const { return analysisJob_.running(); }
    /// The analysis was stopped, or ran out of time, so it too is only what had been found.
    bool analysisCutShort() const { return cutShort_; }
    void stopAnalysis();
    void analyzeWithoutLimit();
    /// Why there will be no analysis.
    const QString& analysisError() const { return analysisError_; }
    /// Null unless an answer to the puzzle has been checked.
    const CheckResult* checkResult() const { return row_ >= 0 ? results_.checkResult(row_) : nullptr; }

signals:
    void changed(pw::ui::PuzzleChange how);
    void analysisChanged();

private:
    void analyze(std::optional<Control::Seconds> limit);

    Services& services_;
    Document& document_;
    ResultCache& results_;
    int row_ = -1;
    PuzzleId id_{};
    Puzzle puzzle_;
    std::optional<Analysis> analysis_;
    bool cutShort_ = false;
    QString analysisError_;
    Job analysisJob_;
};

} // namespace pw::ui
