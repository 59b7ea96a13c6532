#include "ui/contest/test_jobs.h"

#include "core/collection/jobs.h"
#include "core/common/parallel.h"
#include "ui/common/file_names.h"
#include "ui/common/words.h"

#include <QCoreApplication>
#include <QProcess>

namespace pw::ui {
namespace {

using namespace contest;

struct Testing {
    Q_DECLARE_TR_FUNCTIONS(Testing)
};

/// A source file alone, or "--" and a command. A file's name needs no quotes, whatever is in it.
std::vector<std::string> wordsOf(const QString& program) {
    std::error_code absent;
    const bool isFile = std::filesystem::is_regular_file(pathOf(program), absent);
    std::vector<std::string> words;
    for (const QString& word : isFile ? QStringList{absoluteName(program)} : QProcess::splitCommand(program)) {
        words.push_back(pathOf(word));
    }
    if (words.size() != 1 || !isSource(words.front())) {
        words.insert(words.begin(), "--");
    }
    return words;
}

TestResult withJudge(const TestOrder& order, const Control& control, const GiveNews& give,
                     const std::function<void(const Judge&, TestResult&)>& use) {
    TestResult result{.report = {order.plan.kind, Outcome::Stopped}};
    const std::vector<std::string> words = wordsOf(order.program);
    if (order.compiled) {
        result.program = order.compiled;
    } else if (words.front() == "--") {
        result.program = commandOf({words.begin() + 1, words.end()});
    } else {
        give(Testing::tr("Compiling…"));
        try {
            result.program = compile(words.front(), control);
        } catch (const CompileError& error) {
            result.compileError = {error.what(), error.log()};
        }
    }
    if (result.program) {
        use({*result.program, order.limits, order.strict}, result);
        result.report.warnings = result.program->warnings;
    }
    return result;
}

} // namespace

TestResult runOnSamples(const TestOrder& order, const std::string& likelyKind, const Control& control,
                        const GiveNews& give) {
    return withJudge(order, control, give, [&](const Judge& judge, TestResult& result) {
        give(Testing::tr("Trying the samples…"));
        result.problem = findProblem(judge, likelyKind, control);
        result.report.outcome = control.stopped() ? Outcome::Stopped : Outcome::Passed;
    });
}

TestResult searchForFailure(const TestOrder& order, const std::vector<Case>& earlier, const Control& control,
                            const GiveNews& give) {
    const auto tell = [&](const contest::Progress& progress) {
        const QString total = numberText(order.plan.count + std::ssize(earlier));
        const QString tried = numberText(progress.cases);
        give(progress.lines ? Testing::tr("It failed. Shrinking: %n line(s)…", nullptr, *progress.lines)
             : progress.slow > 0
                 ? Testing::tr("Tried %1 of %2, and %n (was|were) slow…", nullptr, progress.slow).arg(tried, total)
                 : Testing::tr("Passed %1 of %2…").arg(tried, total));
    };
    return withJudge(order, control, give, [&](const Judge& judge, TestResult& result) {
        tell({});
        result.report = stress(judge, order.plan, control, earlier, tell);
        result.repeat = repeatLine(judge, order.plan, wordsOf(order.program));
        for (std::size_t index = 0; index < result.report.earlier.size(); ++index) {
            result.evidence.push_back({earlier[index], result.report.earlier[index], index});
        }
        if (result.report.failure && !order.compiled) {
            give(Testing::tr("Trying the samples…"));
            result.problem = findProblem(judge, order.plan.kind, control);
        }
    });
}

TestResult runOnPuzzles(const TestOrder& order, const std::vector<Puzzle>& puzzles, const Control& control,
                        const GiveNews& give) {
    const Contest& problem = contestOf(order.plan.kind);
    return withJudge(order, control, give, [&](const Judge& judge, TestResult& result) {
        std::vector<Evidence> valid;
        for (std::size_t index = 0; index < puzzles.size() && !control.stopped(); ++index) {
            const Puzzle& puzzle = puzzles[index];
            const bool sameGame = puzzle.kind == order.plan.kind;
            const Input input{{sameGame ? problem.conformed(puzzle) : puzzle}};
            if (const auto why = sameGame ? problem.whyInvalid(input.puzzles.front(), largestIn(order.plan))
                                          : Testing::tr("it is of another game").toStdString()) {
                result.skipped.push_back(labelOf(puzzle, index) + ": " + *why);
            } else {
                valid.push_back({.tried = {input, problem.textOf(input)}, .origin = index});
            }
        }
        forEachInOrder(
            valid.size(), control,
            [&](std::size_t index, const Control& part) { return judge(valid[index].tried.input, part.quiet()); },
            [&](std::size_t index, Trial trial) {
                if (trial.outcome == Outcome::Stopped) {
                    return false;
                }
                result.evidence.push_back({valid[index].tried, std::move(trial), valid[index].origin});
                give(Testing::tr("Ran %1 of %2…")
                         .arg(numberText(std::ssize(result.evidence)), numberText(std::ssize(valid))));
                return true;
            });
        result.report.outcome = control.stopped() ? Outcome::Stopped : Outcome::Passed;
    });
}

} // namespace pw::ui
