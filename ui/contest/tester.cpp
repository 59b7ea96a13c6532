#include "ui/contest/tester.h"

#include "ui/game/words.h"

namespace pw::ui {

using contest::Outcome;

Tester::Tester(Services& services, Document& document, CurrentPuzzle& current, ResultCache& results, Session& session)
    : services_(services), document_(document), current_(current), results_(results), session_(session) {
    connect(&document, &Document::modelReset, this, [this] { evidence_.clear(); });
    connect(&services.runner, &JobRunner::interrupted, this, [this](const QString& title) {
        if (title == tr("Testing")) {
            summary_ = {tr("Stopped before it began"), Tone::Caution};
            emit changed();
        }
    });
}

void Tester::prepareFor(const std::string& kind) {
    // An empty document may still have a removal to undo.
    if ((document_.rowCount() == 0 && !document_.modified()) || blankAt_ == document_.revision()) {
        document_.reset({contest::contestOf(kind).conformed(uiOf(kind).blankPuzzle())}, {});
        blankAt_ = document_.revision();
    } else if (document_.rowCount() == 0) {
        current_.addAfter({uiOf(kind).blankPuzzle()}, tr("Add Puzzle"));
    }
}

const Evidence* Tester::evidence() const {
    const auto found = current_.puzzle() != nullptr ? evidence_.find(document_.idAt(current_.row())) : evidence_.end();
    const bool fresh = found != evidence_.end() && found->second.first == current_.puzzle()->position;
    return fresh ? found->second.second.get() : nullptr;
}

void Tester::start(Work work, const std::function<void(const TestResult&)>& finish) {
    const auto tell = [this](TestSummary summary) {
        summary_ = std::move(summary);
        emit changed();
    };
    job_ = services_.runner.startInParts<QString>(
        Lane::Asked, tr("Testing"), std::move(work), [tell](const std::vector<QString>& news) { tell({news.back()}); },
        [this, tell, finish](const TestResult& result) {
            if (const auto& error = result.compileError) {
                tell({tr("It does not compile"), Tone::Bad, {}, toQString(contest::excerptOf(error->second, 400))});
                return;
            }
            finish(result);
            emit changed();
        },
        [tell](const QString& reason) { tell({tr("It cannot be run"), Tone::Bad, {reason + '.'}}); });
    tell({tr("Starting…")});
}

void Tester::search(const TestOrder& order) {
    if (order.syllabus.kind != syllabus_.kind || order.syllabus.options.all() != syllabus_.options.all()) {
        findings_.clear();
    }
    syllabus_ = order.syllabus;
    std::vector<contest::Case> earlier(findings_.size());
    std::ranges::transform(findings_, earlier.begin(), &Finding::failing);
    start([order, earlier](const Control& control,
                           const GiveNews& give) { return searchForFailure(order, earlier, control, give); },
          [this](const TestResult& result) { finishSearch(result); });
}

void Tester::finishSearch(const TestResult& result) {
    const contest::Report& report = result.report;
    const bool passed = report.outcome == Outcome::Passed;
    summary_ = {toQString(headlineOf(report)),
                passed           ? Tone::Good
                : report.failure ? Tone::Bad
                                 : Tone::Caution,
                toQStrings(remarksOn(report))};
    int mended = 0;
    for (const Evidence& again : result.evidence) {
        record(again, findings_[again.origin].rows);
        mended += again.trial.failed() ? 0 : 1;
    }
    if (mended > 0) {
        summary_.remarks.prepend(tr("%n earlier failure(s) now (passes|pass).", nullptr, mended));
    }
    if (passed) {
        summary_.remarks << toQString(describeSlowest(report));
    }
    if (const auto& failure = report.failure) {
        summary_.repeat = toQString(result.repeat);
        const std::vector<Row>& rows = rowsFor(failure->smallest);
        record({failure->smallest, failure->trial}, rows);
        if (const std::optional<int> row = rowOf(rows[failure->trial.culprit])) {
            show(*row);
        }
    } else if (session_.mode() == Mode::Check && evidence() != nullptr) {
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
    const bool blank = (document_.rowCount() == 0 && !document_.modified()) || blankAt_ == document_.revision();
    const bool ours = blank || (oursAt_ == document_.revision() && document_.origin().path.isEmpty());
    const int first = blank ? 0 : document_.rowCount();
    try {
        blank ? document_.reset(puzzles, {.title = tr("Failures")})
              : document_.insert(first, puzzles, tr("Add Failure"));
    } catch (const Error& error) {
        services_.messenger.showNotice({Tone::Bad, sentence(error.what())});
    }
    if (ours) {
        oursAt_ = document_.revision();
        document_.markSaved(document_.origin(), *oursAt_);
    }
    known->rows.assign(puzzles.size(), {});
    for (int row = first; row < document_.rowCount(); ++row) {
        known->rows[row - first] = {document_.idAt(row), document_.at(row).position};
    }
    return known->rows;
}

void Tester::runOnCollection(const TestOrder& order) {
    std::vector<Row> rows(document_.rowCount());
    for (int row = 0; row < document_.rowCount(); ++row) {
        rows[row] = {document_.idAt(row), document_.at(row).position};
    }
    start([order, puzzles = document_.puzzles()](
              const Control& control, const GiveNews& give) { return runOnPuzzles(order, puzzles, control, give); },
          [this, rows](const TestResult& result) { finishCollection(result, rows); });
}

void Tester::finishCollection(const TestResult& result, const std::vector<Row>& rows) {
    constexpr qsizetype kListed = 5;
    const auto failed = [](const Evidence& found) { return found.trial.failed(); };
    const auto run = static_cast<int>(result.evidence.size());
    const auto failures = static_cast<int>(std::ranges::count_if(result.evidence, failed));
    const bool stopped = result.report.outcome == Outcome::Stopped;
    summary_ = failures > 0
                   ? TestSummary{tr("Failed %1 of %n puzzle(s)", nullptr, run).arg(numberText(failures)), Tone::Bad}
               : run > 0 ? TestSummary{tr("Passed %n puzzle(s)", nullptr, run), stopped ? Tone::Caution : Tone::Good}
                         : TestSummary{tr("Nothing was run"), Tone::Caution};
    if (stopped) {
        summary_.remarks << tr("It was stopped before the last puzzle.");
    }
    if (const QStringList skipped = toQStrings(result.skipped); !skipped.isEmpty()) {
        summary_.remarks << tr("%n puzzle(s) (is|are) not valid input, and (was|were) left out.", nullptr,
                               static_cast<int>(skipped.size()));
        for (const QString& why : skipped.mid(0, kListed)) {
            summary_.remarks << why + '.';
        }
    }
    for (const Evidence& found : result.evidence) {
        record(found, {&rows[found.origin], 1});
    }
    const auto first = std::ranges::find_if(result.evidence, failed);
    if (const std::optional<int> row = failures > 0 ? rowOf(rows[first->origin]) : std::nullopt) {
        show(*row);
    } else if (evidence() != nullptr) {
        show(current_.row());
    }
}

void Tester::record(const Evidence& found, std::span<const Row> rows) {
    const auto shared = std::make_shared<const Evidence>(found);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        Verdict verdict = found.trial.verdicts[index];
        if (found.trial.outcome == Outcome::Layout && index == found.trial.culprit) {
            verdict.grade = Grade::Wrong;
            verdict.reason = found.trial.reason;
            verdict.line = 0;
        }
        results_.record(rows[index].id, rows[index].position, std::move(verdict));
        evidence_[rows[index].id] = {rows[index].position, shared};
    }
}

std::optional<int> Tester::rowOf(const Row& row) const {
    const auto index = static_cast<int>(std::ranges::find(document_.ids(), row.id) - document_.ids().begin());
    const bool there = index < document_.rowCount() && document_.at(index).position == row.position;
    return there ? std::optional(index) : std::nullopt;
}

void Tester::show(int row) {
    current_.select(row);
    session_.check(presented(*current_.verdict()));
}

} // namespace pw::ui
