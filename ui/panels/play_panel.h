// What a player sees beside the board: how the game stands, hints, and the way back.
#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace pw::ui {

class Commands;
class Player;
class Preferences;

class PlayPanel : public QWidget {
    Q_OBJECT

public:
    PlayPanel(Player& player, Preferences& preferences, const Commands& commands);

private:
    void refresh();

    const Player& player_;
    const Preferences& preferences_;
    QLabel* headline_;
    QLabel* message_;
    QPushButton* goBack_;
};

} // namespace pw::ui
