// The progress of whatever the user is waiting for, with a button that stops it.
#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace pw::ui {

class JobRunner;

class JobProgressBar : public QWidget {
    Q_OBJECT

public:
    explicit JobProgressBar(JobRunner& runner);

private:
    void refresh();

    JobRunner& runner_;
    QLabel* title_;
    QProgressBar* bar_;
    QTimer timer_;
};

} // namespace pw::ui
