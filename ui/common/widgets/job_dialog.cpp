#include "ui/common/widgets/job_dialog.h"

#include "ui/common/widgets/commands.h"
#include "ui/common/widgets/style.h"
#include "ui/common/widgets/task_bar.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QVBoxLayout>

namespace pw::ui {

JobDialog::JobDialog(Services& services, const QString& title, QWidget* parent)
    : QDialog(parent),
      services_(services),
      body_(new QVBoxLayout),
      complaint_(createLabel(TextStyle::Body)),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    complaint_->setObjectName("complaint");
    setTone(*complaint_, Tone::Bad);
    complaint_->hide();
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 14);
    column->setSpacing(12);
    column->addLayout(body_, 1);
    column->addWidget(complaint_);
    column->addWidget(new TaskBar(services.runner), 0, Qt::AlignRight);
    column->addWidget(buttons_);
}

QPushButton* JobDialog::addButton(const QString& text, const std::function<void()>& act) {
    const bool first = buttons_->buttons().size() == 1;
    QPushButton* button = first ? createPrimaryButton(text) : new QPushButton(text);
    buttons_->addButton(button, QDialogButtonBox::AcceptRole);
    button->setDefault(first);
    if (first) { // In a box of text, Enter alone starts a line.
        new QShortcut(Qt::CTRL | Qt::Key_Return, this, button, &QPushButton::click);
    }
    connect(button, &QPushButton::clicked, this, [this, act] {
        commitPendingEdits(*this);
        act();
    });
    connect(&services_.runner, &JobRunner::activityChanged, button,
            [this, button] { button->setEnabled(!job_.running()); });
    return button;
}

void JobDialog::complain(const QString& message) {
    complaint_->setText(message);
    complaint_->setVisible(!message.isEmpty());
    if (isVisible()) {
        resize(width(), std::max(height(), heightForWidth(width())));
    }
}

} // namespace pw::ui
