#include "ui/shell/check_dialog.h"

#include "core/collection/jobs.h"
#include "core/common/files.h"
#include "ui/export/answers.h"
#include "ui/game/controls.h"
#include "ui/game/words.h"
#include "ui/shell/dialogs.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace pw::ui {

CheckDialog::CheckDialog(Session& session, QWidget* parent)
    : JobDialog(session, tr("Check an Answer"), parent), text_(new QPlainTextEdit) {
    resize(520, 440);
    const int count = session.document.rowCount();
    auto* form = new QFormLayout;
    scope_ = addChoiceField(*form, tr("The output &answers"),
                            {tr("all %1 puzzles, in order").arg(numberText(count)), tr("this puzzle only")});
    form->setRowVisible(scope_, count > 1);
    // Someone who has picked a later puzzle, or who has mixed games, is unlikely to have one output for them all.
    const std::vector<Puzzle>& puzzles = session.document.puzzles();
    const bool oneGame = std::ranges::count(puzzles, puzzles.front().kind, &Puzzle::kind) == count;
    scope_->setCurrentIndex(oneGame && session.desk.row() == 0 ? 0 : 1);
    text_->setAccessibleName(tr("The program's output"));
    text_->setPlaceholderText(tr("Paste your program's output here, or check a file."));
    text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setTabChangesFocus(true);
    body().addLayout(form);
    body().addWidget(text_);
    text_->setFocus();

    addButton(tr("&Check"), [this] { check([pasted = text_->toPlainText().toStdString()] { return pasted; }); });
    addButton(tr("Check a &File…"), [this] {
        if (const QString path = askFileToOpen(*this, this->session().preferences, tr("Check a File"));
            !path.isEmpty()) {
            check([path] { return readFile(pathOf(path)); });
        }
    });
}

void CheckDialog::check(const std::function<std::string()>& answers) {
    const bool all = scope_->currentIndex() == 0;
    const std::vector<Puzzle> puzzles = all ? session().document.puzzles() : std::vector{*session().desk.puzzle()};
    const auto work = [puzzles, answers](const Control& control) {
        requireFinished(puzzles);
        std::vector<Verdict> verdicts;
        pw::check(
            puzzles, answers(),
            [&](std::size_t, const Verdict& verdict) {
                throwIfStopped(control);
                verdicts.push_back(verdict);
            },
            control);
        return verdicts;
    };
    run(tr("Checking"), work,
        [this, firstRow = all ? 0 : session().desk.row(),
         revision = session().document.revision()](std::vector<Verdict> verdicts) {
            if (revision == session().document.revision()) {
                report(firstRow, std::move(verdicts));
            }
        });
}

void CheckDialog::report(int firstRow, std::vector<Verdict> verdicts) {
    Session& state = session();
    const auto count = std::ssize(verdicts);
    const auto accepted = std::ranges::count(verdicts, Grade::Accepted, &Verdict::grade);
    const auto firstFault =
        std::ranges::find_if(verdicts, [](const Verdict& verdict) { return verdict.grade != Grade::Accepted; }) -
        verdicts.begin();
    for (int row = firstRow; Verdict & verdict : verdicts) {
        state.findings.record(state.document.idAt(row), state.document.at(row).position, std::move(verdict));
        ++row;
    }
    state.setPlaying(false);
    if (accepted < count) {
        state.desk.select(firstRow + static_cast<int>(firstFault));
    }
    state.desk.showVerdict();
    Notice notice;
    if (count > 1) {
        notice =
            accepted == count
                ? Notice{Tone::Good, tr("All %1 answers are accepted.").arg(numberText(count))}
                : Notice{Tone::Caution,
                         tr("Accepted: %1 of %2 answers. This is the first that is not; the list shows each verdict.")
                             .arg(numberText(accepted), numberText(count))};
    }
    emit state.noticed(notice);
    accept();
}

} // namespace pw::ui
