// The playback controls under the board.
#pragma once

#include <QWidget>

class QComboBox;
class QKeyEvent;
class QLabel;
class QSlider;
class QToolButton;

namespace pw::ui {

class Playback;

class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    explicit PlaybackBar(Playback& playback);

    void setProgressText(const QString& text);

private:
    void showState();
    void showPosition();
    int ticksPerStep() const;

    Playback& playback_;
    QToolButton* playButton_ = nullptr;
    QSlider* scrubber_;
    QLabel* progress_;
    QComboBox* speed_;
};

/// Space, the arrows, Home and End. Returns whether the key was one of them.
bool handlePlaybackKey(Playback& playback, const QKeyEvent& event);

} // namespace pw::ui
