#include "ui/contest/tester.h"

#include "ui/common/words.h"

namespace pw::ui {

using contest::Outcome;

QString logText(std::string_view log) {
    return toQString(contest::excerptOf(log, contest::kMaxLogLines));
}

Tester::Tester(Services& services, Document& document, CurrentPuzzle& current, ResultCache& results, Session& session)
    : services_(services), document_(document), current_(current), results_(results), session_(session) {
    connect(&document, &Document::modelReset, this, [this] { tried_.clear(); });
    connect(&services.runner, &JobRunner::interrupted, this, [this](const QString& title) {
        if (title == tr("Testing")) {
            summary_ = {tr("Stopped before it began"), Tone::Caution};
            emit changed();
        }
    });
}

void Tester::prepareFor(const std::string& kind) {
    if (kind.empty()) { // The panel needs some puzzle beside it.
        if (document_.rowCount() == 0) {
            prepareFor(contest::contestKinds().front());
        }
        return;
    }
    // An empty document may still have a removal to undo.
    if ((document_.rowCount() == 0 && !document_.modified()) || blankRevision_ == document_.revision()) {
        document_.reset({contest::contestOf(kind).conformed(uiOf(kind).blankPuzzle())}, {});
        blankRevision_ = document_.revision();
    } else if (document_.rowCount() == 0) {
        current_.addAfter({uiOf(kind).blankPuzzle()}, tr("Add Puzzle"));
        addedBlankRevision_ = document_.revision();
    }
}

std::string Tester::ownKind() const {
    const quint64 revision = document_.revision();
    const Puzzle* puzzle = current_.puzzle();
    const bool own = puzzle != nullptr && blankRevision_ != revision && addedBlankRevision_ != revision &&
                     failuresRevision_ != revision;
    return own && std::ranges::count(contest::contestKinds(), puzzle->kind) > 0 ? puzzle->kind : "";
}

const Tester::Tried* Tester::triedAt(int row) const {
    const auto found = tried_.find(document_.idAt(row));
    return found != tried_.end() && found->second.position == document_.at(row).position ? &found->second : nullptr;
}

const CaseResult* Tester::caseResult() const {
    const Tried* tried = current_.puzzle() != nullptr ? triedAt(current_.row()) : nullptr;
    return tried != nullptr ? tried->caseResult.get() : nullptr;
}

void Tester::start(Work work, const QString& advice, const std::function<void(const TestResult&)>& finish) {
    const auto showSummary = [this](TestSummary summary) {
        summary_ = std::move(summary);
        emit changed();
    };
    job_ = services_.runner.startInParts<QString>(
        Lane::Foreground, tr("Testing"), std::move(work),
        [showSummary](const std::vector<QString>& messages) { showSummary({messages.back()}); },
        [this, showSummary, advice, finish](const TestResult& result) {
            if (const auto& error = result.compileError) {
                showSummary({tr("It does not compile"), Tone::Bad, {}, logText(*error)});
                return;
            }
            tried_.clear();
            finish(result);
            summary_.warnings = logText(result.report.warnings);
            summary_.advice = summary_.advice.isEmpty() ? advice : summary_.advice;
            emit changed();
        },
        [showSummary](const QString& reason) {
            showSummary({tr("It cannot be run"), Tone::Bad, {withFullStop(reason)}});
        });
    showSummary({tr("Starting…")});
}

void Tester::findProblem(const TestRequest& request, const std::function<void(const TestRequest&)>& then) {
    const std::string own = ownKind();
    const auto finish = [this, request, own, then](const TestResult& result) {
        TestRequest next = request;
        next.plan.kind = result.problem.value_or(own);
        if (result.report.outcome == Outcome::Stopped) {
            summary_ = {toQString(headlineOf(result.report)), Tone::Caution};
        } else if (next.plan.kind.empty()) {
            summary_ = {tr("Which problem does it solve?"),
                        Tone::Caution,
                        {tr("It passes none of the problems' samples. Choose its problem above, and run it again to "
                            "see where it fails.")}};
        } else {
            next.compiled = result.program;
            next.whyThisProblem =
                (result.problem ? tr("It passes the sample of %1, so it is tested on that problem.")
                                : tr("It passes none of the problems' samples, so it is tested on %1, which is open."))
                    .arg(uiOf(next.plan.kind).guide().title);
            then(next);
        }
    };
    start([request, own](const Control& control,
                         const PublishStatus& publish) { return runOnSamples(request, own, control, publish); },
          {}, finish);
}

void Tester::search(const TestRequest& request) {
    if (request.plan.kind != plan_.kind || request.plan.options.all() != plan_.options.all()) {
        findings_.clear();
    }
    plan_ = request.plan;
    std::vector<contest::Case> earlier(findings_.size());
    std::ranges::transform(findings_, earlier.begin(), &Finding::failing);
    start(
        [request, earlier](const Control& control, const PublishStatus& publish) {
            return searchForFailure(request, earlier, control, publish);
        },
        request.whyThisProblem, [this](const TestResult& result) { finishSearch(result); });
}

void Tester::finishSearch(const TestResult& result) {
    const contest::Report& report = result.report;
    const bool passed = report.outcome == Outcome::Passed;
    summary_ = {toQString(headlineOf(report)),
                passed           ? Tone::Good
                : report.failure ? Tone::Bad
                                 : Tone::Caution,
                toQStrings(remarksOn(report))};
    int fixed = 0;
    for (const CaseResult& again : result.cases) {
        record(again, findings_[again.origin].rows);
        fixed += again.trial.failed() ? 0 : 1;
    }
    if (fixed > 0) {
        summary_.remarks.prepend(tr("%n earlier failure(s) now (passes|pass).", nullptr, fixed));
    }
    if (passed) {
        summary_.remarks << toQString(describeSlowest(report));
    }
    if (result.problem && result.problem != report.kind) {
        summary_.advice = tr("It fails this problem's sample, but passes that of %1. If it is for that problem, "
                             "choose it above and run it again.")
                              .arg(uiOf(*result.problem).guide().title);
    }
    if (const auto& failure = report.failure) {
        summary_.repeat = toQString(result.repeat);
        const std::vector<Row>& rows = rowsFor(failure->smallest);
        record({failure->smallest, failure->trial}, rows);
        if (const std::optional<int> row = rowOf(rows[failure->trial.culprit])) {
            show(*row);
        }
    } else if (session_.mode() == Mode::Check && caseResult() != nullptr) {
        show(current_.row());
    }
}

/// Adds the failure's puzzles to the document, unless they are still there from an earlier run.
const std::vector<Tester::Row>& Tester::rowsFor(const contest::Case& failing) {
    auto known =
        std::ranges::find(findings_, failing.text, [](const Finding& finding) { return finding.failing.text; });
    if (known == findings_.end()) {
        known = findings_.insert(known, {failing});
    } else if (std::ranges::all_of(known->rows, [this](const Row& row) { return rowOf(row).has_value(); })) {
        return known->rows;
    }
    std::vector<Puzzle> puzzles = failing.input.puzzles;
    for (Puzzle& puzzle : puzzles) {
        if (puzzle.name.empty()) {
            puzzle.name = tr("Failure %1").arg(known - findings_.begin() + 1).toStdString();
        }
    }
    // A document of nothing but failures can be found again, so it is not unsaved work.
    const bool blank = (document_.rowCount() == 0 && !document_.modified()) || blankRevision_ == document_.revision();
    const bool ours = blank || (failuresRevision_ == document_.revision() && document_.origin().path.isEmpty());
    const int first = blank ? 0 : document_.rowCount();
    try {
        blank ? document_.reset(puzzles, {.title = tr("Failures")})
              : document_.insert(first, puzzles, tr("Add Failure"));
    } catch (const Error& error) {
        services_.messenger.showNotice({Tone::Bad, sentence(error.what())});
    }
    if (ours) {
        failuresRevision_ = document_.revision();
        document_.markSaved(document_.origin(), *failuresRevision_);
    }
    known->rows.assign(puzzles.size(), {});
    for (int row = first; row < document_.rowCount(); ++row) {
        known->rows[row - first] = {document_.idAt(row), document_.at(row).position};
    }
    return known->rows;
}

void Tester::runOnCollection(const TestRequest& request) {
    std::vector<Row> rows(document_.rowCount());
    for (int row = 0; row < document_.rowCount(); ++row) {
        rows[row] = {document_.idAt(row), document_.at(row).position};
    }
    start(
        [request, puzzles = document_.puzzles()](const Control& control, const PublishStatus& publish) {
            return runOnPuzzles(request, puzzles, control, publish);
        },
        request.whyThisProblem, [this, rows](const TestResult& result) { finishCollection(result, rows); });
}

void Tester::finishCollection(const TestResult& result, const std::vector<Row>& rows) {
    constexpr qsizetype kListed = 5;
    const auto failed = [](const CaseResult& found) { return found.trial.failed(); };
    const auto run = static_cast<int>(result.cases.size());
    const auto failures = static_cast<int>(std::ranges::count_if(result.cases, failed));
    const bool stopped = result.report.outcome == Outcome::Stopped;
    summary_ = failures > 0
                   ? TestSummary{tr("Failed %1 of %n puzzle(s)", nullptr, run).arg(numberText(failures)), Tone::Bad}
               : run > 0 ? TestSummary{tr("Passed %n puzzle(s)", nullptr, run), stopped ? Tone::Caution : Tone::Good}
                         : TestSummary{tr("Nothing was run"), Tone::Caution};
    if (result.program && !result.program->remark.empty()) {
        summary_.remarks << toQString(result.program->remark);
    }
    if (stopped) {
        summary_.remarks << tr("It was stopped before the last puzzle.");
    }
    if (const QStringList skipped = toQStrings(result.skipped); !skipped.isEmpty()) {
        summary_.remarks << tr("%n puzzle(s) (is|are) not valid input, and (was|were) left out.", nullptr,
                               static_cast<int>(skipped.size()));
        for (const QString& why : skipped.mid(0, kListed)) {
            summary_.remarks << withFullStop(why);
        }
    }
    for (const CaseResult& found : result.cases) {
        record(found, {&rows[found.origin], 1});
    }
    const auto first = std::ranges::find_if(result.cases, failed);
    if (const std::optional<int> row = failures > 0 ? rowOf(rows[first->origin]) : std::nullopt) {
        show(*row);
    } else if (caseResult() != nullptr) {
        show(current_.row());
    }
}

void Tester::record(const CaseResult& found, std::span<const Row> rows) {
    const auto shared = std::make_shared<const CaseResult>(found);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        CheckResult result = found.trial.checkResults[index];
        if (found.trial.outcome == Outcome::Layout && index == found.trial.culprit) {
            result.grade = Grade::Wrong;
            result.reason = found.trial.reason;
            result.line = 0;
        }
        tried_[rows[index].id] = {rows[index].position, result, shared};
        results_.record(rows[index].id, rows[index].position, std::move(result));
    }
}

std::optional<int> Tester::rowOf(const Row& row) const {
    const auto index = static_cast<int>(std::ranges::find(document_.ids(), row.id) - document_.ids().begin());
    const bool there = index < document_.rowCount() && document_.at(index).position == row.position;
    return there ? std::optional(index) : std::nullopt;
}

void Tester::show(int row) {
    current_.select(row);
    if (const Tried* tried = triedAt(row)) {
        session_.check(toShownAnswer(tried->result));
    }
}

} // namespace pw::ui
