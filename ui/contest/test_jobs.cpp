#include "ui/contest/test_jobs.h"

#include "core/collection/jobs.h"
#include "core/common/parallel.h"
#include "ui/common/file_names.h"
#include "ui/common/words.h"

#include <QProcess>

namespace pw::ui {
namespace {

using namespace contest;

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

TestResult withJudge(const TestRequest& request, const Control& control, const PublishStatus& publish,
                     const std::function<void(const Judge&, TestResult&)>& use) {
    TestResult result{.report = {request.plan.kind, Outcome::Stopped}};
    const std::vector<std::string> words = wordsOf(request.program);
    if (request.compiled) {
        result.program = request.compiled;
    } else if (words.front() == "--") {
        result.program = commandOf({words.begin() + 1, words.end()});
    } else {
        publish(QObject::tr("Compiling…"));
        try {
            result.program = compile(words.front(), control);
        } catch (const CompileError& error) {
            result.compileError = error.log();
        }
    }
    if (result.program) {
        use({*result.program, request.limits, request.strict}, result);
        result.report.warnings = result.program->warnings;
    }
    return result;
}

} // namespace

TestResult runOnSamples(const TestRequest& request, const std::string& likelyKind, const Control& control,
                        const PublishStatus& publish) {
    return withJudge(request, control, publish, [&](const Judge& judge, TestResult& result) {
        publish(QObject::tr("Trying the samples…"));
        result.problem = findProblem(judge, likelyKind, control);
        result.report.outcome = control.stopped() ? Outcome::Stopped : Outcome::Passed;
    });
}

TestResult searchForFailure(const TestRequest& request, const std::vector<Case>& earlier, const Control& control,
                            const PublishStatus& publish) {
    const auto showSummary = [&](const contest::Progress& progress) {
        const QString total = numberText(request.plan.count + std::ssize(earlier));
        const QString tried = numberText(progress.cases);
        publish(progress.lines ? QObject::tr("It failed. Shrinking: %n line(s)…", nullptr, *progress.lines)
                : progress.slow > 0
                    ? QObject::tr("Tried %1 of %2, and %n (was|were) slow…", nullptr, progress.slow).arg(tried, total)
                    : QObject::tr("Passed %1 of %2…").arg(tried, total));
    };
    return withJudge(request, control, publish, [&](const Judge& judge, TestResult& result) {
        showSummary({});
        result.report = stress(judge, request.plan, control, earlier, showSummary);
        result.repeat = repeatLine(judge, request.plan, wordsOf(request.program));
        for (std::size_t index = 0; index < result.report.earlier.size(); ++index) {
            result.cases.push_back({earlier[index], result.report.earlier[index], index});
        }
        if (result.report.failure && !request.compiled) {
            publish(QObject::tr("Trying the samples…"));
            result.problem = findProblem(judge, request.plan.kind, control);
        }
    });
}

TestResult runOnPuzzles(const TestRequest& request, const std::vector<Puzzle>& puzzles, const Control& control,
                        const PublishStatus& publish) {
    const Contest& problem = contestOf(request.plan.kind);
    return withJudge(request, control, publish, [&](const Judge& judge, TestResult& result) {
        std::vector<CaseResult> valid;
        for (std::size_t index = 0; index < puzzles.size() && !control.stopped(); ++index) {
            const Puzzle& puzzle = puzzles[index];
            const bool sameGame = puzzle.kind == request.plan.kind;
            const Input input{{sameGame ? problem.conformed(puzzle) : puzzle}};
            if (const auto why = sameGame ? problem.whyInvalid(input.puzzles.front(), largestIn(request.plan))
                                          : QObject::tr("it is of another game").toStdString()) {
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
                result.cases.push_back({valid[index].tried, std::move(trial), valid[index].origin});
                publish(QObject::tr("Ran %1 of %2…")
                            .arg(numberText(std::ssize(result.cases)), numberText(std::ssize(valid))));
                return true;
            });
        result.report.outcome = control.stopped() ? Outcome::Stopped : Outcome::Passed;
    });
}

} // namespace pw::ui
