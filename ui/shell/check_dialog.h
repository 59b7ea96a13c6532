// Takes a program's output, pasted or from a file, and has it judged.
#pragma once

#include "ui/shell/job_dialog.h"

class QComboBox;
class QPlainTextEdit;

namespace pw::ui {

class CheckDialog : public JobDialog {
    Q_OBJECT

public:
    CheckDialog(Session& session, QWidget* parent);

private:
    /// `answers` is called off the window's thread.
    void check(const std::function<std::string()>& answers);
    void report(int firstRow, std::vector<Verdict> verdicts);

    QComboBox* scope_;
    QPlainTextEdit* text_;
};

} // namespace pw::ui
