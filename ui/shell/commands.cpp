#include "ui/shell/commands.h"

#include "core/collection/collection.h"
#include "ui/canvas/icons.h"
#include "ui/game/words.h"
#include "ui/shell/check_dialog.h"
#include "ui/shell/exports.h"
#include "ui/shell/files.h"
#include "ui/shell/generate_dialog.h"
#include "ui/shell/help.h"
#include "ui/shell/session.h"
#include "ui/shell/style.h"

#include <QActionGroup>
#include <QApplication>
#include <QFileInfo>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace pw::ui {

Commands::Commands(QMainWindow& window, Session& session, Files& files, Exports& exports)
    : window_(window), session_(session), files_(files), exports_(exports), hasPuzzle_([this] {
          return session_.desk.puzzle() != nullptr;
      }) {
    createFileMenu();
    createEditMenu();
    createPuzzleMenu();
    createViewMenu();
    createHelpMenu();
    createToolBar();
    connect(&session, &Session::sceneChanged, this, &Commands::refresh);
    connect(&session.runner, &JobRunner::activityChanged, this, &Commands::refresh);
    connect(&session.document.undoStack(), &QUndoStack::indexChanged, this, &Commands::refresh);
    refresh();
}

QAction* Commands::add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys, const char* picture,
                       const std::function<void()>& act, const Condition& enabled) {
    QAction* action = picture != nullptr ? menu->addAction(icon(picture), text) : menu->addAction(text);
    action->setIconVisibleInMenu(false);
    action->setShortcuts(keys);
    if (!keys.isEmpty()) {
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText().remove("…"), keys.front().toString(QKeySequence::NativeText)));
    }
    if (act) {
        connect(action, &QAction::triggered, this, act);
    }
    if (enabled) {
        conditions_.emplace_back(action, enabled);
    }
    return action;
}

void Commands::createFileMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&File"));
    newMenu_ = menu->addMenu(icon("new"), tr("&New"));
    newMenu_->menuAction()->setIconVisibleInMenu(false);
    for (int index = 0; const GameUi* game : gameUis()) {
        add(newMenu_, game->guide().title, {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index++)}, nullptr,
            [this, game] { files_.startNew(*game); });
    }
    open = add(menu, tr("&Open…"), {Qt::CTRL | Qt::Key_O}, "open", [this] { files_.chooseAndOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    conditions_.emplace_back(recent->menuAction(), [this] { return !session_.preferences.recentFiles().isEmpty(); });
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : session_.preferences.recentFiles()) {
            add(recent, QString(path).replace('&', "&&"), {}, nullptr, [this, path] { files_.open({path}); });
        }
    });
    menu->addSeparator();
    const Condition hasWork = [this] { return hasPuzzle_() || session_.document.modified(); };
    save_ = add(menu, tr("&Save"), {Qt::CTRL | Qt::Key_S}, "save", [this] { files_.save(); }, hasWork);
    add(menu, tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, nullptr, [this] { files_.saveAs(); }, hasWork);
    menu->addSeparator();
    createExportMenu(menu);
    menu->addSeparator();
    add(menu, tr("&Close"), {Qt::CTRL | Qt::Key_W}, nullptr, [this] { files_.close(); }, hasWork);
    add(menu, tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, nullptr, [] { QApplication::closeAllWindows(); });
}

void Commands::createExportMenu(QMenu* file) {
    exportMenu = file->addMenu(icon("export"), tr("&Export"));
    exportMenu->menuAction()->setIconVisibleInMenu(false);
    conditions_.emplace_back(exportMenu->menuAction(), hasPuzzle_);
    add(
        exportMenu, tr("&Solution as Text…"), {Qt::CTRL | Qt::Key_E}, nullptr,
        [this] { exports_.saveSolutions(Scope::Puzzle); }, hasPuzzle_);
    add(
        exportMenu, tr("&All Solutions as Text…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, nullptr,
        [this] { exports_.saveSolutions(Scope::File); }, hasPuzzle_);
    add(exportMenu, tr("&Picture of This Step…"), {}, nullptr, [this] { exports_.savePicture(); }, hasPuzzle_);
    add(exportMenu, tr("Animated &GIF…"), {}, nullptr, [this] { exports_.saveAnimation(); }, hasPuzzle_);
    exportMenu->addAction(add(
        file, tr("&Print or PDF Booklet…"), {Qt::CTRL | Qt::Key_P}, nullptr, [this] { exports_.makeBooklet(); },
        hasPuzzle_));
}

void Commands::createEditMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Edit"));
    QUndoStack& stack = session_.document.undoStack();
    Player& player = session_.player;
    undo = add(
        menu, tr("&Undo"), {Qt::CTRL | Qt::Key_Z}, "undo", [&] { player.wanted() ? player.undo() : stack.undo(); },
        [&] { return player.wanted() ? player.hasMoved() : stack.canUndo(); });
    redo_ = add(
        menu, tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, "redo", [&] { stack.redo(); },
        [&] { return !player.wanted() && stack.canRedo(); });
    undo->setIconText(tr("Undo"));
    redo_->setIconText(tr("Redo"));
    menu->addSeparator();
    add(menu, tr("&Copy Puzzle"), {Qt::CTRL | Qt::Key_C}, nullptr, [this] { exports_.copyPuzzle({}); }, hasPuzzle_);
    QMenu* copyAs = menu->addMenu(tr("Copy Puzzle &As"));
    conditions_.emplace_back(copyAs->menuAction(), hasPuzzle_);
    connect(copyAs, &QMenu::aboutToShow, this, [this, copyAs] {
        copyAs->clear();
        for (const std::string& form : formsOf(session_.desk.puzzle()->kind)) {
            add(copyAs, formTitle(form), {}, nullptr, [this, form] { exports_.copyPuzzle(form); });
        }
    });
    copySolution = add(
        menu, tr("Copy &Solution"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, "duplicate",
        [this] { exports_.copySolutions(Scope::Puzzle); }, hasPuzzle_);
    add(menu, tr("Copy A&ll Solutions"), {}, nullptr, [this] { exports_.copySolutions(Scope::File); }, hasPuzzle_);
    add(menu, tr("Copy as &Image"), {Qt::CTRL | Qt::Key_I}, nullptr, [this] { exports_.copyPicture(); }, hasPuzzle_);
    paste = add(menu, tr("&Paste Puzzles"), {Qt::CTRL | Qt::Key_V}, nullptr, [this] { files_.paste(); });
    menu->addSeparator();
    view.clear = add(menu, tr("Clear &Board"), {Qt::CTRL | Qt::Key_L}, nullptr, {},
                     [&] { return hasPuzzle_() && !player.wanted(); });
    menu->addSeparator();
    createCollectionCommands(menu);
}

void Commands::createCollectionCommands(QMenu* menu) {
    Document& document = session_.document;
    Desk& desk = session_.desk;
    addMenu = menu->addMenu(icon("add"), tr("A&dd Puzzle"));
    addMenu->menuAction()->setIconVisibleInMenu(false);
    for (const GameUi* game : gameUis()) {
        add(addMenu, game->guide().title, {}, nullptr, [this, game] {
            session_.setPlaying(false);
            session_.addPuzzles({game->blankPuzzle()}, tr("Add Puzzle"));
        });
    }
    view.rename = add(menu, tr("Re&name Puzzle"), {Qt::Key_F2}, "edit", {}, hasPuzzle_);
    duplicate = add(
        menu, tr("Duplica&te Puzzle"), {Qt::CTRL | Qt::Key_D}, "duplicate",
        [&] {
            Puzzle copy = *desk.puzzle();
            copy.name = copy.name.empty() ? "" : tr("%1 (copy)").arg(toQString(copy.name)).toStdString();
            session_.addPuzzles({copy}, tr("Duplicate Puzzle"));
        },
        hasPuzzle_);
    moveUp = add(
        menu, tr("&Move Puzzle Up"), {Qt::ALT | Qt::Key_Up}, "up", [&] { document.move(desk.row(), desk.row() - 1); },
        [&] { return desk.row() > 0; });
    moveDown = add(
        menu, tr("Move Puzzle Do&wn"), {Qt::ALT | Qt::Key_Down}, "down",
        [&] { document.move(desk.row(), desk.row() + 1); }, [&] { return desk.row() + 1 < document.rowCount(); });
    remove = add(
        menu, tr("Remo&ve Puzzle"), {Qt::CTRL | Qt::Key_Delete}, "remove",
        [&] {
            session_.setPlaying(false); // So that Undo brings it back.
            document.remove(desk.row());
        },
        hasPuzzle_);
}

void Commands::createPuzzleMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Puzzle"));
    Desk& desk = session_.desk;
    Player& player = session_.player;
    solve_ = add(
        menu, tr("&Solve"), {Qt::Key_F5, Qt::CTRL | Qt::Key_Return}, nullptr, [this] { toggleSolve(); }, hasPuzzle_);
    add(
        menu, tr("S&top, or Put the Answer Away"), {Qt::Key_Escape}, nullptr,
        [this] {
            session_.runner.activity() ? session_.runner.stopActivity() : session_.desk.dismiss();
            view.focusBoard->trigger();
        },
        [&] { return session_.runner.activity() || desk.showing() != nullptr; });
    menu->addSeparator();
    auto* modes = new QActionGroup(this);
    editMode_ = add(menu, tr("&Edit"), {Qt::Key_F3}, "edit", [this] { session_.setPlaying(false); }, hasPuzzle_);
    playMode_ = add(menu, tr("&Play"), {Qt::Key_F4}, "game", [this] { session_.setPlaying(true); }, hasPuzzle_);
    for (QAction* mode : {editMode_, playMode_}) {
        modes->addAction(mode)->setCheckable(true);
        connect(mode, &QAction::triggered, this, [this] { view.focusBoard->trigger(); });
    }
    const Condition unfinished = [&] { return player.active() && !player.won(); };
    hint = add(
        menu, tr("&Hint"), {Qt::CTRL | Qt::Key_H}, "hint",
        [&] {
            session_.setPlaying(true);
            player.hint();
            view.focusBoard->trigger();
        },
        [&] { return hasPuzzle_() && !(player.active() && player.won()); });
    solveFromHere = add(menu, tr("Solve &from Here"), {}, "solve", [&] { player.solveFromHere(); }, unfinished);
    restart = add(
        menu, tr("&Restart"), {Qt::CTRL | Qt::Key_R}, "restart", [&] { player.restart(); },
        [&] { return player.hasMoved(); });
    menu->addSeparator();
    generate_ = add(menu, tr("&Generate…"), {Qt::CTRL | Qt::Key_G}, "generate",
                    [this] { GenerateDialog(session_, &window_).exec(); });
    check_ = add(
        menu, tr("&Check an Answer…"), {Qt::CTRL | Qt::Key_K}, "check",
        [this] { CheckDialog(session_, &window_).exec(); }, hasPuzzle_);
    check_->setIconText(tr("Check"));
    generate_->setIconText(tr("Generate"));
    open->setIconText(tr("Open"));
    menu->addSeparator();
    add(
        menu, tr("&Next Puzzle"), {Qt::CTRL | Qt::Key_PageDown}, nullptr, [&] { desk.select(desk.row() + 1); },
        [&] { return desk.row() + 1 < session_.document.rowCount(); });
    add(
        menu, tr("Pre&vious Puzzle"), {Qt::CTRL | Qt::Key_PageUp}, nullptr, [&] { desk.select(desk.row() - 1); },
        [&] { return desk.row() > 0; });
}

void Commands::toggleSolve() {
    if (session_.desk.solving()) {
        session_.desk.stopSolving();
        return;
    }
    view.focusBoard->trigger(); // First, so that a size that is still being typed takes effect.
    session_.setPlaying(false);
    session_.desk.solve();
}

void Commands::createViewMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&View"));
    Preferences& preferences = session_.preferences;
    view.zoomIn =
        add(menu, tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, "zoom-in", {}, hasPuzzle_);
    view.zoomOut = add(menu, tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus}, "zoom-out", {}, hasPuzzle_);
    view.zoomToFit = add(menu, tr("Zoom to &Fit"), {Qt::CTRL | Qt::Key_0}, "zoom-fit", {}, hasPuzzle_);
    view.focusBoard = add(menu, tr("Go to the &Board"), {Qt::Key_F6}, nullptr, {}, hasPuzzle_);
    menu->addSeparator();
    auto* appearances = new QActionGroup(this);
    for (const auto& [appearance, text] :
         {std::pair(Appearance::System, tr("As the &Desktop")), std::pair(Appearance::Light, tr("&Light")),
          std::pair(Appearance::Dark, tr("Dar&k"))}) {
        QAction* action = add(menu, text, {}, nullptr, [&preferences, chosen = appearance] {
            preferences.setAppearance(chosen);
            applyAppearance(chosen);
        });
        appearances->addAction(action)->setCheckable(true);
        action->setChecked(preferences.appearance() == appearance);
    }
    menu->addSeparator();
    QAction* animate = add(menu, tr("&Animate"), {}, nullptr, {});
    animate->setCheckable(true);
    animate->setChecked(preferences.animated());
    connect(animate, &QAction::toggled, &preferences, &Preferences::setAnimated);
}

void Commands::createHelpMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Help"));
    add(menu, tr("&Rules of the Games"), {Qt::Key_F1}, nullptr, [this] { showRules(window_, session_.game()); });
    add(menu, tr("&Keyboard Shortcuts"), {Qt::CTRL | Qt::Key_Slash}, nullptr, [this] { showShortcuts(window_); });
    add(menu, tr("&About"), {}, nullptr, [this] { showAbout(window_); });
}

void Commands::createToolBar() {
    QToolBar* bar = window_.addToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->toggleViewAction()->setVisible(false);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    const auto addGroup = [bar](const QList<QAction*>& actions) {
        for (QAction* action : actions) {
            bar->addAction(action);
            auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(action));
            button->setPopupMode(QToolButton::InstantPopup);
            button->setAccessibleName(action->iconText());
        }
    };
    addGroup({newMenu_->menuAction(), open, save_});
    bar->addSeparator();
    addGroup({undo, redo_});
    bar->addSeparator();
    addGroup({editMode_, playMode_});
    bar->addSeparator();
    addGroup({solve_, hint});
    bar->addWidget(gap);
    addGroup({generate_, check_, exportMenu->menuAction()});
    bar->widgetForAction(solve_)->setProperty("primary", true);
}

void Commands::refresh() {
    for (const auto& [action, condition] : conditions_) {
        action->setEnabled(condition());
    }
    const bool playing = session_.player.wanted();
    const QUndoStack& stack = session_.document.undoStack();
    (playing ? playMode_ : editMode_)->setChecked(true);
    undo->setText(playing ? tr("&Undo Move") : tr("&Undo %1").arg(stack.undoText()));
    redo_->setText(tr("&Redo %1").arg(playing ? QString() : stack.redoText()));
    const bool solving = session_.desk.solving();
    if (const QString text = solving ? tr("&Stop") : tr("&Solve"); text != solve_->text() || solve_->icon().isNull()) {
        solve_->setText(text);
        solve_->setIcon(icon(solving ? "stop" : "solve", true));
    }
}

} // namespace pw::ui
