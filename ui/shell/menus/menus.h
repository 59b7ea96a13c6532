// Fills a window's menu bar and toolbar. Each menu has a file of its own.
#pragma once

#include "ui/shell/parts.h"

#include <QCoreApplication>

namespace pw::ui {

class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    explicit Menus(Parts& parts);

private:
    void addFileMenu();
    void addExportMenu(QMenu* file);
    void addLinkMenu(QMenu* exportMenu);
    void addEditMenu();
    void addCollectionCommands(QMenu* menu);
    void addPuzzleMenu();
    void addPlayCommands(QMenu* menu);
    void addPackCommands(QMenu* menu);
    void addConversionCommands(QMenu* menu);
    void addViewMenu();
    void addLanguageMenu(QMenu* parent);
    void addHelpMenu();
    void addToolBar();

    bool playing() const { return parts_.session.mode() == Mode::Play; }
    void focusBoard() const { commands_["focus-board"]->trigger(); }
    /// Runs now, and at each Commands::refresh.
    void onRefresh(const std::function<void()>& update);

    Parts& parts_;
    Commands& commands_ = parts_.commands;
    Condition hasPuzzle_ = [this] { return parts_.current.puzzle() != nullptr; };
    Condition editable_ = [this] { return hasPuzzle_() && !playing(); };
};

} // namespace pw::ui
