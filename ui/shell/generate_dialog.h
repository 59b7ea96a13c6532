// Generates one puzzle or many into the open collection.
#pragma once

#include "ui/shell/job_dialog.h"

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace pw::ui {

class GenerateDialog : public JobDialog {
    Q_OBJECT

public:
    GenerateDialog(Session& session, QWidget* parent);

private:
    void showGame();
    void generate();

    QWidget* fields_;
    QFormLayout* form_;
    QComboBox* game_;
    QSpinBox* count_ = nullptr;
    QSpinBox* seed_ = nullptr;
    std::function<void(Recipe&)> fillRecipe_;
};

} // namespace pw::ui
