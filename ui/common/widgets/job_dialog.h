// A dialog that starts work, shows its progress, and stays open to say why it failed.
#pragma once

#include "ui/common/services.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QVBoxLayout;

namespace pw::ui {

class JobDialog : public QDialog {
    Q_OBJECT

protected:
    JobDialog(Services& services, const QString& title, QWidget* parent);

    Services& services() const { return services_; }
    /// For the dialog's own controls, above the progress and the buttons.
    QVBoxLayout& body() const { return *body_; }
    /// The first is the default. They are disabled while the work runs.
    QPushButton* addButton(const QString& text, const std::function<void()>& handler);
    void showError(const QString& message);

    /// Closing the dialog cancels it.
    template <typename Work, typename Done>
    void run(const QString& title, Work work, Done done) {
        showError({});
        job_ = services_.runner.start(
            Lane::Foreground, title, std::move(work), std::move(done),
            [this, title](const QString& reason) { showError(tr("%1 failed: %2.").arg(title, reason)); });
    }

private:
    Services& services_;
    QVBoxLayout* body_;
    QLabel* errorLabel_;
    QDialogButtonBox* buttons_;
    Job job_;
};

} // namespace pw::ui
