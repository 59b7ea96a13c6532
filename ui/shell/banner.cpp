#include "ui/shell/banner.h"

#include "ui/common/widgets/icons.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"

#include <QAccessible>
#include <QAccessibleWidget>
#include <QAction>
#include <QFontDatabase>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QStringListModel>
#include <QTimer>
#include <QToolButton>

namespace pw::ui {

namespace {

/// Qt's Linux bridge drops alerts, but a screen reader speaks a notification as it is shown.
QAccessibleInterface* createNotification(const QString& /*className*/, QObject* object) {
    auto* banner = qobject_cast<Banner*>(object);
    return banner != nullptr ? new QAccessibleWidget(banner, QAccessible::Notification) : nullptr;
}

} // namespace

Banner::Banner()
    : message_(createLabel(TextStyle::Body)),
      excerpt_(createLabel(TextStyle::Body, {}, false)),
      details_(new QListView),
      detailsModel_(new QStringListModel(this)),
      buttons_(new QHBoxLayout) {
    QAccessible::installFactory(createNotification);
    setObjectName("banner");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    excerpt_->setFont(fixed);
    for (QLabel* label : {message_, excerpt_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    details_->setAccessibleName(tr("All problems"));
    details_->setModel(detailsModel_);
    details_->setUniformItemSizes(true);
    details_->setEditTriggers(QAbstractItemView::NoEditTriggers);

    auto* dismiss = new QAction(icon("close"), tr("Dismiss"), this);
    connect(dismiss, &QAction::triggered, this, &QWidget::hide);

    auto* top = createBox<QHBoxLayout>(nullptr, {{message_, 1}, buttons_, createIconButton(dismiss)});
    createBox<QVBoxLayout>(this, {top, excerpt_, details_}, QMargins(14, 7, 8, 7), 4);
    hide();
}

void Banner::showNotice(const Notice& notice) {
    transient_ = notice.transient;
    untilEdit_ = notice.untilEdit;
    setTone(*this, notice.tone);
    message_->setText(notice.message);
    excerpt_->setText(QString(notice.excerpt).replace('\t', ' ') + '\n' +
                      QString(std::max(0, notice.excerptColumn - 1), ' ') + '^');
    excerpt_->setVisible(!notice.excerpt.isEmpty());
    detailsModel_->setStringList(notice.details);
    details_->setVisible(!notice.details.isEmpty());
    details_->setFixedHeight(
        static_cast<int>(std::min<qsizetype>(notice.details.size(), 4)) * details_->sizeHintForRow(0) + 6);
    details_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    clearLayout(*buttons_);
    for (const NoticeAction& action : notice.actions) {
        auto* button = new QPushButton(action.label);
        connect(button, &QPushButton::clicked, this, &QWidget::hide);
        // Queued, because the action may open a dialog, and this button may be gone before that closes.
        connect(button, &QPushButton::clicked, this,
                [this, handler = action.handler] { QTimer::singleShot(0, this, handler); });
        buttons_->addWidget(button);
    }
    setAccessibleName(notice.message);
    hide(); // So that a notice which follows another is shown, and spoken, afresh.
    setVisible(!notice.message.isEmpty());
}

void Banner::hideIfTransient() {
    if (transient_) {
        hide();
    }
}

void Banner::hideOnEdit() {
    if (untilEdit_) {
        hide();
    }
}

QString Banner::text() const {
    return isHidden() ? QString() : message_->text();
}

} // namespace pw::ui
