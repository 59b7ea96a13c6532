// The pages under Help.
#pragma once

class QMainWindow;

namespace pw::ui {

class GameUi;

/// The rules of `first`, if given, come first.
void showRules(QMainWindow& window, const GameUi* first);
/// Lists the shortcuts of the window's own menus, so it cannot fall out of date.
void showShortcuts(QMainWindow& window);
void showAbout(QMainWindow& window);

} // namespace pw::ui
