// A non-modal strip above the workspace, for errors and notices.
#pragma once

#include "ui/common/messenger.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QListView;
class QStringListModel;

namespace pw::ui {

class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    void showNotice(const Notice& notice);
    void hideIfTransient();
    void hideOnEdit();
    QString text() const;

private:
    QLabel* message_;
    QLabel* excerpt_;
    QListView* details_;
    QStringListModel* detailsModel_;
    QHBoxLayout* buttons_;
    bool transient_ = false;
    bool untilEdit_ = false;
};

} // namespace pw::ui
