// The slow half of testing a program, which runs off the window's thread: compiling, searching and judging.
#pragma once

#include "core/contest/report.h"

#include <QString>

namespace pw::ui {

/// What the user has filled in.
struct TestRequest {
    QString program;        ///< A source file, or a command.
    contest::TestPlan plan; ///< Its kind is empty while the problem is still to be found.
    contest::Limits limits;
    bool strict = false;
    // Set by the job that detected the problem:
    std::optional<contest::Program> compiled;
    QString whyThisProblem;
};

/// An input, and the result of running the program on it.
struct CaseResult {
    contest::Case tried;
    contest::Trial trial;
    std::size_t origin = 0; ///< Which of the job's earlier failures or puzzles it is.
};

struct TestResult {
    std::optional<std::string> compileError; ///< The compiler's output.
    contest::Report report;
    std::vector<CaseResult> cases;    ///< On the earlier failures that were tried, or on each puzzle that was run.
    std::vector<std::string> skipped; ///< Why puzzles were not run.
    std::string repeat;               ///< The same test as a command.
    std::optional<contest::Program> program;
    std::optional<std::string> problem; ///< The kind whose sample it passes, where that was looked for.
};

/// Receives a short progress message.
using PublishStatus = std::function<void(QString)>;

/// These compile the program, unless the request has it compiled. They throw Error if it cannot be run.
TestResult runOnSamples(const TestRequest& request, const std::string& likelyKind, const Control& control,
                        const PublishStatus& publish);
TestResult searchForFailure(const TestRequest& request, const std::vector<contest::Case>& earlier,
                            const Control& control, const PublishStatus& publish);
/// Each puzzle is an input of its own.
TestResult runOnPuzzles(const TestRequest& request, const std::vector<Puzzle>& puzzles, const Control& control,
                        const PublishStatus& publish);

} // namespace pw::ui
