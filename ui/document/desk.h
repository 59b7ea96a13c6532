// The puzzle being worked on: its live analysis, and the answer that is on show. An edit drops both.
#pragma once

#include "ui/document/findings.h"

namespace pw::ui {

enum class Tone : std::uint8_t { Plain, Good, Caution, Bad };

struct Showing {
    Timeline timeline;
    QString title;
    Tone tone = Tone::Plain;
    std::string text;              ///< What Copy and Export give; empty for someone else's answer.
    std::optional<int> line;       ///< Which of the analysis's lines this is, where it is one of them.
    std::optional<Timeline> rival; ///< Our answer, beside someone's worse one.
    std::optional<int> parting;    ///< The step at which the two part.
};

class Desk : public QObject {
    Q_OBJECT

public:
    Desk(Document& document, Findings& findings, JobRunner& runner);

    /// -1 and null for an empty document.
    int row() const { return row_; }
    const Puzzle* puzzle() const { return row_ >= 0 ? &puzzle_ : nullptr; }
    void select(int row);

    /// Null while it is being worked out, and for a draft.
    const Analysis* analysis() const { return analysis_ ? &*analysis_ : nullptr; }
    /// Why there will be no analysis.
    const QString& obstacle() const { return obstacle_; }

    bool solving() const { return solveJob_.running(); }
    void solve();
    void stopSolving() { solveJob_.stop(); }

    const Showing* showing() const { return showing_ ? &*showing_ : nullptr; }
    void showLine(int index);
    /// Shows the checked answer to this puzzle, if there is one.
    void showVerdict();
    /// Also cancels a solve.
    void dismiss();

signals:
    /// `another` is false when it is the same puzzle, edited.
    void puzzleChanged(bool another);
    void analysisChanged();
    void showingChanged();

private:
    void analyze();
    void showAnswer(const Answer& answer);
    void showNearestMiss();
    void show(std::optional<Showing> showing);

    Document& document_;
    Findings& findings_;
    JobRunner& runner_;
    int row_ = -1;
    PuzzleId id_{};
    Puzzle puzzle_;
    std::optional<Analysis> analysis_;
    QString obstacle_;
    std::optional<Showing> showing_;
    bool awaitingNearestMiss_ = false;
    Job analysisJob_;
    Job solveJob_;
};

QString gradeName(Grade grade);
Tone toneOf(Grade grade);

} // namespace pw::ui
