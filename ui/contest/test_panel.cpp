#include "ui/contest/test_panel.h"

#include "ui/common/file_names.h"
#include "ui/common/widgets/commands.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"
#include "ui/common/words.h"
#include "ui/contest/test_form.h"

#include <QDropEvent>
#include <QFontDatabase>
#include <QMimeData>
#include <QPushButton>
#include <QTextEdit>

namespace pw::ui {
namespace {

/// Writes paragraphs of plain text, so that nothing a program prints is taken for markup.
class ReportWriter {
public:
    explicit ReportWriter(QTextEdit& view) : cursor_(view.document()) { view.clear(); }

    void addParagraph(const QString& text, QFont::Weight weight = QFont::Normal) {
        QTextCharFormat letters;
        letters.setFontWeight(weight);
        QTextBlockFormat block;
        block.setTopMargin(started_ ? 8 : 0);
        add(text, block, letters);
    }

    /// Monospaced, under a title. Long lines scroll unless `wraps` is set.
    void quote(const QString& title, QString text, bool wraps = false) {
        addParagraph(title, QFont::Bold);
        QTextCharFormat letters;
        if (text.isEmpty()) {
            letters.setFontItalic(true);
        } else {
            letters.setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        }
        QTextBlockFormat block;
        block.setNonBreakableLines(!wraps);
        block.setBackground(QColor(128, 128, 128, 30));
        text.chop(text.endsWith('\n') ? 1 : 0);
        add(text.isEmpty() ? TestPanel::tr("nothing") : text, block, letters);
    }

private:
    void add(const QString& text, const QTextBlockFormat& block, const QTextCharFormat& letters) {
        std::exchange(started_, true) ? cursor_.insertBlock(block) : cursor_.setBlockFormat(block);
        cursor_.insertText(text, letters);
    }

    QTextCursor cursor_;
    bool started_ = false;
};

} // namespace

TestPanel::TestPanel(Services& services, Document& document, CurrentPuzzle& current, ResultCache& results,
                     Session& session, const Commands& commands)
    : tester_(services, document, current, results, session),
      form_(new TestForm(services.preferences)),
      run_(createPrimaryButton({})),
      runOnCollection_(new QPushButton(tr("Run on open puzzles"))),
      nextFailure_(createButton(commands["next-failure"], tr("Next failure"))),
      headline_(createLabel(TextStyle::Heading)),
      report_(new QTextEdit) {
    setWindowTitle(tr("Test a program"));
    setAcceptDrops(true);
    setFocusProxy(form_);
    run_->setToolTip(commands["run-test"]->toolTip());
    runOnCollection_->setToolTip(tr("Gives the program each puzzle in the list, so you can draw a case by hand"));
    headline_->setObjectName("testHeadline");
    report_->setAccessibleName(tr("Test report"));
    report_->setReadOnly(true);
    report_->setAcceptDrops(false);
    report_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    report_->setFrameShape(QFrame::NoFrame);
    report_->viewport()->setAutoFillBackground(false);
    report_->document()->setDocumentMargin(0);

    auto* buttons = createBox<QHBoxLayout>(nullptr, {{run_, 1}, runOnCollection_});
    createBox<QVBoxLayout>(this, {form_, buttons, Spacing{6}, headline_, {report_, 1}, nextFailure_},
                           QMargins(14, 12, 14, 10));

    const auto search = [this] { run(&Tester::search); };
    connect(commands["test"], &QAction::triggered, this, &TestPanel::open);
    connect(commands["run-test"], &QAction::triggered, this, search);
    connect(form_, &TestForm::submitted, this, search);
    connect(form_, &TestForm::kindChanged, this, [this] { tester_.prepareFor(form_->request().plan.kind); });
    connect(run_, &QPushButton::clicked, this, [this, search] { tester_.running() ? stop() : search(); });
    connect(runOnCollection_, &QPushButton::clicked, this, [this] { run(&Tester::runOnCollection); });
    connect(commands["next-failure"], &QAction::enabledChanged, nextFailure_, &QWidget::setVisible);
    connect(&tester_, &Tester::changed, this, &TestPanel::refresh);
    connect(&current, &CurrentPuzzle::changed, this, &TestPanel::writeReport);
    nextFailure_->hide();
    refresh();
}

void TestPanel::open() {
    if (const std::string kind = tester_.ownKind(); !kind.empty() && form_->request().program.isEmpty()) {
        form_->setKind(kind);
    }
    tester_.prepareFor(form_->request().plan.kind);
    emit showRequested();
    setFocus();
}

void TestPanel::run(void (Tester::*job)(const TestRequest&)) {
    if (!isVisible()) {
        open();
    }
    if (form_->request().program.isEmpty() && !form_->chooseProgram()) {
        return;
    }
    commitPendingEdits(*window());
    hasRun_ = true;
    if (const TestRequest request = form_->request(); !request.plan.kind.empty()) {
        (tester_.*job)(request);
    } else {
        tester_.findProblem(request, [this, job](TestRequest found) {
            form_->setKind(found.plan.kind);
            found.plan.options = form_->request().plan.options;
            (tester_.*job)(found);
        });
    }
}

void TestPanel::refresh() {
    run_->setText(tester_.running() ? tr("Stop") : hasRun_ ? tr("Run again") : tr("Run"));
    runOnCollection_->setEnabled(!tester_.running());
    const TestSummary& summary = tester_.summary();
    headline_->setText(hasRun_ ? summary.headline : tr("Find the smallest input that breaks your program"));
    setTone(*headline_, summary.tone);
    writeReport();
}

void TestPanel::writeReport() {
    ReportWriter writer(*report_);
    if (!hasRun_) {
        writer.addParagraph(
            tr("Choose or drop a source file in C, C++, Java, JavaScript, Python or Rust, or type a command. Then "
               "pick the problem that it solves, or leave that to be found from the problems' samples."));
        writer.addParagraph(
            tr("It is run on hundreds of valid inputs. The first that it fails is shrunk, and opens on the board."));
        writer.addParagraph(toQString(contest::noSandboxWarning()), QFont::Bold);
        return;
    }
    const TestSummary& summary = tester_.summary();
    if (!summary.log.isEmpty()) {
        writer.quote(tr("The compiler says"), summary.log, true);
        return;
    }
    const CaseResult* caseResult = tester_.running() ? nullptr : tester_.caseResult();
    const bool failed = caseResult != nullptr && caseResult->trial.failed();
    const auto remark = [&] {
        for (const QString& text : summary.remarks) {
            writer.addParagraph(text);
        }
    };
    if (!summary.advice.isEmpty()) {
        writer.addParagraph(summary.advice);
    }
    // The failure on the board comes first, unless it is a slow input, which means little without the remarks.
    const bool found = failed && !summary.repeat.isEmpty();
    const bool remarksFirst = !found || caseResult->trial.outcome == contest::Outcome::TimedOut;
    if (remarksFirst) {
        remark();
    }
    if (caseResult != nullptr) {
        const contest::Trial& trial = caseResult->trial;
        writer.addParagraph(failed ? toQString(contest::reasonOf(trial)) : tr("It passes the puzzle on the board."));
        const auto quoteErrors = [&] {
            if (!trial.errors.empty()) {
                writer.quote(tr("Its standard error"), logText(trial.errors), true);
            }
            if (failed && !summary.warnings.isEmpty()) {
                writer.quote(tr("The compiler's warnings"), summary.warnings, true);
            }
        };
        const bool crashed = trial.outcome == contest::Outcome::Crashed; // Then standard error comes first.
        if (crashed) {
            quoteErrors();
        }
        writer.quote(tr("Input"), logText(caseResult->tried.text));
        writer.quote(tr("Your program printed"), logText(trial.output));
        writer.quote(tr("Our answer"), logText(trial.expected));
        if (!crashed) {
            quoteErrors();
        }
    }
    if (!remarksFirst) {
        remark();
    }
    if (found) {
        writer.quote(tr("The same test in a terminal"), summary.repeat, true);
    }
    report_->moveCursor(QTextCursor::Start);
}

bool TestPanel::takeSource(const QMimeData& dropped) {
    const QStringList files = localFilesIn(dropped);
    if (files.size() != 1 || !contest::isSource(pathOf(files.front()))) {
        return false;
    }
    open();
    form_->setProgram(files.front());
    return true;
}

void TestPanel::dragEnterEvent(QDragEnterEvent* event) {
    if (localFilesIn(*event->mimeData()).size() == 1) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void TestPanel::dropEvent(QDropEvent* event) {
    form_->setProgram(localFilesIn(*event->mimeData()).value(0));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace pw::ui
