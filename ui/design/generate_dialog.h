// Generates one puzzle or many, at the end of the open collection or for a new book.
#pragma once

#include "ui/common/widgets/job_dialog.h"
#include "ui/document/current_puzzle.h"

class QCheckBox;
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
    enum class Batch : std::uint8_t { AsChosen, GradedSet, BeforeAnother };

    void showGame();
    void addGrowthField(bool checked);
    void generate(Batch batch);
    void receive(std::vector<Puzzle> puzzles, int wanted, Batch batch);
    /// In a book of several games, each is a chapter.
    void addToBook(std::vector<Puzzle> puzzles);

    CurrentPuzzle& current_;
    bool forBook_;
    std::vector<Puzzle> book_;
    QLabel* bookSoFar_ = nullptr;
    QPushButton* graded_ = nullptr;
    QCheckBox* grows_ = nullptr; ///< Null in a game where nothing does.
    QWidget* fields_;
    QFormLayout* form_;
    QComboBox* game_;
    QSpinBox* count_ = nullptr;
    QSpinBox* seed_ = nullptr;
    std::function<OptionValues()> options_;
};

} // namespace pw::ui
