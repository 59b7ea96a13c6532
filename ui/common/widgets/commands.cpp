#include "ui/common/widgets/commands.h"

#include "ui/common/widgets/icons.h"
#include "ui/common/words.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QPointer>

namespace pw::ui {

Keys::Keys(QKeyCombination usual, QKeySequence::StandardKey standard) : Keys(standard) {
    removeAll(QKeySequence(usual));
    prepend(usual);
}

QMenu* Commands::addMenu(QMenu* parent, const Command& command) {
    QMenu* added = parent != nullptr ? parent->addMenu(command.text) : window_.menuBar()->addMenu(command.text);
    added->menuAction()->setIconText(withoutMnemonic(command.text));
    registerAction(added->menuAction(), command);
    return added;
}

QAction* Commands::add(QMenu* menu, const Command& command) {
    QAction* action = menu->addAction(command.text);
    action->setShortcuts(command.keys);
    action->setIconText(withoutMnemonic(command.text).remove("…"));
    if (!command.keys.isEmpty()) {
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), command.keys.front().toString(QKeySequence::NativeText)));
    }
    connect(action, &QAction::triggered, this, [this, handler = command.handler] {
        commitPendingEdits(window_);
        if (handler) {
            handler();
        }
    });
    registerAction(action, command);
    return action;
}

void Commands::registerAction(QAction* action, const Command& command) {
    if (command.picture != nullptr) {
        action->setIcon(icon(command.picture));
        action->setIconVisibleInMenu(false);
    }
    if (!command.id.isEmpty()) {
        actions_[command.id] = action;
    }
    if (command.enabled) {
        conditions_.emplace_back(action, command.enabled);
        action->setEnabled(command.enabled());
    }
}

void Commands::refresh() {
    for (const auto& [action, condition] : conditions_) {
        action->setEnabled(condition());
    }
    emit refreshed();
}

void commitPendingEdits(const QWidget& window) {
    const QPointer<QWidget> field = window.focusWidget();
    if (field.isNull() || !field->testAttribute(Qt::WA_InputMethodEnabled)) {
        return;
    }
    const QPointer<QWidget> parent = field->parentWidget();
    field->clearFocus();
    // A list's editor closes as it commits.
    if (QWidget* next = field && field->isVisible() ? field : parent) {
        next->setFocus();
    }
}

} // namespace pw::ui
