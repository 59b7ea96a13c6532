// Testing a contest program from the window: starts the jobs, and puts what they find into the open collection.
#pragma once

#include "ui/contest/test_jobs.h"
#include "ui/session/session.h"

namespace pw::ui {

/// What there is to say about the last run as a whole.
struct TestSummary {
    QString headline;
    Tone tone = Tone::Plain;
    QStringList remarks;
    QString log;      ///< The compiler's.
    QString repeat;   ///< The command that finds the same failure.
    QString warnings; ///< The compiler's, which are shown with a failure.
    QString advice;   ///< On the choice of problem; shown first.
};

/// The start of a compiler's or program's output, short enough to show.
QString logText(std::string_view log);

class Tester : public QObject {
    Q_OBJECT

public:
    Tester(Services& services, Document& document, CurrentPuzzle& current, ResultCache& results, Session& session);

    /// Gives the user a blank puzzle of the game to draw a case on, unless they have something of their own open.
    void prepareFor(const std::string& kind);
    /// The kind of the current puzzle, if that is the user's own and a contest problem; otherwise empty.
    std::string ownKind() const;
    /// Runs the program on the samples. If that or the user's own puzzle identifies the problem, `then` gets the
    /// request with its kind set.
    void findProblem(const TestRequest& request, const std::function<void(const TestRequest&)>& then);
    /// Tries the failures found so far, then goes on.
    void search(const TestRequest& request);
    void runOnCollection(const TestRequest& request);
    void stop() { job_.stop(); }

    bool running() const { return job_.running(); }
    const TestSummary& summary() const { return summary_; }
    /// The last run's result for the current puzzle, unless the puzzle has changed since.
    const CaseResult* caseResult() const;

signals:
    void changed();

private:
    /// A puzzle of the document, as it was when the program was given it.
    struct Row {
        PuzzleId id{};
        AnyValue position;
    };
    struct Finding {
        contest::Case failing;
        std::vector<Row> rows;
    };
    struct Tried {
        AnyValue position;
        CheckResult result;
        std::shared_ptr<const CaseResult> caseResult;
    };
    using Work = std::function<TestResult(const Control&, const PublishStatus&)>;

    void start(Work work, const QString& advice, const std::function<void(const TestResult&)>& finish);
    void finishSearch(const TestResult& result);
    void finishCollection(const TestResult& result, const std::vector<Row>& rows);
    const std::vector<Row>& rowsFor(const contest::Case& failing);
    void record(const CaseResult& found, std::span<const Row> rows);
    std::optional<int> rowOf(const Row& row) const;
    const Tried* triedAt(int row) const;
    void show(int row);

    Services& services_;
    Document& document_;
    CurrentPuzzle& current_;
    ResultCache& results_;
    Session& session_;
    TestSummary summary_;
    contest::TestPlan plan_;
    std::vector<Finding> findings_;        ///< Under the game and rules of `plan_`.
    std::map<PuzzleId, Tried> tried_;      ///< In the last run only, since the program may have changed before it.
    std::optional<quint64> blankRevision_; ///< The revision at which the document is a new one with a blank puzzle.
    std::optional<quint64> addedBlankRevision_; ///< The same, when the blank puzzle was added as an undo step.
    std::optional<quint64> failuresRevision_;   ///< The revision at which the document holds only failures.
    Job job_;
};

} // namespace pw::ui
