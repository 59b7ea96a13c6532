// Takes a program's output, pasted or from a file, and has it judged.
#pragma once

#include "ui/common/widgets/job_dialog.h"
#include "ui/session/session.h"

class QComboBox;
class QPlainTextEdit;

namespace pw::ui {

class CheckDialog : public JobDialog {
    Q_OBJECT

public:
    CheckDialog(Services& services, CurrentPuzzle& current, ResultCache& results, Session& session, QWidget* parent);

private:
    /// `answers` is called off the window's thread.
    void check(const std::function<std::string(const Control&)>& answers);
    void report(int firstRow, std::vector<CheckResult> checkResults);

    CurrentPuzzle& current_;
    ResultCache& results_;
    Session& session_;
    QComboBox* scope_;
    QPlainTextEdit* text_;
};

} // namespace pw::ui
