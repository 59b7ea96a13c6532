// Every command of the window, once, for the menus, the toolbar and the panels to share.
#pragma once

#include <QAction>

class QMainWindow;
class QMenu;

namespace pw::ui {

class Exports;
class Files;
class Session;

/// The commands that act on the board's view, for whoever owns that view to connect.
struct ViewCommands {
    QAction* zoomIn = nullptr;
    QAction* zoomOut = nullptr;
    QAction* zoomToFit = nullptr;
    QAction* focusBoard = nullptr;
    QAction* clear = nullptr;
    QAction* rename = nullptr;
};

class Commands : public QObject {
    Q_OBJECT

public:
    /// Fills the window's menu bar and toolbar.
    Commands(QMainWindow& window, Session& session, Files& files, Exports& exports);

    ViewCommands view;
    QMenu* addMenu = nullptr;
    QMenu* exportMenu = nullptr;
    QAction* open = nullptr;
    QAction* undo = nullptr;
    QAction* paste = nullptr;
    QAction* duplicate = nullptr;
    QAction* remove = nullptr;
    QAction* moveUp = nullptr;
    QAction* moveDown = nullptr;
    QAction* hint = nullptr;
    QAction* restart = nullptr;
    QAction* solveFromHere = nullptr;
    QAction* copySolution = nullptr;

private:
    using Condition = std::function<bool()>;

    QAction* add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys, const char* picture,
                 const std::function<void()>& act, const Condition& enabled = {});
    void createFileMenu();
    void createExportMenu(QMenu* file);
    void createEditMenu();
    void createCollectionCommands(QMenu* menu);
    void createPuzzleMenu();
    void createViewMenu();
    void createHelpMenu();
    void createToolBar();
    void refresh();
    void toggleSolve();

    QMainWindow& window_;
    Session& session_;
    Files& files_;
    Exports& exports_;
    Condition hasPuzzle_;
    std::vector<std::pair<QAction*, Condition>> conditions_;

    QMenu* newMenu_ = nullptr;
    QAction* save_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* editMode_ = nullptr;
    QAction* playMode_ = nullptr;
    QAction* solve_ = nullptr;
    QAction* generate_ = nullptr;
    QAction* check_ = nullptr;
};

} // namespace pw::ui
