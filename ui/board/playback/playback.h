// Moves a playhead along a timeline, for every game: 2.5 is halfway through the third step, either way.
#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace pw::ui {

class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    double playhead() const { return playhead_; }
    int length() const { return length_; }
    bool playing() const { return playing_; }
    bool moving() const { return timer_.isActive(); }

    /// Stops, at `playhead`.
    void load(int length, double stepsPerSecond, double playhead = 0);
    void setSpeed(double factor) { speed_ = factor; }
    /// Without animation, the playhead is always a whole step.
    void setAnimated(bool animated) { animated_ = animated; }

    void play();
    void togglePlay();
    void stepForward();
    void stepBack();
    void seek(double playhead);
    /// Plays that one step, counted from 1.
    void showStep(int step);

signals:
    void moved();
    /// The length has changed, or the user has started, stopped or jumped.
    void stateChanged();

private:
    void animateTo(int target, bool playing);
    void advance();

    QTimer timer_;
    QElapsedTimer clock_;
    int length_ = 0;
    int target_ = 0;
    double playhead_ = 0;
    double exact_ = 0;
    double stepsPerSecond_ = 1;
    double speed_ = 1;
    bool playing_ = false;
    bool animated_ = true;
};

} // namespace pw::ui
