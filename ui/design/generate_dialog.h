// Generates one puzzle or many, at the end of the open collection or for a new book.
#pragma once

#include "ui/common/widgets/job_dialog.h"
#include "ui/document/current_puzzle.h"

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace pw::ui {

class GenerateDialog : public JobDialog {
    Q_OBJECT

public:
    GenerateDialog(Services& services, CurrentPuzzle& current, QWidget* parent, bool forBook = false);

    /// Starts from a graded twenty, and leaves the open collection alone. Empty for Cancel.
    static std::vector<Puzzle> askForBook(Services& services, CurrentPuzzle& current, QWidget* parent);

private:
    std::string kind() const;
    /// Where the choices are remembered.
    QString preferencesKey() const { return forBook_ ? "book" : "generate"; }
    void showGame();
    void generate(bool gradedSet);
    void receive(std::vector<Puzzle> puzzles, int wanted);

    CurrentPuzzle& current_;
    bool forBook_;
    std::vector<Puzzle> book_;
    QPushButton* graded_ = nullptr;
    QWidget* fields_;
    QFormLayout* form_;
    QComboBox* game_;
    QSpinBox* count_ = nullptr;
    QSpinBox* seed_ = nullptr;
    std::function<OptionValues()> options_;
};

} // namespace pw::ui
