// What a player sees beside the board: how the game stands, hints, and the way back.
#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace pw::ui {

class Commands;
class Session;

class PlayPanel : public QWidget {
    Q_OBJECT

public:
    PlayPanel(Session& session, const Commands& commands);

private:
    void refresh();

    Session& session_;
    QLabel* headline_;
    QLabel* message_;
    QPushButton* goBack_;
};

} // namespace pw::ui
