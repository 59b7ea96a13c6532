#include "ui/shell/menus/menus.h"

#include <QStyle>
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
    QObject::connect(&parts.pack, &Pack::changed, &commands_, &Commands::refresh);
    QObject::connect(&parts.services.runner, &JobRunner::activityChanged, &commands_, &Commands::refresh);
    QObject::connect(&parts.document.undoStack(), &QUndoStack::indexChanged, &commands_, &Commands::refresh);
}

void Menus::onRefresh(const std::function<void()>& update) {
    update();
    QObject::connect(&commands_, &Commands::refreshed, update);
}

void Menus::addToolBar() {
    QToolBar* bar = parts_.window.addToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->toggleViewAction()->setVisible(false);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    const auto addGroup = [this, bar](const QStringList& ids, QAction* before = nullptr) {
        for (const QString& id : ids) {
            bar->insertAction(before, commands_[id]);
            auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(commands_[id]));
            button->setPopupMode(QToolButton::InstantPopup);
            button->setAccessibleName(commands_[id]->iconText());
            button->setProperty("primary", id == "solve");
            if (id == "undo" || id == "redo") { // So that the bar fits a small screen.
                button->setToolButtonStyle(Qt::ToolButtonIconOnly);
            }
            button->style()->unpolish(button);
            button->style()->polish(button);
        }
    };
    addGroup({"new", "open", "save"});
    bar->addSeparator();
    addGroup({"undo", "redo"});
    bar->addSeparator();
    addGroup({"edit-mode", "play-mode"});
    bar->addSeparator();
    // A player is not offered the answer, nor a designer's jobs.
    QAction* gapAction = bar->addWidget(gap);
    onRefresh([this, bar, gapAction, addGroup, shown = std::optional<bool>()]() mutable {
        if (std::exchange(shown, playing()) == playing()) {
            return;
        }
        for (const char* id : {"solve", "hint", "generate", "check", "export", "close"}) {
            bar->removeAction(commands_[id]);
        }
        addGroup(playing() ? QStringList{"hint"} : QStringList{"solve", "hint"}, gapAction);
        addGroup(playing() ? QStringList{"close"} : QStringList{"generate", "check", "export"});
    });
}

} // namespace pw::ui
