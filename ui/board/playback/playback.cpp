#include "ui/board/playback/playback.h"

#include <cmath>

namespace pw::ui {

Playback::Playback() {
    timer_.setInterval(16);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
}

void Playback::load(int length, double stepsPerSecond, double playhead) {
    length_ = length;
    stepsPerSecond_ = stepsPerSecond;
    seek(playhead);
}

void Playback::seek(double playhead) {
    timer_.stop();
    playing_ = false;
    exact_ = playhead_ = std::clamp(animated_ ? playhead : std::round(playhead), 0.0, static_cast<double>(length_));
    emit stateChanged();
    emit moved();
}

void Playback::play() {
    if (playhead_ >= length_) {
        seek(0);
    }
    animateTo(length_, true);
}

void Playback::togglePlay() {
    playing_ ? seek(playhead_) : play();
}

void Playback::stepForward() {
    const bool stepping = moving() && !playing_;
    animateTo(std::min(length_, (stepping ? target_ : static_cast<int>(playhead_)) + 1), false);
}

void Playback::stepBack() {
    const bool stepping = moving() && !playing_;
    animateTo(std::max(0, (stepping ? target_ : static_cast<int>(std::ceil(playhead_))) - 1), false);
}

void Playback::showStep(int step) {
    seek(step - 1);
    stepForward();
}

void Playback::animateTo(int target, bool playing) {
    if (target == playhead_ || (!animated_ && !playing)) {
        seek(target);
        return;
    }
    target_ = target;
    playing_ = playing;
    exact_ = playhead_;
    clock_.start();
    timer_.start();
    emit stateChanged();
}

void Playback::advance() {
    const double distance = target_ - exact_;
    // Single steps are faster than playing, and catch up when a key is held down.
    const double pace =
        playing_ ? stepsPerSecond_ * speed_
                 : std::max(stepsPerSecond_, 1.0) * std::max(speed_, 1.6) * std::max(1.0, 2 * std::abs(distance) - 1);
    const double travelled = pace * static_cast<double>(clock_.restart()) / 1000;
    if (travelled >= std::abs(distance)) {
        seek(target_);
        return;
    }
    exact_ += std::copysign(travelled, distance);
    if (const double shown = animated_ ? exact_ : std::floor(exact_); shown != playhead_) {
        playhead_ = shown;
        emit moved();
    }
}

} // namespace pw::ui
