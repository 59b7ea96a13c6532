// The middle of the window: the board, its tools and overlays, and the playback controls.
#pragma once

#include "ui/design/editing.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace pw::ui {

class Canvas;
class Commands;
class ElidedLabel;
class PlaybackBar;

class BoardArea : public QWidget {
    Q_OBJECT

public:
    BoardArea(Services& services, Session& session, CurrentPuzzle& current, Playback& playback, const Player& player,
              const Commands& commands, SettingsContainers containers);
    ~BoardArea() override;

signals:
    void cellPointedAt(const QString& description);

private:
    QLayout* createHeader(const Commands& commands);
    void connectCommands(const Commands& commands);
    void showScene();
    void showMoment();
    void showOverlayChoices();

    Services& services_;
    Session& session_;
    const Playback& playback_;
    const Player& player_;
    QWidget* tools_;
    QWidget* toolsArea_;
    Editing editing_;
    ElidedLabel* title_;
    QToolButton* overlays_;
    const GameUi* overlaysOf_ = nullptr;
    Canvas* canvas_;
    Canvas* referenceCanvas_;
    QLabel* caption_;
    QWidget* referencePane_;
    QLabel* help_;
    QLabel* narration_;
    QWidget* narrationArea_;
    PlaybackBar* playbackBar_;
};

} // namespace pw::ui
