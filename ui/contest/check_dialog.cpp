#include "ui/contest/check_dialog.h"

#include "core/collection/jobs.h"
#include "core/common/files.h"
#include "ui/board/game/controls.h"
#include "ui/common/file_names.h"
#include "ui/common/widgets/questions.h"
#include "ui/common/words.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace pw::ui {

CheckDialog::CheckDialog(Services& services, CurrentPuzzle& current, ResultCache& results, Session& session,
                         QWidget* parent)
    : JobDialog(services, tr("Check an Answer"), parent),
      current_(current),
      results_(results),
      session_(session),
      text_(new QPlainTextEdit) {
    resize(520, 440);
    const int count = current.document().rowCount();
    auto* form = new QFormLayout;
    scope_ = addChoiceField(*form, tr("The output &answers"),
                            {tr("all %1 puzzles, in order").arg(numberText(count)), tr("this puzzle only")});
    form->setRowVisible(scope_, count > 1);
    // Someone who has picked a later puzzle, or who has mixed games, is unlikely to have one output for them all.
    const std::vector<Puzzle>& puzzles = current.document().puzzles();
    const bool oneGame = std::ranges::count(puzzles, puzzles.front().kind, &Puzzle::kind) == count;
    scope_->setCurrentIndex(oneGame && current.row() == 0 ? 0 : 1);
    text_->setAccessibleName(tr("The program's output"));
    text_->setPlaceholderText(tr("Paste your program's output here, or check a file."));
    text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setTabChangesFocus(true);
    body().addLayout(form);
    body().addWidget(text_);
    text_->setFocus();

    addButton(tr("&Check"),
              [this] { check([pasted = text_->toPlainText().toStdString()](const Control&) { return pasted; }); });
    addButton(tr("Check a &File…"), [this] {
        if (const QString path = askFileToOpen(*this, this->services().preferences, tr("Check a File"));
            !path.isEmpty()) {
            check([path](const Control& control) { return readFile(pathOf(path), control); });
        }
    });
}

void CheckDialog::check(const std::function<std::string(const Control&)>& answers) {
    const bool all = scope_->currentIndex() == 0;
    const std::vector<Puzzle> puzzles = all ? current_.document().puzzles() : std::vector{*current_.puzzle()};
    const auto work = [puzzles, answers](const Control& control) {
        requireFinished(puzzles);
        const std::string output = answers(control);
        throwIfStopped(control);
        std::vector<CheckResult> checkResults;
        pw::check(
            puzzles, output,
            [&](std::size_t, const CheckResult& result) {
                throwIfStopped(control);
                checkResults.push_back(result);
            },
            control);
        return checkResults;
    };
    run(tr("Checking"), work,
        [this, firstRow = all ? 0 : current_.row(),
         revision = current_.document().revision()](std::vector<CheckResult> checkResults) {
            if (revision == current_.document().revision()) {
                report(firstRow, std::move(checkResults));
            }
        });
}

void CheckDialog::report(int firstRow, std::vector<CheckResult> checkResults) {
    const auto count = std::ssize(checkResults);
    const auto accepted = std::ranges::count(checkResults, Grade::Accepted, &CheckResult::grade);
    const auto firstFault =
        std::ranges::find_if(checkResults, [](const CheckResult& result) { return result.grade != Grade::Accepted; }) -
        checkResults.begin();
    for (int row = firstRow; CheckResult & result : checkResults) {
        results_.record(current_.document().idAt(row), current_.document().at(row).position, std::move(result));
        ++row;
    }
    if (accepted < count) {
        current_.select(firstRow + static_cast<int>(firstFault));
    }
    session_.check(toShownAnswer(*current_.checkResult()));
    Notice notice;
    if (count > 1) {
        notice =
            accepted == count
                ? Notice{Tone::Good, tr("All %1 answers are accepted.").arg(numberText(count))}
                : Notice{Tone::Caution,
                         tr("Accepted: %1 of %2 answers. This is the first that is not; F8 goes to the next failure.")
                             .arg(numberText(accepted), numberText(count))};
    }
    services().messenger.showNotice(notice);
    accept();
}

} // namespace pw::ui
