#include "ui/contest/test_switch.h"

#include "ui/common/widgets/commands.h"
#include "ui/common/widgets/icons.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"
#include "ui/contest/test_panel.h"

#include <QAction>
#include <QTabBar>
#include <QToolButton>

namespace pw::ui {

TestSwitch::TestSwitch(const Session& session, const Commands& commands, QWidget* puzzlePanel, TestPanel* testPanel) {
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(tr("The puzzle or the test"));
    tabs->setDrawBase(false);
    tabs->setUsesScrollButtons(false);
    tabs->addTab(tr("Puzzle"));
    tabs->addTab(testPanel->windowTitle());
    auto* close = new QAction(icon("close"), tr("Close the test"), this);
    auto* header = new QWidget;
    createBox<QHBoxLayout>(header, {tabs, Stretch(), createIconButton(close)}, QMargins(14, 6, 8, 0));
    createBox<QVBoxLayout>(this, {header, {puzzlePanel, 1}, {testPanel, 1}}, kNoMargins, 0);
    header->hide();
    testPanel->hide();

    connect(tabs, &QTabBar::currentChanged, this, [puzzlePanel, testPanel](int index) {
        (index == 0 ? testPanel : puzzlePanel)->hide();
        (index == 0 ? puzzlePanel : testPanel)->show();
    });
    connect(testPanel, &TestPanel::showRequested, this, [header, tabs] {
        header->show();
        tabs->setCurrentIndex(1);
    });
    connect(close, &QAction::triggered, this, [header, tabs, testPanel] {
        testPanel->stop();
        tabs->setCurrentIndex(0);
        header->hide();
    });
    // These commands show their results in the puzzle's panel.
    for (const char* job : {"check", "suggest", "complete"}) {
        connect(commands[job], &QAction::triggered, this, [tabs] { tabs->setCurrentIndex(0); });
    }
    connect(&session, &Session::timelineChanged, this, [&session, tabs] {
        if (session.mode() != Mode::Edit && session.mode() != Mode::Check) {
            tabs->setCurrentIndex(0);
        }
    });
}

} // namespace pw::ui
