// Generates one puzzle or many into the open collection.
#pragma once

#include "ui/dialogs/job_dialog.h"
#include "ui/session/current_puzzle.h"

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace pw::ui {

class GenerateDialog : public JobDialog {
    Q_OBJECT

public:
    GenerateDialog(Services& services, CurrentPuzzle& current, QWidget* parent);

private:
    void showGame();
    void generate();

    CurrentPuzzle& current_;
    QWidget* fields_;
    QFormLayout* form_;
    QComboBox* game_;
    QSpinBox* count_ = nullptr;
    QSpinBox* seed_ = nullptr;
    std::function<OptionValues()> options_;
};

} // namespace pw::ui
