// The slow half of testing a program, which runs off the window's thread: compiling, searching and judging.
#pragma once

#include "core/contest/detail/report.h"

#include <QString>

namespace pw::ui {

/// What the user has filled in.
struct TestOrder {
    QString program; ///< A source file, or a command.
    contest::Syllabus syllabus;
    contest::Limits limits;
    bool strict = false;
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
    std::vector<Evidence> evidence;   ///< On the earlier failures that now pass, or on each puzzle that was run.
    std::vector<std::string> skipped; ///< Why puzzles were not run.
    std::string repeat;               ///< The same test as a command.
};

/// Takes a few words on how far the job has come.
using GiveNews = std::function<void(QString)>;

/// These compile the program anew. They throw Error if it cannot be run.
TestResult searchForFailure(const TestOrder& order, const std::vector<contest::Case>& earlier, const Control& control,
                            const GiveNews& give);
/// Each puzzle is an input of its own.
TestResult runOnPuzzles(const TestOrder& order, const std::vector<Puzzle>& puzzles, const Control& control,
                        const GiveNews& give);

} // namespace pw::ui
