// The slow half of testing a program, which runs off the window's thread: compiling, searching and judging.
#pragma once

#include "core/contest/report.h"

#include <QString>

namespace pw::ui {

/// What the user has filled in.
struct TestOrder {
    QString program;        ///< A source file, or a command.
    contest::TestPlan plan; ///< Its kind is empty while the problem is still to be found.
    contest::Limits limits;
    bool strict = false;
    // Left by the job that found the problem:
    std::optional<contest::Program> compiled;
    QString whyThisProblem;
};

/// An input, and what the program made of it.
struct Evidence {
    contest::Case tried;
    contest::Trial trial;
    std::size_t origin = 0; ///< Which of the job's earlier failures or puzzles it is.
};

struct TestResult {
    std::optional<std::pair<std::string, std::string>> compileError; ///< The message, and the compiler's own words.
    contest::Report report;
    std::vector<Evidence> evidence;   ///< On the earlier failures that were tried, or on each puzzle that was run.
    std::vector<std::string> skipped; ///< Why puzzles were not run.
    std::string repeat;               ///< The same test as a command.
    std::optional<contest::Program> program;
    std::optional<std::string> problem; ///< The kind whose sample it passes, where that was looked for.
};

/// Takes a few words on how far the job has come.
using GiveNews = std::function<void(QString)>;

/// These compile the program, unless the order has it. They throw Error if it cannot be run.
TestResult runOnSamples(const TestOrder& order, const std::string& likelyKind, const Control& control,
                        const GiveNews& give);
TestResult searchForFailure(const TestOrder& order, const std::vector<contest::Case>& earlier, const Control& control,
                            const GiveNews& give);
/// Each puzzle is an input of its own.
TestResult runOnPuzzles(const TestOrder& order, const std::vector<Puzzle>& puzzles, const Control& control,
                        const GiveNews& give);

} // namespace pw::ui
