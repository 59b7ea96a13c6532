// A short burst of confetti over the board, once the move that wins has been played out.
#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace pw::ui {

class Playback;
class Player;
class Preferences;

class Celebration : public QWidget {
    Q_OBJECT

public:
    Celebration(const Player& player, const Playback& playback, const Preferences& preferences, QWidget& board);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVariantAnimation animation_;
    bool due_ = false;
};

} // namespace pw::ui
