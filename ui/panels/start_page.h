// What the window shows while nothing is open: the games, their examples, and recent files.
#pragma once

#include <QWidget>

class QGridLayout;
class QLabel;

namespace pw::ui {

class Commands;
class Files;
class GameUi;
class Preferences;

class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(const Preferences& preferences, Files& files, const Commands& commands);

private:
    QWidget* createCard(const GameUi& game);
    void listRecentFiles();

    const Preferences& preferences_;
    Files& files_;
    QLabel* recentHeading_;
    QGridLayout* recent_;
    QStringList listed_;
};

} // namespace pw::ui
