// The panel in Play: the rule, the game's status, hints, and the buttons to go back or on.
#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace pw::ui {

class Commands;
class Pack;
class Playback;
class Player;
class Preferences;
class Session;

class PlayPanel : public QWidget {
    Q_OBJECT

public:
    PlayPanel(const Session& session, Player& player, Playback& playback, const Pack& pack, Preferences& preferences,
              const Commands& commands);

private:
    QWidget* createRuleCard();
    void showPuzzle();
    void showGameStatus();
    void showNextButtons();
    QString winText() const;

    const Session& session_;
    const Player& player_;
    const Pack& pack_;
    const Preferences& preferences_;
    QLabel* rule_;
    QLabel* lesson_;
    QLabel* headline_;
    QLabel* message_;
    QLabel* notes_;
    QPushButton* showNotes_;
    QPushButton* goBack_;
    QPushButton* next_;
    QPushButton* more_;
    bool notesWanted_ = false;
};

} // namespace pw::ui
