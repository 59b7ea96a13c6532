#include "ui/shell/side_panel.h"

#include "ui/common/widgets/style.h"

#include <QTabBar>
#include <QVBoxLayout>

namespace pw::ui {

SidePanel::SidePanel(const Session& session)
    : session_(session), column_(new QVBoxLayout(this)), tabs_(new QTabWidget) {
    setMinimumWidth(270);
    tabs_->tabBar()->setAccessibleName(tr("Pages of the side panel"));
    tabs_->tabBar()->setObjectName("sidePages");
    tabs_->tabBar()->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    column_->setContentsMargins(14, 12, 14, 10);
    column_->setSpacing(10);
    column_->addWidget(tabs_, 1);
    // The tabs would reveal the answer.
    connect(&session, &Session::sceneChanged, tabs_, [this] { tabs_->setVisible(session_.mode() != Mode::Play); });
    connect(&session, &Session::timelineChanged, this, [this] {
        if (session_.answer() != nullptr) {
            tabs_->setCurrentIndex(0);
        }
    });
}

int SidePanel::tabOf(const QWidget* page) const {
    return tabs_->indexOf(page->parentWidget()->parentWidget()); // Its scroll area, above the viewport.
}

void SidePanel::addPane(QWidget* pane, const QList<Mode>& modes) {
    column_->insertWidget(column_->indexOf(tabs_), pane);
    tabs_->raise(); // Tab goes through children in their order.
    connect(&session_, &Session::sceneChanged, pane,
            [this, pane, modes] { pane->setVisible(modes.contains(session_.mode())); });
}

void SidePanel::addTab(QWidget* page, const QList<Mode>& modes) {
    const int index = tabs_->addTab(createScrollArea(page), page->windowTitle());
    connect(page, &QWidget::windowTitleChanged, this,
            [this, index](const QString& title) { tabs_->setTabText(index, title); });
    connect(&session_, &Session::sceneChanged, page, [this, page, modes] {
        const bool belongs = modes.isEmpty() || modes.contains(session_.mode());
        if (!belongs && tabs_->currentIndex() == tabOf(page)) {
            tabs_->setCurrentIndex(0);
        }
        if (belongs != tabs_->isTabVisible(tabOf(page))) {
            tabs_->setTabVisible(tabOf(page), belongs);
        }
    });
}

} // namespace pw::ui
