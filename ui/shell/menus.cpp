#include "ui/shell/menus.h"

#include <QToolBar>
#include <QToolButton>

namespace pw::ui {

Menus::Menus(Parts& parts) : parts_(parts) {
    addFileMenu();
    addEditMenu();
    addPuzzleMenu();
    addViewMenu();
    addHelpMenu();
    addToolBar();
    QObject::connect(&parts.session, &Session::sceneChanged, &commands_, &Commands::refresh);
    QObject::connect(&parts.services.runner, &JobRunner::activityChanged, &commands_, &Commands::refresh);
    QObject::connect(&parts.document.undoStack(), &QUndoStack::indexChanged, &commands_, &Commands::refresh);
}

void Menus::onRefresh(const std::function<void()>& update) {
    QObject::connect(&commands_, &Commands::refreshed, update);
    update();
}

void Menus::addToolBar() {
    QToolBar* bar = parts_.window.addToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->toggleViewAction()->setVisible(false);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    const auto addGroup = [&](const QStringList& ids) {
        for (const QString& id : ids) {
            bar->addAction(commands_[id]);
            auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(commands_[id]));
            button->setPopupMode(QToolButton::InstantPopup);
            button->setAccessibleName(commands_[id]->iconText());
        }
    };
    addGroup({"new", "open", "save"});
    bar->addSeparator();
    addGroup({"undo", "redo"});
    bar->addSeparator();
    addGroup({"edit-mode", "play-mode"});
    bar->addSeparator();
    addGroup({"solve", "hint"});
    bar->addWidget(gap);
    addGroup({"generate", "check", "export"});
    bar->widgetForAction(commands_["solve"])->setProperty("primary", true);
}

} // namespace pw::ui
