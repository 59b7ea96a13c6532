// Every command of the window, once, for the menus, the toolbar and the panels to share.
#pragma once

#include <QAction>
#include <QMenu>

class QMainWindow;

namespace pw::ui {

/// The platform's keys for a standard command, or our own.
struct Keys : QList<QKeySequence> {
    Keys() = default;
    Keys(Qt::Key key) : QList{key} {}
    Keys(QKeyCombination key) : QList{key} {}
    /// `usual` comes first, and is included even where the platform has no key.
    Keys(QKeyCombination usual, QKeySequence::StandardKey standard);
    Keys(QKeySequence::StandardKey standard) : QList(QKeySequence::keyBindings(standard)) {}
    Keys(QKeyCombination first, QKeyCombination second) : QList{first, second} {}
};

using Condition = std::function<bool()>;

struct Command {
    QString id; ///< For widgets that show or handle the command; empty if none does.
    QString text;
    Keys keys;
    std::function<void()> handler;
    Condition enabled;
    const char* picture = nullptr; ///< One of resources/icons.
};

class Commands : public QObject {
    Q_OBJECT

public:
    explicit Commands(QMainWindow& window) : window_(window) {}

    /// In the menu bar, if there is no `parent`. Only the command's id, text, condition and picture count.
    QMenu* addMenu(QMenu* parent, const Command& command);
    /// Whatever is still being typed takes effect before the command does.
    QAction* add(QMenu* menu, const Command& command);

    /// These throw std::out_of_range for an id that has not been added.
    QAction* operator[](const QString& id) const { return actions_.at(id); }
    QMenu* menu(const QString& id) const { return actions_.at(id)->menu<QMenu*>(); }

    /// Evaluates each command's `enabled` condition again.
    void refresh();

signals:
    void refreshed();

private:
    void registerAction(QAction* action, const Command& command);

    QMainWindow& window_;
    std::map<QString, QAction*> actions_;
    std::vector<std::pair<QAction*, Condition>> conditions_;
};

/// Makes a name or number that is being typed in `window` take effect, as leaving its field would.
void commitPendingEdits(const QWidget& window);

} // namespace pw::ui
