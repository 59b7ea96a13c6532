// The right of the window: the panes that belong to the mode, and below them a page for each tab.
#pragma once

#include "ui/session/session.h"

#include <QTabWidget>

class QVBoxLayout;

namespace pw::ui {

class SidePanel : public QWidget {
    Q_OBJECT

public:
    explicit SidePanel(const Session& session);

    void addPane(QWidget* pane, const QList<Mode>& modes);
    /// The tab follows the page's window title. The first comes forward when an answer is shown.
    /// If `modes` is not empty, only those modes have it.
    void addTab(QWidget* page, const QList<Mode>& modes = {});
    void showTab(const QWidget* page) { tabs_->setCurrentIndex(tabOf(page)); }

private:
    int tabOf(const QWidget* page) const;
    const Session& session_;
    QVBoxLayout* column_;
    QTabWidget* tabs_;
};

} // namespace pw::ui
