// The steps of the answer or game on the board, under a line that says what they are.
#pragma once

#include <QLabel>

namespace pw::ui {

class Commands;
class Playback;
class Session;

class StepsPanel : public QWidget {
    Q_OBJECT

public:
    StepsPanel(Session& session, Playback& playback, const Commands& commands);

private:
    void showHeading();

    Session& session_;
    QLabel* title_;
    QWidget* lineChooser_;
    QAction* previousLine_ = nullptr;
    QAction* nextLine_ = nullptr;
};

} // namespace pw::ui
