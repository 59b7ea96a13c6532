#include "ui/common/widgets/job_dialog.h"

#include "ui/common/widgets/commands.h"
#include "ui/common/widgets/job_progress_bar.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace pw::ui {

JobDialog::JobDialog(Services& services, const QString& title, QWidget* parent)
    : QDialog(parent),
      services_(services),
      body_(new QVBoxLayout),
      errorLabel_(createLabel(TextStyle::Body)),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    errorLabel_->setObjectName("complaint");
    setTone(*errorLabel_, Tone::Bad);
    errorLabel_->hide();
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

    createBox<QVBoxLayout>(
        this, {{body_, 1}, errorLabel_, {new JobProgressBar(services.runner), 0, Qt::AlignRight}, buttons_},
        QMargins(18, 16, 18, 14), 12);
}

QPushButton* JobDialog::addButton(const QString& text, const std::function<void()>& handler) {
    const bool first = buttons_->buttons().size() == 1;
    QPushButton* button = first ? createPrimaryButton(text) : new QPushButton(text);
    buttons_->addButton(button, QDialogButtonBox::AcceptRole);
    button->setDefault(first);
    if (first) { // In a box of text, Enter alone starts a line.
        new QShortcut(Qt::CTRL | Qt::Key_Return, this, button, &QPushButton::click);
    }
    connect(button, &QPushButton::clicked, this, [this, handler] {
        commitPendingEdits(*this);
        handler();
    });
    connect(&services_.runner, &JobRunner::activityChanged, button,
            [this, button] { button->setEnabled(!job_.running()); });
    return button;
}

void JobDialog::showError(const QString& message) {
    errorLabel_->setText(message);
    errorLabel_->setVisible(!message.isEmpty());
    if (isVisible()) {
        resize(width(), std::max(height(), heightForWidth(width())));
    }
}

} // namespace pw::ui
