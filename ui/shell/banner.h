// A strip above the work for errors and news. It never takes the work away, and never blocks it.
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

    void announce(const Notice& notice);
    void dropPassingNotice();
    void dropOnEdit();
    QString text() const;

private:
    QLabel* message_;
    QLabel* excerpt_;
    QListView* details_;
    QStringListModel* detailsModel_;
    QHBoxLayout* buttons_;
    bool passing_ = false;
    bool untilEdit_ = false;
};

} // namespace pw::ui
