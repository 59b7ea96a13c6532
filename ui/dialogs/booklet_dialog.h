// Previews the collection as a booklet, then prints it or saves it as a PDF.
#pragma once

#include "ui/dialogs/job_dialog.h"
#include "ui/export/booklet.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace pw::ui {

class Document;

class BookletDialog : public JobDialog {
    Q_OBJECT

public:
    BookletDialog(Services& services, const Document& document, QWidget* parent);

private:
    BookletOptions options() const;
    /// Makes the booklet off the window's thread, and solves the puzzles first if that is still to do.
    std::function<Booklet(const Control&)> recipe() const;
    void solveAll();
    void refreshPreview();
    void savePdf();
    void writePdf(const QString& path);
    void print();

    std::shared_ptr<const SolvedCollection> collection_;
    QLineEdit* title_;
    QComboBox* paper_ = nullptr;
    QComboBox* perPage_ = nullptr;
    QCheckBox* rules_;
    QCheckBox* answers_;
    QSpinBox* page_ = nullptr;
    QLabel* preview_;
    Job solveJob_;
    Job previewJob_;
};

} // namespace pw::ui
