// Previews the collection as a booklet, then prints it or saves it as a PDF.
#pragma once

#include "ui/common/widgets/job_dialog.h"
#include "ui/publish/book/booklet.h"

class QCheckBox;
class QComboBox;
class QFormLayout;

class QSpinBox;

namespace pw::ui {

class CreditsFields;
class Document;

class BookletDialog : public JobDialog {
    Q_OBJECT

public:
    /// `shown` is the current puzzle's row.
    BookletDialog(Services& services, Document& document, int shown, QWidget* parent);

    /// However it closes, the title, the author and the texts go into the document, and the other choices are
    /// remembered.
    void done(int result) override;

private:
    void addFields(QFormLayout& form);
    BookletOptions options() const;
    /// Solves and rates the puzzles, unless that is under way. It may be stopped, and started again.
    void solvePuzzles();
    /// Runs `handler` once the puzzles are solved and the user has accepted any faults.
    void whenReady(const std::function<void()>& handler);
    void refreshPreview();
    QStringList faults() const;
    void showFaults();
    void savePdf();
    void writePdf(const QString& path, const BookletOptions& chosen);
    void print();

    int shown_;
    std::shared_ptr<const std::vector<Puzzle>> puzzles_;
    std::shared_ptr<const Manuscript> manuscript_; ///< Null until the puzzles are solved.
    std::function<void()> waiting_;
    QStringList layoutFaults_;
    CreditsFields* credits_ = nullptr;
    QComboBox* paper_ = nullptr;
    QComboBox* perPage_ = nullptr;
    QCheckBox* cover_;
    QCheckBox* rules_;
    QCheckBox* answers_;
    QCheckBox* keyIdeas_;
    QCheckBox* answersAlone_;
    QCheckBox* bound_;
    QCheckBox* greyscale_;
    QLabel* faults_;
    QSpinBox* page_ = nullptr;
    QLabel* preview_;
    Job solveJob_;
    Job previewJob_;
};

} // namespace pw::ui
